#include "exchange/FolderWatcher.h"

#include "base/Files.h"
#include "exchange/FolderLedger.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileSystemWatcher>
#include <QStandardPaths>
#include <QTimer>

#include <algorithm>
#include <map>

namespace stowpix {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds gatheringTime{50}; // Changes come in bursts.
constexpr milliseconds glanceInterval{1000};

// The pause after a scan, as a multiple of the time that it took: this bounds the work for a huge folder.
constexpr int pauseWhenChanged = 3, pauseWhenPolled = 20, pauseWhenWatched = 100;

QString cleanAbsolutePath(const QString &path)
{
    return QDir::cleanPath(QDir(path).absolutePath());
}

} // namespace

/// Decides when one folder is scanned and its files imported. An event from the system only brings a scan forward.
class Watch {
public:
    using Report = std::function<void(const WatchedFolder &, const std::vector<Outcome> &)>;

    Watch(std::function<Result<Library *>()> library, const QString &path, WatchOptions options, std::stop_token stop,
          Report report)
        : m_library(std::move(library)), m_options(options), m_stop(std::move(stop)),
          m_report(std::move(report)), m_folder{path}
    {
        m_timer.setSingleShot(true);
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.callOnTimeout([this] { step(); });
        QObject::connect(&m_events, &QFileSystemWatcher::directoryChanged, [this] { scanSoon(); });
        m_timer.start(0);
    }

    void rescan()
    {
        if (m_ledger)
            m_ledger->forget();
        scanSoon();
    }

private:
    void scanSoon()
    {
        m_nextScan = std::min(m_nextScan, std::max(QDeadlineTimer(gatheringTime), m_earliestScan));
        if (m_nextScan.remainingTime() < m_timer.remainingTime())
            m_timer.start(int(m_nextScan.remainingTime()));
    }

    void step()
    {
        const Result<std::vector<Outcome>> news = work();
        if (m_stop.stop_requested())
            return;
        // A failure stands until the files that it held up have been stored.
        if (!news)
            m_folder.failure = news.error().message;
        else if (!news->empty() || m_ledger->nextLook().isForever())
            m_folder.failure.clear();
        m_folder.state = m_folder.failure.isEmpty() ? m_state : WatchedFolder::Failing;
        m_folder.refusals = m_ledger ? m_ledger->refusals() : QStringList();
        m_report(m_folder, news.value_or(std::vector<Outcome>()));

        const QDeadlineTimer nextGlance(glanceInterval);
        m_timer.start(
            int((news ? std::min({nextGlance, m_nextScan, m_ledger->nextLook()}) : nextGlance).remainingTime()));
    }

    Result<std::vector<Outcome>> work()
    {
        if (!m_ledger) {
            TRY_LET(library, m_library());
            m_ledger.emplace(*library, m_folder.path, m_options.quietTime);
        }
        if (m_nextScan.hasExpired())
            TRY(scan());
        else
            m_ledger->glance();
        return m_ledger->importRested(m_stop);
    }

    Status scan()
    {
        QElapsedTimer clock;
        clock.start();
        TRY_LET(folders, m_ledger->scan(m_stop));
        const milliseconds cost(clock.elapsed());

        const bool hasNewWatches = arm(folders); // What came between the scan and the watch raised no event.
        const int pause = m_state == WatchedFolder::Watched ? pauseWhenWatched : pauseWhenPolled;
        m_earliestScan = QDeadlineTimer(std::max(gatheringTime, pauseWhenChanged * cost));
        m_nextScan = hasNewWatches ? m_earliestScan : QDeadlineTimer(std::max(glanceInterval, pause * cost));
        return {};
    }

    /// Watches exactly these folders, as far as the system allows. True if any watch is new.
    bool arm(const QStringList &folders)
    {
        const QStringList armed = m_events.directories();
        const QSet<QString> before(armed.begin(), armed.end());
        const QStringList first = folders.mid(0, m_options.mostWatches);
        const QSet<QString> wanted(first.begin(), first.end());
        if (const QStringList surplus = (before - wanted).values(); !surplus.isEmpty())
            m_events.removePaths(surplus);
        const QStringList lacking = (wanted - before).values();
        const qsizetype refused = lacking.isEmpty() ? 0 : m_events.addPaths(lacking).size();

        const bool isComplete = refused == 0 && first.size() == folders.size();
        m_state = folders.isEmpty() ? WatchedFolder::Missing
                  : isComplete      ? WatchedFolder::Watched
                                    : WatchedFolder::Polled;
        return refused < lacking.size();
    }

