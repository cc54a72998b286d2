#pragma once

#include "desktop/Desk.h"
#include "desktop/shell/Sidebar.h"

#include <memory>

namespace stowpix {
class FolderWatcher;
struct Outcome;
struct WatchedFolder;
} // namespace stowpix

namespace stowpix::desktop {

/// Runs the folder watcher, and keeps the folders' section of the sidebar.
class Watching : public QObject {
    Q_OBJECT

public:
    Watching(const Desk &desk, Sidebar &sidebar);
    ~Watching() override;

    /// The watcher has its own connection, which must be closed while the library is replaced.
    void start();
    void stop();

signals:
    void placeChosen(const stowpix::Query &place);
    void showRequested(const stowpix::desktop::Keys &keys);

private:
    void watch(const QString &folder);
    void offerGameFolders();
    void announce(const std::vector<Outcome> &outcomes);
    void showFolders();
    Sidebar::Row rowOf(const WatchedFolder &folder);

    Desk m_desk;
    Sidebar &m_sidebar;
    std::unique_ptr<FolderWatcher> m_watcher;
};

} // namespace stowpix::desktop
