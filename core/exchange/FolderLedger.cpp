#include "exchange/FolderLedger.h"

#include "base/Limits.h"

#include <QDirIterator>
#include <QImageReader>

#include <algorithm>

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace stowpix {
namespace {

using namespace std::chrono_literals;

constexpr auto lookInterval = 100ms;
constexpr auto retryInterval = 3s;    // For a file that could not be read.
constexpr auto longestOpenWait = 60s; // Some programs never close what they have written.
constexpr size_t filesImportedAtOnce = 500;
constexpr qsizetype mostRecentFiles = 64;

qint64 steadyNow()
{
    return QDeadlineTimer::current().deadline();
}

/// Unfinished downloads, editors' spare copies, and a library that is kept in the folder.
bool isPassedOver(const QString &name)
{
    static const QStringList endings{u".part"_s,   u".partial"_s,    u".crdownload"_s, u".download"_s,
                                     u".tmp"_s,    u".bak"_s,        u"~"_s,           u".stowpix"_s,
                                     u".sqlite"_s, u".sqlite-wal"_s, u".sqlite-shm"_s, u".lock"_s};
    return std::ranges::any_of(endings, [&](const QString &end) { return name.endsWith(end, Qt::CaseInsensitive); });
}

bool isPictureName(const QString &path)
{
    static const QList<QByteArray> suffixes = QImageReader::supportedImageFormats();
    return suffixes.contains(QFileInfo(path).suffix().toLower().toUtf8());
}

/// True if a program is known to have the file open for writing.
bool isOpenForWriting([[maybe_unused]] const QString &path)
{
#ifdef Q_OS_LINUX
    const int file = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    ::fcntl(file, F_SETSIG, SIGURG); // A broken lease would otherwise raise SIGIO, which ends the program.
    const bool isRefused = ::fcntl(file, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
    ::close(file);
    return isRefused;
#else
    return false;
#endif
}

} // namespace

FileStamp stampOf(const QFileInfo &file)
{
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

FolderLedger::FolderLedger(Library &library, QString folder, std::chrono::milliseconds quietTime)
    : m_library(library), m_folder(std::move(folder)), m_quietTime(quietTime)
{
}

Result<QStringList> FolderLedger::scan(const std::stop_token &stop)
{
    if (const QFileInfo root(m_folder); !root.isDir() || !root.isReadable()) {
        m_refusals.clear(); // What was seen is kept: a drive may only be unplugged.
        return {};
    }
    if (m_isSeenStale) {
        TRY_LET(seen, m_library.seenFiles(m_folder));
        m_seen = std::move(seen);
        m_isSeenStale = false;
    }

    const qint64 now = steadyNow();
    QStringList folders{m_folder};
    QSet<QString> present;
    present.reserve(m_seen.size());
    for (QDirIterator all(m_folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         all.hasNext();) {
        if (stop.stop_requested())
            return folders;
        const QFileInfo file = all.nextFileInfo();
        if (file.isDir()) {
            if (!file.isSymLink())
                folders << file.filePath();
        } else if (!isPassedOver(file.filePath())) {
            present << file.filePath();
            notice(file.filePath(), stampOf(file), now);
        }
    }
    TRY(forgetMissing(present));
    return folders;
}

Status FolderLedger::forgetMissing(const QSet<QString> &present)
{
    m_refusals.removeIf([&](const auto &refusal) { return !present.contains(refusal.key()); });

    // Some editors move a file away while they save it, so it must be missing twice.
    const QSet<QString> missingBefore = std::exchange(m_missing, {});
    QStringList gone;
    for (auto file = m_seen.cbegin(); file != m_seen.cend(); ++file) {
        if (missingBefore.contains(file.key()) && !present.contains(file.key()))
            gone << file.key();
        else if (!present.contains(file.key()))
            m_missing << file.key();
    }
    if (!gone.isEmpty())
        TRY(m_library.noteFiles({}, gone));
    for (const QString &path : gone)
        m_seen.remove(path);
    return {};
}

void FolderLedger::glance()
{
    for (const QString &path : std::as_const(m_recent)) {
        if (const QFileInfo file(path); file.isFile())
            notice(path, stampOf(file), steadyNow());
    }
}

void FolderLedger::notice(const QString &path, const FileStamp &stamp, qint64 now)
{
    const auto refusal = m_refusals.constFind(path);
    if (m_seen.value(path) == stamp || (refusal != m_refusals.cend() && refusal->stamp == stamp) ||
        stamp.size > most(Limit::FileBytes)) {
        m_pending.remove(path);
        return;
    }
    if (Pending &pending = m_pending[path]; pending.since == 0 || pending.stamp != stamp)
        pending = {stamp, now, QDeadlineTimer(lookInterval)};
}

bool FolderLedger::isAtRest(const QString &path, const Pending &pending, qint64 now) const
{
    if (isPictureName(path)) // Part of a picture is never taken for another creation.
        return true;
    const std::chrono::milliseconds watched(now - pending.since);
    const std::chrono::milliseconds age(QDateTime::currentMSecsSinceEpoch() - pending.stamp.modified);
    return std::max(watched, age) >= m_quietTime && (watched >= longestOpenWait || !isOpenForWriting(path));
}

Result<std::vector<Source>> FolderLedger::restedFiles()
{
    const QDeadlineTimer start = QDeadlineTimer::current();
    std::vector<std::pair<qint64, QString>> candidates;
    for (auto pending = m_pending.cbegin(); pending != m_pending.cend(); ++pending) {
        if (pending->nextLook <= start)
            candidates.emplace_back(-pending->since, pending.key());
    }
    std::ranges::sort(candidates);

    std::vector<Source> rested;
    for (const auto &[order, path] : candidates) {
        if (rested.size() == filesImportedAtOnce)
            break;
        const QFileInfo file(path);
        if (!file.isFile()) {
            m_pending.remove(path);
            continue;
        }
        TRY_LET(seen, m_library.seenFile(path)); // An export may have been noted since the scan.
        if (seen)
            m_seen.insert(path, *seen);
        notice(path, stampOf(file), steadyNow());
        const auto pending = m_pending.find(path);
        if (pending == m_pending.end() || !pending->nextLook.hasExpired())
            continue;
        const bool isReady = isAtRest(path, *pending, steadyNow());
        pending->nextLook = QDeadlineTimer(isReady ? retryInterval : lookInterval);
        if (isReady) {
            Source &source = rested.emplace_back(Source::ofPath(path));
            source.isFromFolder = true;
            source.isSavedAgain = seen.has_value();
        }
    }
    return rested;
}

Result<std::vector<Outcome>> FolderLedger::importRested(const std::stop_token &stop)
{
    TRY_LET(sources, restedFiles());
    if (sources.empty())
        return {};
    for (const Source &source : sources)
        m_refusals.remove(source.name);

    std::vector<Outcome> news;
    QHash<QString, FileStamp> seen;
    QSet<QString> unreadable;
    const auto account = [&](const std::vector<Outcome> &outcomes, ImportProgress) {
        for (const Outcome &outcome : outcomes) {
            const FileStamp stamp = m_pending[outcome.source].stamp; // From before reading, so no change is missed.
            if (outcome.stored || outcome.isStray)
                seen.insert(outcome.source, stamp);
            else if (outcome.stored.error().cause == Error::System)
                unreadable << outcome.source;
            if (!outcome.stored && !outcome.isStray) {
                m_refusals[outcome.source] = {
                    unreadable.contains(outcome.source) ? FileStamp() : stamp,
                    explain(QDir(m_folder).relativeFilePath(outcome.source), outcome.stored.error())};
            }
            if (outcome.stored && (outcome.stored->how == Stored::Added || outcome.stored->how == Stored::Updated))
                news.push_back(outcome);
        }
    };
    TRY(importSources(m_library, sources, {.isAskedFor = false, .stop = stop}, account));
    TRY(m_library.noteFiles(seen));

    m_seen.insert(seen);
    for (const Source &source : sources) {
        if (unreadable.contains(source.name))
            continue;
        m_pending.remove(source.name);
        m_recent.removeOne(source.name);
        m_recent << source.name;
    }
    m_recent = m_recent.mid(m_recent.size() - mostRecentFiles);
    return news;
}

QDeadlineTimer FolderLedger::nextLook() const
{
    QDeadlineTimer next(QDeadlineTimer::Forever);
    for (const Pending &pending : m_pending)
        next = std::min(next, pending.nextLook);
    return next;
}

QStringList FolderLedger::refusals() const
{
    QStringList sentences;
    for (const Refusal &refusal : m_refusals)
        sentences << refusal.sentence;
    return sentences;
}

} // namespace stowpix
