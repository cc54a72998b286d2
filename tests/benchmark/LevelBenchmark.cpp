#include "benchmark/Benchmark.h"
#include "kinds/level/FromPicture.h"
#include "kinds/level/LevelKind.h"
#include "model/Input.h"
#include "model/Portrait.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::benchmark;

namespace {

QByteArray randomCsv(int width, int height)
{
    QRandomGenerator random(1);
    QByteArray csv;
    for (int i = 1; i <= width * height; ++i)
        csv.append(char('0' + random.bounded(8))).append(i % width ? ',' : '\n');
    return csv;
}

Creation importedCsv(const QByteArray &csv)
{
    const Kind &kind = level::kind();
    Input input(csv, u"level.csv"_s);
    Creation level;
    for (const Format *format : kind.formats()) {
        if (format->recognise(input) != Format::Match::No && !level.content)
            level = format->read(input, {})->front();
    }
    level.kind = &kind;
    kind.describe(level);
    return level;
}

} // namespace

STOWPIX_BENCHMARK(levels)
{
    const QByteArray small = randomCsv(12, 8), largest = randomCsv(4096, 4096);
    report(u"read and describe 1,000 small grids"_s, bestTime([&] {
               for (int i = 0; i < 1000; ++i)
                   importedCsv(small);
           }),
           u"ms"_s);
    Creation level;
    report(u"read and describe 16 million cells"_s, bestTime([&] { level = importedCsv(largest); }, 1), u"ms"_s);

    std::unique_ptr<Portrait> portrait;
    report(u"prepare their portrait"_s, bestTime([&] { portrait = level::kind().portrait(level); }), u"ms"_s);
    for (const int zoom : {1, 16, 256})
        report(u"draw 1,000 pixels at zoom %1"_s.arg(zoom), bestTime([&] {
                   portrait->picture({1000, 1000}, {}, zoom);
               }),
               u"ms"_s);

    const QImage photo = portrait->picture({1000, 750}, {}, 64).scaled(4000, 3000);
    report(u"128 × 96 level from 12 megapixels"_s, bestTime([&] {
               level = *level::fromPicture(photo, {128, 96}, 16);
           }),
           u"ms"_s);
}
