#pragma once

#include "desktop/shell/Background.h"
#include "library/Library.h"

#include <QTimer>

#include <shared_mutex>

namespace stowpix::desktop {

/// A way into the library that a background job can own. Each use has a connection of its own.
class LibraryDoor {
public:
    LibraryDoor(const Kinds &kinds, QString folder) : m_kinds(&kinds), m_folder(std::move(folder)) {}

    const QString &folder() const { return m_folder; }

    /// `job` takes a `Library &` and gives a `Result`.
    template <typename Job>
    std::invoke_result_t<Job, Library &> use(Job &&job) const
    {
        const std::shared_lock open(*m_uses);
        TRY_LET(library, Library::open(*m_kinds, m_folder));
        return job(library);
    }

    /// A job, for `inBackground` or `LatestJob`, that uses the library.
    template <typename Job>
    auto bound(Job job) const
    {
        return [door = *this, job = std::move(job)]() mutable { return door.use(job); };
    }

private:
    friend class Store;
    const Kinds *m_kinds;
    QString m_folder;
    std::shared_ptr<std::shared_mutex> m_uses = std::make_shared<std::shared_mutex>();
};

/// The creation that an entry holds now.
Result<Creation> loadEntry(Library &library, EntryKey key);

/// The library as the window sees it: nothing waits on the window's thread, and changes come as a signal.
class Store : public QObject {
    Q_OBJECT

public:
    Store(const Kinds &kinds, const QString &folder);
    ~Store() override;

    const LibraryDoor &door() const { return m_door; }

    /// Short changes, done in the order asked. `done` gets the job's result.
    template <typename Job, typename Done>
    void write(QObject *context, Job job, Done done)
    {
        inBackground(context, m_door.bound(std::move(job)), std::move(done), m_writer);
        lookForChanges();
    }

    /// Calls `then` once the writes asked for so far have ended.
    void afterWrites(QObject *context, std::function<void()> then)
    {
        runThen(
            m_writer, context, [] {}, std::move(then));
    }

    /// Happens by itself several times a second.
    void lookForChanges();

    /// For a failure that no player asked about, and that may mean damage.
    void reportFailure(const Error &error);

    /// Waits for every use to end, moves the damaged library away and starts an empty one. `done` gets its new place.
    void setAside(std::function<void(const Result<QString> &)> done);

signals:
    /// This program or another has changed it. Also emitted once it is first open.
    void changed();

    /// It cannot be opened or read. Emitted once for each run of failures.
    void failed(const stowpix::Error &error);

private:
    Result<qint64> generation();

    LibraryDoor m_door;
    std::optional<Library> m_lookout; ///< Belongs to the writer's thread.
    std::optional<qint64> m_seen;
    bool m_isFailing = false;
    int m_looks = 0;
    QTimer m_poll;
    QThreadPool m_writer;
};

} // namespace stowpix::desktop
