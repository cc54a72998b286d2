#include "exchange/Importer.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace stowpix {
namespace {

constexpr auto batchTime = std::chrono::milliseconds(100);
constexpr size_t mostSourcesAhead = 2000;
constexpr qint64 mostBytesAhead = 32 << 20;
constexpr unsigned mostReaders = 8;

/// What one source gave.
using Harvest = std::vector<Result<Arrival>>;

Harvest harvestOf(const Kinds &kinds, const Source &source, const ImportOptions &options)
{
    const ReadOptions reading{options.format, options.companions, true};
    std::vector<Finding> findings;
    if (const auto *creation = std::get_if<Creation>(&source.content))
        findings = {*creation};
    else if (const auto *bytes = std::get_if<QByteArray>(&source.content))
        findings = readBytes(kinds, *bytes, source.name, reading);
    else if (QFileInfo(source.name).isDir())
        findings = {fail(Error::Unrecognised, Text::tr("The folder holds no creation."))};
    else
        findings = readPath(kinds, source.name, reading);

    Harvest harvest;
    for (const Finding &finding : findings) {
        harvest.push_back(finding.map([&](const Creation &creation) {
            Arrival arrival(creation, source.origin);
            arrival.isAskedFor = options.isAskedFor;
            return arrival;
        }));
    }
    return harvest;
}

/// Threads that read sources a bounded way ahead of whoever takes the harvests.
class ReadAhead {
public:
    ReadAhead(size_t count, std::function<Harvest(size_t)> read) : m_count(count), m_read(std::move(read))
    {
        const size_t readers =
            std::min<size_t>(count, std::clamp(std::thread::hardware_concurrency(), 1U, mostReaders));
        while (m_readers.size() < readers)
            m_readers.emplace_back([this](const std::stop_token &stop) { work(stop); });
    }

    ~ReadAhead()
    {
        for (std::jthread &reader : m_readers)
            reader.request_stop();
    }

    /// The next harvests, in order: those that are ready after `batchTime`, or sooner if no more can come.
    std::vector<Harvest> take()
    {
        std::unique_lock lock(m_mutex);
        m_stalled.wait_for(lock, batchTime, [&] { return isStalled(); });
        std::vector<Harvest> ready;
        for (; !m_ahead.empty() && m_ahead.front(); m_ahead.pop_front(), ++m_taken) {
            m_bytesAhead -= bytesIn(*m_ahead.front());
            ready.push_back(std::move(*m_ahead.front()));
        }
        m_roomMade.notify_all();
        return ready;
    }

private:
    static qint64 bytesIn(const Harvest &harvest)
    {
        qint64 bytes = 0;
        for (const Result<Arrival> &arrival : harvest)
            bytes += arrival ? arrival->size() : 0;
        return bytes;
    }

    bool hasWork() const
    {
        return m_taken + m_ahead.size() < m_count && m_ahead.size() < mostSourcesAhead && m_bytesAhead < mostBytesAhead;
    }

    bool isStalled() const { return m_reading == 0 && !hasWork(); }

    void work(const std::stop_token &stop)
    {
        std::unique_lock lock(m_mutex);
        while (m_roomMade.wait(lock, stop, [&] { return hasWork(); }) && !stop.stop_requested()) {
            const size_t index = m_taken + m_ahead.size();
            m_ahead.emplace_back();
            ++m_reading;
            lock.unlock();
            Harvest harvest = m_read(index);
            lock.lock();
            --m_reading;
            m_bytesAhead += bytesIn(harvest);
            m_ahead[index - m_taken] = std::move(harvest);
            if (isStalled())
                m_stalled.notify_one();
        }
    }

