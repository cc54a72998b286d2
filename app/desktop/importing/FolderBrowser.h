#pragma once

#include "desktop/Desk.h"
#include "exchange/Importer.h"

#include <QDialog>

class QCheckBox;

namespace stowpix::desktop {

class TileView;

/// Shows the creations in a folder as thumbnails, for the player to pick from.
class FolderBrowser : public QDialog {
    Q_OBJECT

public:
    FolderBrowser(const Desk &desk, std::function<void(std::vector<Source>)> import);
    ~FolderBrowser() override;

    void showFolder(const QString &folder);

private:
    class Model;

    void readMore(const QStringList &paths, qsizetype done);
    std::vector<Source> sourcesOf(const QList<int> &rows) const;

    Desk m_desk;
    QString m_folder;
    Model *m_model;
    TileView *m_view;
    QCheckBox *m_goesDeep;
    QLabel *m_status;
    std::stop_source m_stopListing;
    LatestJob m_reading;
};

} // namespace stowpix::desktop
