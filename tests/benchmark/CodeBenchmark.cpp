#include "benchmark/Benchmark.h"
#include "code/Envelope.h"
#include "exchange/Reader.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"

#include <QRandomGenerator>

#include <brotli/encode.h>

#include <ctime>

using namespace stowpix;
using namespace stowpix::benchmark;

namespace {

/// In milliseconds. Unlike the clock on the wall, it leaves out what other programs do meanwhile.
double processorTime(const std::function<void()> &job)
{
    const std::clock_t start = std::clock();
    job();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

void packWithBrotli(const QByteArray &bytes)
{
    size_t size = BrotliEncoderMaxCompressedSize(bytes.size());
    std::vector<quint8> packed(size);
    BrotliEncoderCompress(BROTLI_MAX_QUALITY, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_GENERIC, bytes.size(),
                          reinterpret_cast<const quint8 *>(bytes.data()), &size, packed.data());
}

struct CodingTimes {
    double encoding = 0, decoding = 0;

    void add(const Creation &creation)
    {
        QByteArray envelope;
        encoding += processorTime([&] { envelope = seal(creation, Effort::Shortest).value(); });
        decoding += processorTime([&] { std::ignore = unseal(builtInKinds(), envelope).value(); });
    }
};

/// A square level in which one cell in `spacing` holds a random tile.
Creation scatteredLevel(int side, int spacing)
{
    QRandomGenerator random(1);
    QByteArray csv;
    for (int cell = 1; cell <= side * side; ++cell)
        csv += QByteArray::number(random.bounded(spacing) == 0 ? random.bounded(99) : 0) + (cell % side ? ',' : '\n');
    return readBytes(builtInKinds(), csv, {}).front().value();
}

} // namespace

STOWPIX_BENCHMARK(codes)
{
    if (!test::hasCorpus())
        return;
    for (const QString &folder : {u"levels"_s, u"vehicles"_s, u"dogs"_s}) {
        CodingTimes ours;
        double brotli = 0;
        for (const QString &path : test::corpusFiles(folder)) {
            const QByteArray bytes = test::contentOf(path);
            brotli += processorTime([&] { packWithBrotli(bytes); });
            for (const Finding &finding : readPath(builtInKinds(), path))
                ours.add(finding.value());
        }
        compare(u"Encode the corpus of "_s + folder, ours.encoding, u"brotli 11"_s, brotli, u"ms"_s);
        compare(u"Decode the corpus of "_s + folder, ours.decoding, u"brotli 11"_s, brotli, u"ms"_s);
    }
}

STOWPIX_BENCHMARK(largeCodes)
{
    for (const auto &[side, spacing] : {std::pair{200, 1}, {1000, 1}, {1000, 1000}, {2000, 50}, {4096, 1}}) {
        CodingTimes ours;
        ours.add(scatteredLevel(side, spacing));
        const QString what = u"%1 x %1 cells, one in %2 random"_s.arg(side).arg(spacing);
        report(u"Encode "_s + what, ours.encoding, u"ms"_s);
        report(u"Decode "_s + what, ours.decoding, u"ms"_s);
    }
}
