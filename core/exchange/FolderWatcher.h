#pragma once

#include "exchange/Importer.h"

#include <QThread>

namespace stowpix {

/// How one watched folder is doing.
struct WatchedFolder {
    enum State {
        Watched,
        Polled,  ///< The system will not report its changes, so it is looked at every second or so.
        Missing, ///< It is watched again as soon as it is there.
        Failing, ///< The library takes nothing, as `failure` says. Its files are tried again.
    };

    QString path; ///< Absolute and clean.
    State state = Watched;
    QString failure;
    QStringList refusals; ///< A sentence for each damaged file: to show when asked. Stray files are not among them.

    bool operator==(const WatchedFolder &) const = default;
};

struct WatchOptions {
    /// How long a file that is not a picture must stay unchanged, since half a level is a level too.
    std::chrono::milliseconds quietTime{1600};

    /// A folder with more subfolders is polled, to leave the system's watches to other programs.
    int mostWatches = 2000;
};

/// Imports what appears or changes in some folders and below them, also while the program was not running.
/// It works on a thread of its own, with its own connection to the library, and only ever reads the folders.
class FolderWatcher : public QObject {
    Q_OBJECT

public:
    /// Pictures/Stowpix. It may not exist yet.
    static QString defaultFolder();

    FolderWatcher(const Kinds &kinds, const QString &libraryFolder, WatchOptions options = {},
                  QObject *parent = nullptr);
    ~FolderWatcher() override;

    void setFolders(const QStringList &paths);
    const std::vector<WatchedFolder> &folders() const { return m_folders; }

    /// Looks at everything at once: for when the window gets the focus, or a backup has been restored.
    void rescan();

signals:
    /// Creations that were added or updated.
    void imported(const std::vector<stowpix::Outcome> &outcomes);
    void foldersChanged();

private:
    class Worker;

    void show(const WatchedFolder &folder);

    QThread m_thread;
    Worker *m_worker;
    std::stop_source m_stop;
    std::vector<WatchedFolder> m_folders;
};

/// Writes a new file as `writeNewFile` does, in such a way that no watcher imports it. Gives its path.
Result<QString> exportInto(Library &library, const QString &folder, const QString &title, const QString &suffix,
                           QByteArrayView bytes);

} // namespace stowpix
