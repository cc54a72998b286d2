#include "benchmark/Benchmark.h"
#include "card/Specimens.h"
#include "exchange/Reader.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"

#include <png.h>

#include <map>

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

/// The ratios of several files, each to its own reference.
class Ratios {
public:
    void add(const QString &job, const QString &referenceName, double ours, double reference)
    {
        m_times[{job, referenceName}].emplace_back(ours, reference);
    }

    /// The median and the worst.
    void print(const QString &title)
    {
        for (auto &[names, times] : m_times) {
            std::ranges::sort(times, {}, [](const auto &pair) { return pair.first / pair.second; });
            const auto line = [&, &names = names](const QString &which, const std::pair<double, double> &pair) {
                compare(title + u": "_s + names.first + which, pair.first, names.second, pair.second, u"ms"_s);
            };
            line({}, times[times.size() / 2]);
            if (times.size() > 1)
                line(u", worst"_s, times.back());
        }
    }

private:
    std::map<std::pair<QString, QString>, std::vector<std::pair<double, double>>> m_times;
};

/// The time includes decoding the file, and all else that an input goes through.
void timeReading(Ratios &ratios, const Kinds &kinds, const QString &job, const QByteArray &file, bool holdsCard = true)
{
    const auto read = [&] {
        if (readBytes(kinds, file, {}).front().has_value() != holdsCard)
            qFatal("Misread: %s", qPrintable(job));
    };
    ratios.add(job, u"decoding"_s, bestTime(read, 5), bestTime([&] { QImage::fromData(file); }, 5));
}

QImage timeCard(Ratios &ratios, const Kinds &kinds, const Creation &creation, const QImage &cover = {})
{
    Card card;
    const double making = bestTime([&] { card = makeCard(kinds, creation, {cover}).value(); });
    ratios.add(u"making"_s, u"QImage::save"_s, making, bestTime([&] { encodePicture(card.picture, "png"); }));
    ratios.add(u"reading it untouched"_s, u"libpng"_s, bestTime([&] { readBytes(kinds, card.png, {})[0].value(); }),
               bestTime([&] { decodeWithLibpng(card.png); }));
    if (card.isSturdy)
        timeReading(ratios, kinds, u"reading JPEG 85"_s, encodePicture(card.picture, "jpeg", 85));
    return card.picture;
}

/// Nine of the files, with their portraits and their kind's compression model.
void measureFiles(const QString &title, const QStringList &paths)
{
    Ratios ratios;
    for (int ninth = 0; ninth < 9; ++ninth)
        timeCard(ratios, builtInKinds(), readPath(builtInKinds(), paths[ninth * paths.size() / 9]).front().value());
    ratios.print(title);
}

/// The card's own work, with no model to run.
void measureNoise(int bytes, const QImage &cover)
{
    Ratios ratios;
    const QImage card = timeCard(ratios, noiseKinds, noiseKind.make(bytes), cover);
    if (bytes <= 1024) {
        timeReading(ratios, noiseKinds, u"reading 480 px JPEG"_s,
                    encodePicture(specimens::resized(card, 480), "jpeg", 80));
        timeReading(ratios, noiseKinds, u"reading 640 px WebP"_s,
                    encodePicture(specimens::resized(card, 640), "webp", 75));
        timeReading(ratios, noiseKinds, u"reading a screenshot"_s,
                    encodePicture(specimens::screenshot({card}, 700, true), "png"));
    }
    ratios.print(u"%1 bytes, %2"_s.arg(QString::number(bytes), cover.isNull() ? u"portrait"_s : u"cover"_s));
}

} // namespace

STOWPIX_BENCHMARK(cards)
{
    const QImage cover = specimens::scene(100);
    measureNoise(128, {});
    measureNoise(1024, cover);
    measureNoise(8000, cover);
    measureNoise(100'000, {});
    measureFiles(u"samples"_s, test::sampleFiles());
    for (const QString &folder : test::hasCorpus() ? QStringList{"dogs", "vehicles", "levels"} : QStringList())
        measureFiles(folder, test::corpusFiles(folder));
    report(u"peak memory"_s, peakMemory(), u"MB"_s);

    Ratios photos;
    for (const QSize size : {QSize(640, 480), QSize(4000, 3000)}) {
        timeReading(photos, builtInKinds(), u"turning down %1 px"_s.arg(size.width()),
                    encodePicture(specimens::scene(3000, size), "jpeg", 85), false);
    }
    photos.print(u"a photo"_s);
}

/// The largest of these sizes that is read on the portrait and on every cover.
STOWPIX_BENCHMARK(survival)
{
    std::vector<std::pair<int, std::vector<QImage>>> cards;
    const std::vector covers{QImage(), specimens::cartoon(), specimens::confetti(), specimens::scene(100),
                             specimens::scene(10000)};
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
