#include "benchmark/Benchmark.h"
#include "card/Specimens.h"

#include <png.h>

using namespace stowpix;
using namespace stowpix::benchmark;

namespace {

const specimens::NoiseKind noiseKind;
const Kinds noiseKinds({&noiseKind});

void decodeWithLibpng(const QByteArray &png)
{
    png_image header{.version = PNG_IMAGE_VERSION};
    png_image_begin_read_from_memory(&header, png.constData(), png.size());
    QByteArray pixels(PNG_IMAGE_SIZE(header), Qt::Uninitialized);
    png_image_finish_read(&header, nullptr, pixels.data(), 0, nullptr);
}

/// The time includes decoding the file.
void compareReading(const QString &what, const QByteArray &file, bool holdsCard)
{
    const auto read = [&] {
        if (readSturdyLayers(noiseKinds, decodePicture(file).value(), Covers::Skip).has_value() != holdsCard)
            qFatal("Misread: %s", qPrintable(what));
    };
    compare(what, bestTime(read, 9), u"decoding"_s, bestTime([&] { QImage::fromData(file); }, 9), u"ms"_s);
}

void measureCard(int bytes, const QImage &cover)
{
    const Creation creation = noiseKind.make(bytes);
    const QString what = u"%1 bytes, %2: "_s.arg(QString::number(bytes), cover.isNull() ? u"portrait"_s : u"cover"_s);
    Card card;
    const double making = bestTime([&] { card = makeCard(noiseKinds, creation, {cover}).value(); });
    QByteArray saved;
    const double saving = bestTime([&] { saved = encodePicture(card.picture, "png"); });
    compare(what + u"making"_s, making, u"QImage::save"_s, saving, u"ms"_s);
    compare(what + u"file"_s, double(card.png.size()) / 1000, u"QImage::save"_s, double(saved.size()) / 1000, u"kB"_s);

    const auto readUntouched = [&] {
        Input input(card.png);
        readExactLayer(noiseKinds, input, Covers::Skip).value();
    };
    compare(what + u"reading it untouched"_s, bestTime(readUntouched), u"libpng"_s,
            bestTime([&] { decodeWithLibpng(card.png); }), u"ms"_s);
    if (!card.isSturdy)
        return;
    compareReading(what + u"reading JPEG 85"_s, encodePicture(card.picture, "jpeg", 85), true);
    if (bytes > 1024)
        return;
    compareReading(what + u"reading 480 px JPEG"_s, encodePicture(specimens::resized(card.picture, 480), "jpeg", 80),
                   true);
    compareReading(what + u"reading 640 px WebP"_s, encodePicture(specimens::resized(card.picture, 640), "webp", 75),
                   true);
    compareReading(what + u"reading a screenshot"_s,
                   encodePicture(specimens::screenshot({card.picture}, 700, true), "png"), true);
}

} // namespace

STOWPIX_BENCHMARK(cards)
{
    const QImage cover = specimens::scene(100);
    measureCard(128, {});
    measureCard(1024, {});
    measureCard(1024, cover);
    measureCard(8000, cover);
    measureCard(100'000, {});
    report(u"peak memory"_s, peakMemory(), u"MB"_s);
    for (const QSize size : {QSize(640, 480), QSize(4000, 3000)}) {
        compareReading(u"turning down a photo %1 px wide"_s.arg(size.width()),
                       encodePicture(specimens::scene(3000, size), "jpeg", 85), false);
    }
}

/// The largest of these sizes that is read on the portrait and on every cover.
STOWPIX_BENCHMARK(survival)
{
    std::vector<std::pair<int, std::vector<QImage>>> cards;
    const std::vector covers{QImage(), specimens::cartoon(), specimens::scene(100), specimens::scene(10000)};
    for (const int bytes : {128, 512, 1024, 2048, 4096, 8000, 11000}) {
        std::vector<QImage> &pictures = cards.emplace_back(bytes, std::vector<QImage>()).second;
        for (const QImage &cover : covers)
            pictures.push_back(makeCard(noiseKinds, noiseKind.make(bytes), {cover}).value().picture);
    }
    for (const specimens::Mishap &mishap : specimens::mishaps()) {
        const auto survives = [&](const QImage &card) {
            return readSturdyLayers(noiseKinds, mishap.apply(card), Covers::Skip).has_value();
        };
        int largest = 0;
        for (auto size = cards.begin(); size != cards.end() && std::ranges::all_of(size->second, survives); ++size)
            largest = size->first;
        report(QString::fromLatin1(mishap.name), largest, u"bytes"_s);
    }
}