    const size_t m_count;
    const std::function<Harvest(size_t)> m_read;
    std::mutex m_mutex;
    std::condition_variable m_stalled;
    std::condition_variable_any m_roomMade;
    std::deque<std::optional<Harvest>> m_ahead; ///< Empty while being read.
    size_t m_taken = 0;
    qint64 m_bytesAhead = 0;
    int m_reading = 0;
    std::vector<std::jthread> m_readers; ///< Last, so that they end before the rest does.
};

/// A folder without files stays, so that it gets an outcome.
std::vector<Source> withFoldersOpened(std::vector<Source> sources, const std::stop_token &stop)
{
    std::vector<Source> opened;
    for (Source &source : sources) {
        const bool isFolder = std::holds_alternative<std::monostate>(source.content) && QFileInfo(source.name).isDir();
        const QStringList files = isFolder ? filesUnder(source.name, stop) : QStringList();
        for (const QString &path : files)
            opened.emplace_back(Source::ofPath(path)).isFromFolder = true;
        if (files.isEmpty())
            opened.push_back(std::move(source));
    }
    return opened;
}

/// Pairs what is new in a file with the entries that it no longer holds: by name, or because nothing else fits.
Status markNewVersions(Library &library, const QString &path, Harvest &harvest)
{
    TRY_LET(earlier, library.entriesFromFile(path));
    QSet<QString> earlierIds, presentIds;
    for (const Entry &entry : earlier)
        earlierIds << entry.id;

    // Editors save a game's own files. A card or a code that takes another's place is a different creation.
    const QString suffix = QFileInfo(path).suffix().toLower();
    std::vector<Arrival *> unpaired;
    for (Result<Arrival> &arrival : harvest) {
        if (arrival)
            presentIds << arrival->id;
        if (arrival && !earlierIds.contains(arrival->id) && arrival->format->info().suffixes.contains(suffix))
            unpaired.push_back(&*arrival);
    }
    std::erase_if(earlier, [&](const Entry &entry) { return entry.isTrashed || presentIds.contains(entry.id); });
    std::ranges::sort(earlier, std::greater(), &Entry::key);

    std::erase_if(unpaired, [&](Arrival *arrival) {
        const auto namesake = std::ranges::find(earlier, arrival->name, &Entry::name);
        if (namesake == earlier.end())
            return false;
        arrival->replaces = namesake->key;
        earlier.erase(namesake);
        return true;
    });
    if (unpaired.size() == 1 && !earlier.empty() && (earlier.size() == 1 || harvest.size() == 1))
        unpaired.front()->replaces = earlier.front().key;
    return {};
}

Result<std::vector<Outcome>> storeBatch(Library &library, std::span<const Source> sources,
                                        std::vector<Harvest> harvests)
{
    std::vector<Outcome> outcomes;
    std::vector<Arrival> arrivals;
    for (size_t i = 0; i < harvests.size(); ++i) {
        const Source &source = sources[i];
        if (source.isSavedAgain)
            TRY(markNewVersions(library, source.origin.place, harvests[i]));
        for (Result<Arrival> &arrival : harvests[i]) {
            if (arrival) {
                outcomes.push_back({source.name, Stored(), arrival->id, arrival->kind, arrival->name});
                arrivals.push_back(std::move(*arrival));
            } else {
                outcomes.push_back({.source = source.name,
                                    .stored = fail(arrival.error()),
                                    .isStray = source.isFromFolder && arrival.error().cause == Error::Unrecognised});
            }
        }
    }
    if (arrivals.empty())
        return outcomes;
    TRY_LET(stored, library.add(arrivals));
    auto next = stored.begin();
    for (Outcome &outcome : outcomes) {
        if (outcome.stored)
            outcome.stored = *next++;
    }
    return outcomes;
}

} // namespace

Source Source::ofPath(const QString &path)
{
    return {path, {Origin::File, QFileInfo(path).absoluteFilePath()}};
}

Source Source::ofBytes(QByteArray bytes, QString fileName, Origin origin)
{
    return {std::move(fileName), std::move(origin), std::move(bytes)};
}

Source Source::ofCreation(Creation creation, Origin origin)
{
    QString name = creation.name;
    return {std::move(name), std::move(origin), std::move(creation)};
}

Status importSources(Library &library, std::vector<Source> sources, const ImportOptions &options,
                     const ImportReport &report)
{
    sources = withFoldersOpened(std::move(sources), options.stop);
    const Kinds &kinds = library.kinds();
    ReadAhead readers(sources.size(), [&](size_t index) { return harvestOf(kinds, sources[index], options); });
    for (size_t done = 0; done < sources.size();) {
        std::vector<Harvest> harvests = readers.take();
        if (options.stop.stop_requested())
            return fail(Error::Cancelled, Text::tr("The import was cancelled."));
        const auto batch = std::span(sources).subspan(done, harvests.size());
        if (batch.empty())
            continue;
        TRY_LET(outcomes, storeBatch(library, batch, std::move(harvests)));
        done += batch.size();
        report(outcomes, {qsizetype(done), qsizetype(sources.size())});
    }
    return {};
}

} // namespace stowpix
