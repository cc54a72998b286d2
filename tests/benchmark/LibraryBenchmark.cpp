#include "base/Files.h"
#include "benchmark/Benchmark.h"
#include "exchange/FolderLedger.h"
#include "exchange/FolderWatcher.h"
#include "kinds/BuiltInKinds.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QSortFilterProxyModel>
#include <QStringListModel>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::benchmark;

namespace {

std::vector<Source> smallLevelSources(int count)
{
    const QStringList words =
        u"amber brisk cave dune ember frost grove haven isle jade keep lagoon marsh"_s.split(u' ');
    QRandomGenerator random(1);
    const auto word = [&] { return words[random.bounded(int(words.size()))]; };
    std::vector<Source> sources;
    for (int number = 0; number < count; ++number) {
        QByteArray csv;
        for (int cell = 1; cell <= 96; ++cell)
            csv += QByteArray::number(random.bounded(8)) + (cell % 12 ? ',' : '\n');
        sources.push_back(Source::ofBytes(csv, QStringList{word(), word(), u"%1.csv"_s.arg(number)}.join(u' ')));
    }
    return sources;
}

double millisecondsToImport(const QString &folder, const std::vector<Source> &sources)
{
    Library library = Library::open(builtInKinds(), folder).value();
    return bestTime([&] { require(importSources(library, sources, {}, [](const auto &, auto) {})); }, 1);
}

double millisecondsToFirstPage(const QString &folder)
{
    return bestTime(
        [&] {
            Library library = Library::open(builtInKinds(), folder).value();
            library.entries(library.find({.limit = 60}).value()).value();
        },
        20);
}

} // namespace

STOWPIX_BENCHMARK(library)
{
    const QTemporaryDir small, large;
    const std::vector<Source> sources = smallLevelSources(50'000);
    millisecondsToImport(small.path(), smallLevelSources(100));
    report(u"Import 50,000 small levels"_s, millisecondsToImport(large.path(), sources), u"ms"_s);
    compare(u"Open and read the first page of 50,000"_s, millisecondsToFirstPage(large.path()), u"of 100"_s,
            millisecondsToFirstPage(small.path()), u"ms"_s);

    // The usual way to search and sort in a Qt program, with every name already in memory.
    QStringList names;
    for (const Source &source : sources)
        names << source.name;
    QStringListModel model(names);
    const auto byProxy = [&](const QString &typed) {
        return bestTime([&] {
            QSortFilterProxyModel proxy;
            proxy.setFilterCaseSensitivity(Qt::CaseInsensitive);
            proxy.setFilterFixedString(typed);
            proxy.setSourceModel(&model);
            proxy.sort(0);
            proxy.rowCount();
        });
    };
    Library library = Library::open(builtInKinds(), large.path()).value();
    for (const QString &typed : {QString(), u"l"_s, u"lagoon"_s, u"12345"_s}) {
        const double ours = bestTime([&] { library.find({.search = typed, .order = Query::ByName}).value(); });
        compare(u"Search for \"%1\", by name"_s.arg(typed), ours, u"QSortFilterProxyModel"_s, byProxy(typed), u"ms"_s);
    }
    report(u"Counts for the sidebar"_s, bestTime([&] { library.counts().value(); }), u"ms"_s);

    std::vector<Edit> edits;
    const std::vector<EntryKey> keys = library.find({.limit = 5000}).value();
    edits.reserve(keys.size());
    for (const EntryKey key : keys)
        edits.push_back({.key = key, .addedTags = {u"picked"_s}});
    report(u"Tag 5,000"_s, bestTime([&] { library.edit(edits).value(); }, 1), u"ms"_s);
    report(u"Verify and back up"_s, bestTime([&] { library.backUp().value(); }, 1), u"ms"_s);
    report(u"Peak memory"_s, peakMemory(), u"MB"_s);
}

STOWPIX_BENCHMARK(watching)
{
    const QTemporaryDir home, folder;
    for (const Source &source : smallLevelSources(10'000)) {
        if (QFile file(folder.filePath(source.name)); file.open(QIODevice::WriteOnly))
            file.write(std::get<QByteArray>(source.content));
    }
    Library library = Library::open(builtInKinds(), home.path()).value();
    FolderLedger ledger(library, folder.path(), {});
    const auto takeAll = [&] {
        ledger.scan({}).value();
        while (!ledger.nextLook().isForever())
            ledger.importRested({}).value();
    };
    report(u"Take in a folder of 10,000 files"_s, bestTime(takeAll, 1), u"ms"_s);
    report(u"Scan it again"_s, bestTime(takeAll), u"ms"_s);

    FolderWatcher watcher(builtInKinds(), home.path());
    watcher.setFolders({folder.path()});
    QSignalSpy imported(&watcher, &FolderWatcher::imported);
    imported.wait(2000); // Its first scans.
    const auto putOneMore = [&] {
        if (!writeFile(folder.filePath(u"new.csv"_s), "1,2,3\n4,5,6\n") || !imported.wait(10'000))
            qFatal("The new level did not appear");
    };
    report(u"One more level appears after"_s, bestTime(putOneMore, 1), u"ms"_s);
}
