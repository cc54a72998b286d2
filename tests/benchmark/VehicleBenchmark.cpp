#include "benchmark/Benchmark.h"
#include "code/Envelope.h"
#include "kinds/vehicle/Conversion.h"
#include "model/Portrait.h"
#include "vehicle/Fixtures.h"

#include <algorithm>
#include <cmath>

using namespace stowpix;
using namespace stowpix::benchmark;

namespace {

Creation solidVehicle(int count)
{
    const int side = int(std::ceil(std::cbrt(count)));
    Node blocks{Node::Array};
    for (int i = 0; i < count; ++i) {
        const vehicle::Cell position{i % side, i / side % side, i / side / side};
        blocks.children.push_back(vehicle::rawTechBlock(Node::ofInteger({}, 3), position, i * 7 % 24));
    }
    return {&vehicle::kind(), vehicle::kind().formats().front(), {}, std::make_shared<const Node>(std::move(blocks))};
}

void timeVehicles(const QString &what, const std::vector<Creation> &vehicles)
{
    const auto time = [&](const QString &job, const std::function<void(const Creation &)> &run) {
        const double total = bestTime([&] { std::for_each(vehicles.begin(), vehicles.end(), run); }, 1);
        report(what + u": "_s + job, total / double(vehicles.size()), u"ms each"_s);
    };
    time(u"write and read"_s, [](const Creation &each) { test::vehicleFrom(test::writtenBack(each)); });
    time(u"game layer"_s, [](const Creation &each) { each.kind->gameLayer(each).value(); });
    time(u"shortest code"_s, [](const Creation &each) { seal(each, Effort::Shortest).value(); });
    for (const int side : {128, 900})
        time(u"portrait at %1 px"_s.arg(side), [&](const Creation &each) {
            each.kind->portrait(each)->picture({side, side});
        });
}

} // namespace

STOWPIX_BENCHMARK(vehicles)
{
    if (test::hasCorpus()) {
        std::vector<Creation> corpus;
        for (const QString &path : test::corpusFiles(u"vehicles"_s))
            corpus.push_back(test::vehicleFrom(test::contentOf(path)));
        timeVehicles(u"corpus"_s, corpus);
    }
    for (const int count : {2'000, 20'000, 200'000}) {
        timeVehicles(u"%1 blocks"_s.arg(count), {solidVehicle(count)});
        report(u"%1 blocks: peak memory"_s.arg(count), peakMemory(), u"MB"_s);
    }
}