    std::function<Result<Library *>()> m_library;
    WatchOptions m_options;
    std::stop_token m_stop;
    Report m_report;
    WatchedFolder m_folder;
    WatchedFolder::State m_state = WatchedFolder::Watched;
    std::optional<FolderLedger> m_ledger;
    QFileSystemWatcher m_events;
    QTimer m_timer;
    QDeadlineTimer m_nextScan, m_earliestScan;
};

/// What lives on the watcher's thread.
class FolderWatcher::Worker : public QObject {
public:
    Worker(FolderWatcher &owner, const Kinds &kinds, QString libraryFolder, WatchOptions options)
        : m_owner(owner), m_kinds(kinds), m_libraryFolder(std::move(libraryFolder)), m_options(options)
    {
    }

    void setFolders(const QStringList &paths)
    {
        std::erase_if(m_watches, [&](const auto &watch) { return !paths.contains(watch.first); });
        for (const QString &path : paths) {
            m_watches.try_emplace(path, std::bind_front(&Worker::library, this), path, m_options,
                                  m_owner.m_stop.get_token(), std::bind_front(&Worker::report, this));
        }
    }

    void rescan()
    {
        for (auto &[path, watch] : m_watches)
            watch.rescan();
    }

private:
    Result<Library *> library()
    {
        if (!m_library) {
            TRY_LET(opened, Library::open(m_kinds, m_libraryFolder));
            m_library = std::move(opened);
        }
        return &*m_library;
    }

    void report(const WatchedFolder &folder, const std::vector<Outcome> &news)
    {
        QMetaObject::invokeMethod(&m_owner, [&owner = m_owner, folder, news] {
            owner.show(folder);
            if (!news.empty())
                emit owner.imported(news);
        });
    }

    FolderWatcher &m_owner;
    const Kinds &m_kinds;
    QString m_libraryFolder;
    WatchOptions m_options;
    std::optional<Library> m_library;
    std::map<QString, Watch> m_watches;
};

QString FolderWatcher::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::PicturesLocation) + u"/Stowpix"_s;
}

FolderWatcher::FolderWatcher(const Kinds &kinds, const QString &libraryFolder, WatchOptions options, QObject *parent)
    : QObject(parent), m_worker(new Worker(*this, kinds, libraryFolder, options))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

FolderWatcher::~FolderWatcher()
{
    m_stop.request_stop();
    m_thread.quit();
    m_thread.wait();
}

void FolderWatcher::setFolders(const QStringList &paths)
{
    QStringList clean;
    std::ranges::transform(paths, std::back_inserter(clean), cleanAbsolutePath);
    clean.removeDuplicates();
    const std::vector<WatchedFolder> before = std::exchange(m_folders, {});
    for (const QString &path : clean) {
        const auto known = std::ranges::find(before, path, &WatchedFolder::path);
        m_folders.push_back(known == before.end() ? WatchedFolder{path} : *known);
    }
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, clean] { worker->setFolders(clean); });
    emit foldersChanged();
}

void FolderWatcher::rescan()
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker] { worker->rescan(); });
}

void FolderWatcher::show(const WatchedFolder &folder)
{
    const auto known = std::ranges::find(m_folders, folder.path, &WatchedFolder::path);
    if (known != m_folders.end() && std::exchange(*known, folder) != folder)
        emit foldersChanged();
}

Result<QString> exportInto(Library &library, const QString &folder, const QString &title, const QString &suffix,
                           QByteArrayView bytes)
{
    TRY_LET(path, writeNewFile(cleanAbsolutePath(folder), title, suffix, bytes));
    // The file is safe either way: without the note, a watcher only finds its creation already there.
    std::ignore = library.noteFiles({{path, stampOf(QFileInfo(path))}});
    return path;
}

} // namespace stowpix
