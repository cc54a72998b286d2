#include "fuzz/Targets.h"

#include "base/Picture.h"
#include "card/Card.h"
#include "card/ExactLayer.h"
#include "code/Code.h"
#include "code/Envelope.h"
#include "exchange/Reader.h"
#include "exchange/Writer.h"
#include "fuzz/Exercise.h"
#include "kinds/BuiltInKinds.h"
#include "kinds/dog/Record.h"
#include "model/FlatTree.h"
#include "model/Json.h"
#include "pixels/LowBits.h"
#include "pixels/Png.h"
#include "social/bluesky/Records.h"
#include "social/mastodon/Statuses.h"
#include "support/Paths.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QPainter>

#include <algorithm>

// Checksums, ciphers and picture formats would stop nearly every mutation. So a target also takes its bytes as what
// lies inside those, and wraps them properly itself.

namespace stowpix::fuzz {
namespace {

constexpr qsizetype longestSampleFile = 32'000, mostSeeds = 60, longestAbuse = 64;
constexpr size_t mostExercised = 3;

void exerciseFirst(const std::vector<Finding> &findings, const Source &source = {})
{
    for (size_t i = 0; i < std::min(findings.size(), mostExercised); ++i) {
        if (findings[i])
            exercise(*findings[i], source);
        else
            require(!findings[i].error().message.isEmpty(), u"A refusal gives no cause"_s);
    }
}

void readAs(const QString &name, const QByteArray &bytes, const Companions &companions = {})
{
    const Format *format = builtInKinds().format(name);
    Input input(bytes);
    format->recognise(input);
    exerciseFirst(readBytes(builtInKinds(), bytes, {}, {format, companions}), {true, companions});
}

Target formatTarget(const QStringList &names)
{
    const auto run = [names](const QByteArray &bytes) {
        for (const QString &name : names)
            readAs(name, bytes);
    };
    const auto seeds = [names](const Creation &creation) {
        QByteArrayList files;
        for (const QString &name : names) {
            if (const Result<GameFile> file = writeAs(creation, *builtInKinds().format(name)))
                files << file->bytes;
        }
        return files;
    };
    return {run, seeds};
}

Target operator+(const Target &a, const Target &b)
{
    return {[=](const QByteArray &bytes) { a.run(bytes), b.run(bytes); },
            [=](const Creation &creation) { return a.seeds(creation) + b.seeds(creation); }};
}

QByteArray pictureHiding(const QByteArray &bytes, RowOrder order)
{
    constexpr int width = 64;
    QImage picture(width, int(pixelsForLowBits(bytes.size()) / width + 1), QImage::Format_RGB32);
    picture.fill(Qt::gray);
    writeLowBits(picture, order, 0, bytes);
    return writePng(picture);
}

const auto noSeeds = [](const Creation &) { return QByteArrayList(); };

Target dogRecords()
{
    return {[](const QByteArray &text) { readAs(u"wobbledogs"_s, dog::scramble(QString::fromUtf8(text)).toUtf8()); },
            [](const Creation &creation) {
                return creation.kind->name() == u"dog" ? QByteArrayList{dog::Record::of(creation).text().toUtf8()}
                                                       : QByteArrayList();
            }};
}

/// The first byte is the width.
Target mapPixels()
{
    const auto run = [](const QByteArray &bytes) {
        const int width = bytes.isEmpty() ? 1 : uchar(bytes[0]) % 8 + 1;
        const QImage picture(reinterpret_cast<const uchar *>(bytes.constData()), width, int(bytes.size() / 4 / width),
                             QImage::Format_RGBA8888);
        if (!picture.isNull())
            readAs(u"pixel-map"_s, encodePicture(picture, "png"));
    };
    return {run, noSeeds};
}

/// A datastore string, a zero, and the schema that it is read with.
Target schemas()
{
    const auto run = [](const QByteArray &bytes) {
        if (const qsizetype zero = bytes.indexOf('\0'); zero >= 0)
            readAs(u"datastore"_s, bytes.first(zero), {{u"schema"_s, bytes.sliced(zero + 1)}});
    };
    const auto seeds = [](const Creation &creation) {
        QByteArrayList strings = formatTarget({u"datastore"_s}).seeds(creation);
        for (QByteArray &string : strings)
            string += '\0' + test::contentOf(test::sourcePath(u"resources/plot/schema.json"_s));
        return strings;
    };
    return {run, seeds};
}

/// What a snapshot hides, and the JSON in that, which is what a .tdc file holds.
Target snapshotPayloads()
{
    const auto run = [](const QByteArray &bytes) {
        readAs(u"snapshot"_s, bytes);
        readAs(u"snapshot"_s, pictureHiding(bytes, RowOrder::BottomUp));
    };
    const auto seeds = [](const Creation &creation) {
        const QByteArray bits = creation.kind->gameLayer(creation).value_or(QByteArray());
        if (bits.isEmpty())
            return QByteArrayList();
        const Finding snapshot = readBytes(builtInKinds(), pictureHiding(bits, RowOrder::BottomUp), {}).front();
        return QByteArrayList{bits, writeJson(*snapshot.value().content)};
    };
    return {run, seeds};
}

/// Any text, through the whole pipeline.
Target texts()
{
    return {[](const QByteArray &text) { exerciseFirst(readBytes(builtInKinds(), text, {})); },
            [](const Creation &creation) {
                const Codes codes = makeCodes(builtInKinds(), creation).value();
                return QByteArrayList{"> try " + codes.link().toUtf8() + "!", codes.dense.toUtf8()};
            }};
}

Target envelopeBodies()
{
    return {[](const QByteArray &body) { exerciseFirst({unseal(builtInKinds(), envelopeOf(body))}); },
            [](const Creation &creation) {
                return QByteArrayList{bodyOf(seal(creation, Effort::Shortest).value()).value()};
            }};
}

/// The numbers of a kind and of its format, then a flat tree: what a packed body holds.
Target flatTrees()
{
    const auto run = [](const QByteArray &bytes) {
        const Kind *kind = bytes.size() > 2 ? builtInKinds().numbered(uchar(bytes[0])) : nullptr;
        if (!kind || uchar(bytes[1]) >= kind->formats().size())
            return;
        if (Result<Node> tree = unflatten(bytes.sliced(2))) {
            const Creation forged{kind, kind->formats()[bytes[1]], {}, std::make_shared<const Node>(*std::move(tree))};
            if (kind->check(forged))
                exercise(forged);
        }
    };
    const auto seeds = [](const Creation &creation) {
        const std::vector<const Format *> formats = creation.kind->formats();
        const auto format = std::find(formats.begin(), formats.end(), creation.format) - formats.begin();
        return QByteArrayList{QByteArray(1, char(creation.kind->info().number)) + char(format) +
                              flatten(*creation.content)};
    };
    return {run, seeds};
}

Target exactLayers()
{
    const auto run = [](const QByteArray &bytes) {
        readPngTop(bytes, 1000);
        exerciseFirst(readBytes(builtInKinds(), pictureHiding(bytes, RowOrder::TopDown), {}));
    };
    const auto seeds = [](const Creation &creation) {
        const QByteArray layer = exactLayerBytes({seal(creation, Effort::Quickest).value()});
        return QByteArrayList{layer, pictureHiding(layer, RowOrder::TopDown)};
    };
    return {run, seeds};
}

/// A real card is too large an input, so the bytes say how to abuse one: its new size, its crop, then blots.
Target sturdyLayers()
{
    const auto run = [](const QByteArray &bytes) {
        if (bytes.size() > longestAbuse)
            return;
        static const Creation creation = readPath(builtInKinds(), ownFiles().front()).front().value();
        static const QImage card = makeCard(builtInKinds(), creation).value().picture;
        qsizetype at = 0;
        const auto next = [&] { return at < bytes.size() ? int(uchar(bytes[at++])) : 0; };
        const auto nextArea = [&] { return QMargins{next(), next(), next(), next()}; };
        QImage picture = card.scaled(QSize{512 - 2 * next(), 512 - 2 * next()});
        picture = picture.copy(picture.rect() + QMargins(8, 8, 8, 8) - nextArea());
        if (picture.isNull())
            return;
        for (QPainter painter(&picture); at < bytes.size();)
            painter.fillRect(picture.rect() - 2 * nextArea(), QColor::fromHsl(0, 0, next()));
        for (const Creation &found :
             readSturdyLayers(builtInKinds(), picture, Covers::Keep).value_or(std::vector<Creation>()))
            require(found.id() == creation.id(), u"A card gives another creation"_s);
    };
    return {run, noSeeds};
}

Target posts()
{
    const auto run = [](const QByteArray &bytes) {
        const QJsonValue json = QJsonDocument::fromJson(bytes).object();
        const QUrl server(u"https://social.example"_s);
        bluesky::postsInView(json, bytes.size() % 2 == 0);
        mastodon::postInStatus(json, server);
        mastodon::postInNote(json, server);
    };
    return {run, noSeeds};
}

} // namespace

const std::map<QString, Target> &targets()
{
    static const std::map<QString, Target> all{
        {u"dogs"_s, formatTarget({u"wobbledogs"_s}) + dogRecords()},
        {u"tiled"_s, formatTarget({u"tmx"_s, u"tmj"_s})},
        {u"editors"_s, formatTarget({u"ldtk"_s, u"construct"_s})},
        {u"grids"_s, formatTarget({u"csv"_s, u"text"_s, u"tweet-tiles"_s}) + mapPixels()},
        {u"saves"_s, formatTarget({u"plot"_s, u"datastore"_s, u"world"_s}) + schemas()},
        {u"vehicles"_s, formatTarget({u"rawtech"_s}) + snapshotPayloads()},
        {u"codes"_s, texts() + envelopeBodies()},
        {u"trees"_s, flatTrees()},
        {u"cards"_s, exactLayers() + sturdyLayers()},
        {u"posts"_s, posts()},
    };
    return all;
}

QByteArrayList seedsOf(const Target &target, const QStringList &paths)
{
    QByteArrayList seeds;
    for (const QString &path : paths) {
        if (QFileInfo(path).size() > longestSampleFile)
            continue;
        if (const Finding first = readPath(builtInKinds(), path).front())
            seeds << target.seeds(*first);
    }
    // Short inputs run faster, and a mutation is likelier to hit what matters in them.
    std::ranges::stable_sort(seeds, {}, &QByteArray::size);
    return seeds.mid(0, mostSeeds);
}

QStringList ownFiles()
{
    return test::sampleFiles() + filesUnder(test::sourcePath(u"tests/level/files"_s));
}

} // namespace stowpix::fuzz
