#pragma once

#include "desktop/Desk.h"
#include "desktop/gallery/Places.h"
#include "desktop/importing/Intake.h"
#include "desktop/importing/Watching.h"
#include "desktop/keeping/Editing.h"
#include "desktop/keeping/Safekeeping.h"
#include "desktop/sharing/Sharing.h"
#include "desktop/social/Networking.h"

#include <QMainWindow>

class QSplitter;
class QStackedWidget;

namespace stowpix::desktop {

class DetailsPane;
class GalleryPage;

/// Owns the parts of the window, lays them out and connects them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// An empty `watchedFolder` means those of the settings.
    MainWindow(const Kinds &kinds, const QString &libraryFolder, const QString &watchedFolder = {});
    ~MainWindow() override;

    /// Imports absolute paths, links and codes.
    void open(const QStringList &inputs) { m_intake.open(inputs); }

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void layOut();
    void connectParts();
    void connectDialogs();
    void showPage(QWidget *page);
    void showPlace(const Query &place);
    void reveal(const Keys &keys);

    Settings m_settings;
    Store m_store;
    Actions m_actions;
    MessageBar *m_messages;
    Desk m_desk;

    Editing m_editing;
    Intake m_intake;
    Sharing m_sharing;
    Safekeeping m_safekeeping;

    Sidebar *m_sidebar;
    GalleryPage *m_gallery;
    DetailsPane *m_details;
    QStackedWidget *m_pages; ///< The gallery, and any other page that the sidebar leads to.
    QSplitter *m_panes;
    Places m_places;
    Watching m_watching;
    Networking m_networking;
};

} // namespace stowpix::desktop
