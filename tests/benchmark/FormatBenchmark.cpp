#include "benchmark/Benchmark.h"
#include "exchange/Reader.h"
#include "exchange/Writer.h"
#include "kinds/BuiltInKinds.h"
#include "model/Portrait.h"
#include "support/Paths.h"

#include <QRandomGenerator>

#include <array>
#include <ctime>

using namespace stowpix;
using namespace stowpix::benchmark;

namespace {

/// A file that grows by repeating its middle, where each `%` stands for the number of the repeat.
struct GrowingFile {
    const char *title;
    int usualRepeats;
    QByteArray head, middle, between, tail;

    QByteArray bytes(int repeats) const
    {
        QByteArrayList parts;
        for (int i = 0; i < repeats; ++i)
            parts << QByteArray(middle).replace('%', QByteArray::number(i));
        return head + parts.join(between) + tail;
    }
};

QByteArray randomTiles(int count)
{
    QRandomGenerator random(1);
    QByteArrayList tiles;
    while (tiles.size() < count)
        tiles << QByteArray::number(random.bounded(40));
    return tiles.join(',');
}

std::vector<GrowingFile> growingFiles()
{
    const QByteArray map = R"(<map width="16" height="16" tilewidth="8" tileheight="8" infinite="1">)";
    const QByteArray tiles = randomTiles(256);
    return {
        {"dogs in a chat", 100, "", "Sam: " + test::contentOf(test::sourcePath(u"resources/samples/Nimbus.txt"_s)),
         "\n"},
        {"rows", 200, "", tiles, "\n"},
        {"rows", 200, "", QByteArray("##....o.#####..").repeated(16), "\n"},
        {"Sokoban puzzles", 200, "", "; %\n#####\n#@$.#\n#####\n", "\n"},
        {"layers", 100, map, R"(<layer name="%"><data encoding="csv">)" + tiles + "</data></layer>", "", "</map>"},
        {"chunks", 100, map + R"(<layer><data encoding="csv">)",
         R"(<chunk x="%0" y="0" width="8" height="32">)" + tiles + "</chunk>", "", "</data></layer></map>"},
        {"objects", 1000, map + "<objectgroup>",
         R"(<object name="%" x="%" y="9"><properties><property name="a" value="%"/></properties></object>)", "",
         "</objectgroup></map>"},
        {"levels", 50, R"({"defs":{},"levels":[)",
         R"({"pxWid":128,"pxHei":128,"layerInstances":[{"__cWid":16,"__cHei":16,"__gridSize":8,"intGridCsv":[)" +
             tiles + R"(],"autoLayerTiles":[)" + QByteArray(R"({"px":[8,8],"t":%},)").repeated(30) + "{}]}]}",
         ",", "]}"},
        {"instances", 1000, R"({"width":900,"height":900,"layers":[{"instances":[)",
         R"({"type":"%","world":{"x":%,"y":9,"width":8,"height":8}})", ",", "]}]}"},
        {"items", 400, "[", R"({"Name":"Bed","Position":{"x":%,"y":0,"z":3},"Rot":90})", ",", "]"},
        {"objects", 1000, R"({"worldName":"","days":{"1":{"objects":{)", R"("%":{"entries":{"position":"%,0,1"}})", ",",
         "}}}}"},
    };
}

/// Times a job at both sizes. Growth is in step with the input when the ratio is about ten, or less.
void compareSizes(const QString &what, const std::function<void(int)> &job)
{
    const auto processorTime = [&](int size) {
        const std::clock_t start = std::clock();
        job(size);
        return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
    };
    const double usual = std::min(processorTime(0), processorTime(0));
    compare(what + u", ten times larger"_s, std::min(processorTime(1), processorTime(1)), u"usual"_s, usual, u"ms"_s);
}

void timeFormat(const Format &format, const QString &title, const std::array<Creation, 2> &creations)
{
    std::array<QByteArray, 2> files;
    if (!writeAs(creations[1], format))
        return;
    compareSizes(u"write "_s + title, [&](int size) { files[size] = writeAs(creations[size], format).value().bytes; });
    compareSizes(u"read "_s + title, [&](int size) { readBytes(builtInKinds(), files[size], {}, {&format}); });
}

} // namespace

STOWPIX_BENCHMARK(formats)
{
    for (const GrowingFile &file : growingFiles()) {
        const std::array files{file.bytes(file.usualRepeats), file.bytes(10 * file.usualRepeats)};
        const auto first = [&](int size) { return readBytes(builtInKinds(), files[size], {}).front().value(); };
        const std::array creations{first(0), first(1)};
        const QString title =
            u"%1 %2 of %3"_s.arg(file.usualRepeats).arg(QString::fromLatin1(file.title), creations[0].format->name());
        compareSizes(u"recognise "_s + title, first);
        if (creations[0].id() == creations[1].id()) // A collection.
            continue;
        compareSizes(u"describe and draw "_s + title, [&](int size) {
            const Creation &creation = creations[size];
            creation.kind->describe(creation);
            creation.kind->details(creation);
            creation.kind->portrait(creation)->picture({256, 256});
        });
        for (const Format *format : formatsFor(creations[0]))
            timeFormat(*format, title + u" as "_s + format->name(), creations);
    }
}
