#include "card/Specimens.h"
#include "pixels/LowBits.h"
#include "support/Test.h"

#include <QColorSpace>

#include <numeric>

using namespace stowpix;
using namespace stowpix::specimens;

class CardTest : public QObject {
    Q_OBJECT

    NoiseKind m_kind;
    const Kinds m_kinds{{&m_kind}};

    Card cardOf(int bytes, const CardOptions &options = {})
    {
        return makeCard(m_kinds, m_kind.make(bytes), options).value();
    }

    Result<Creation> readFile(const QByteArray &bytes, Covers covers = Covers::Skip)
    {
        Input input(bytes);
        return readExactLayer(m_kinds, input, covers);
    }

    static double psnr(const QImage &a, const QImage &b)
    {
        const auto square = [](int x, int y) { return qint64(x - y) * (x - y); };
        const qint64 sum = std::transform_reduce(a.constBits(), a.constBits() + a.sizeInBytes(), b.constBits(),
                                                 qint64(0), std::plus(), square);
        return 10 * std::log10(255.0 * 255 * 3 * a.width() * a.height() / double(sum));
    }

    static bool isNear(const QColor &a, const QColor &b)
    {
        return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 50;
    }

    /// A PNG with one more chunk after its header.
    static QByteArray withChunk(QByteArray png, const char *hex) { return png.insert(33, QByteArray::fromHex(hex)); }

    QColor shownColour(const QImage &cover) { return cardOf(10, {cover}).picture.pixelColor(500, 300); }

private slots:
    void cleanup() { m_kind.game.clear(); }

    void exactLayerComesThroughLosslessFormats()
    {
        const Card card = cardOf(300);
        QCOMPARE(QImage::fromData(card.png), card.picture);
        const QImage premultiplied = card.picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (const QByteArray &file :
             {card.png, card.png + "appended by a site", encodePicture(card.picture, "bmp"),
              encodePicture(card.picture, "webp", 100), encodePicture(premultiplied, "png", 90)}) {
            const auto read = readFile(file);
            VERIFY_OK(read);
            QCOMPARE(read->id(), m_kind.make(300).id());
            QCOMPARE(read->name, u"Biscuit"_s);
        }
    }

    void gammaChunkChangesNoLayer()
    {
        const Card card = cardOf(300);
        const QByteArray png = withChunk(card.png, "00000004 67414d41 000186a0 31e8965f"); // A gamma of 1.
        const QImage picture = decodePicture(png).value();
        QVERIFY(picture.colorSpace().isValid());
        VERIFY_OK(readFile(png));
        VERIFY_OK(readSturdyLayers(m_kinds, picture, Covers::Skip));
    }

    void smallFileOfAHugePictureIsRefused()
    {
        QByteArray png = cardOf(10).png;
        png.replace(16, 8, QByteArray::fromHex("0000c350 0000c350"));
        QCOMPARE(readFile(png).error().cause, Error::TooLarge);
    }

    void troubleIsNamed()
    {
        const Card card = cardOf(300);
        for (const int size : {60, 100'000})
            VERIFY_REFUSED(readFile(card.png.left(size)), u"cut short"_s);
        VERIFY_REFUSED(readFile(encodePicture(paintedOver(card.picture, {100, 0, 99, 1}, Qt::red), "bmp")),
                       u"damaged"_s);
        for (const QByteArray &file : {QByteArray(), QByteArray("words"), encodePicture(scene(1, {2, 2}), "png")})
            QCOMPARE(readFile(file).error().cause, Error::Unrecognised);
    }

    void hidingCostsAtMost40Decibels()
    {
        const QImage cover = scene(3000);
        for (const auto &[bytes, least] : {std::pair(64, 43.0), {1024, 40.0}, {11'000, 40.0}}) {
            const Card card = cardOf(bytes, {cover}), bare = cardOf(bytes, {.cover = cover, .pictureOnly = true});
            QVERIFY(card.isSturdy);
            QCOMPARE_GE(psnr(card.picture, bare.picture), least);
        }
    }

    void pictureOnlyHoldsNothingNotEvenWhatItsCoverHeld()
    {
        QImage cover = scene(10, cardWindowShape().toSize());
        writeLowBits(cover, RowOrder::TopDown, 0, QByteArray(10'000, '\xff'));
        cover.setText(u"Place"_s, u"my home"_s);
        const Card bare = cardOf(100, {.cover = cover, .pictureOnly = true});
        const QByteArray lowBits = readLowBits(bare.picture, RowOrder::TopDown, 0, lowBitRoom(bare.picture.size()));
        QCOMPARE(lowBits.count('\0'), lowBits.size());
        QVERIFY(!bare.png.contains("my home") && bare.picture.textKeys().isEmpty());
        QCOMPARE(readSturdyLayers(m_kinds, bare.picture, Covers::Skip).error().cause, Error::Unrecognised);
    }

    void largeCreationIsSentAsAFile()
    {
        const Card card = cardOf(100'000);
        QVERIFY(!card.isSturdy);
        QCOMPARE(card.picture.size(), QSize(1024, 1024));
        VERIFY_REFUSED(readSturdyLayers(m_kinds, resaved(card.picture, "jpeg", 80), Covers::Skip), u"as a file"_s);
    }

    void cardGrowsToHoldTheGameLayer()
    {
        m_kind.game = QByteArray(lowBitRoom({1024, 1024}) - 200, 'T');
        const Card card = cardOf(100);
        QVERIFY(card.hasGameLayer && card.isSturdy);
        QCOMPARE_GT(card.picture.width(), 1024);
        QCOMPARE(readLowBits(card.picture, RowOrder::BottomUp, 0, m_kind.game.size()), m_kind.game);
    }

    void coverIsFramedAndKept()
    {
        const QImage cover = paintedOver(cartoon(), {0, 0, 200, 200}, Qt::red);
        const Card card = cardOf(100, {cover, QRectF(-50, -50, 240, 240)});
        const QImage copy = resaved(resized(card.picture, 600), "jpeg", 85);
        for (const QByteArray &kept : {readFile(card.png, Covers::Keep).value().cover,
                                       readSturdyLayers(m_kinds, copy, Covers::Keep).value().front().cover}) {
            const QImage picture = QImage::fromData(kept);
            QVERIFY(isNear(picture.pixelColor(9, 9), Qt::red));
            QVERIFY(isNear(picture.pixelColor(picture.rect().bottomRight() - QPoint(9, 9)), Qt::red));
        }
        QVERIFY(readFile(card.png).value().cover.isEmpty());
        QVERIFY(readFile(cardOf(100).png, Covers::Keep).value().cover.isEmpty());
    }

    void anyPictureWillDoAsACover()
    {
        QImage clear(30, 30, QImage::Format_ARGB32), wide = scene(5, {3000, 1});
        clear.fill(Qt::transparent);
        wide.setColorSpace(QColorSpace::DisplayP3);
        for (const QImage &cover : {clear, wide, scene(1, {1, 1}), cartoon().convertToFormat(QImage::Format_Mono)})
            QVERIFY(cardOf(100, {cover, QRectF(0.2, 0.2, 0.1, 0.1)}).isSturdy);
    }

    void clearCoverShowsPaper()
    {
        QImage clear(30, 30, QImage::Format_ARGB32);
        clear.fill(qRgba(255, 0, 0, 0));
        QCOMPARE_GT(shownColour(clear).green(), 200);
    }

    void wideGamutCoverKeepsItsColours()
    {
        const QColor green(30, 200, 60);
        QImage cover(30, 30, QImage::Format_RGB32);
        cover.fill(green);
        cover.setColorSpace(QColorSpace::SRgb);
        cover.convertToColorSpace(QColorSpace::ProPhotoRgb);
        QVERIFY(!isNear(cover.pixelColor(0, 0), green));
        QVERIFY(isNear(shownColour(cover), green));
    }

    void sidewaysPhotoIsShownUpright()
    {
        Creation creation = m_kind.make(10);
        const QImage stored = paintedOver(resized(cartoon(), 300), {0, 0, 150, 200}, Qt::red);
        const QByteArray turnClockwise = // Exif orientation 6.
            QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        creation.cover = encodePicture(stored, "jpeg").insert(2, turnClockwise);
        const QImage card = makeCard(m_kinds, creation).value().picture;
        QVERIFY(isNear(card.pixelColor(900, 100), Qt::red));
        QVERIFY(isNear(card.pixelColor(100, 650), Qt::black));
    }

    void longNameIsShownToItsEnd()
    {
        const auto plateWith = [&](const QString &name) {
            return makeCard(m_kinds, m_kind.make(10, name), {.pictureOnly = true}).value().picture;
        };
        for (const int words : {3, 8, 20}) {
            const QString name = u"Harvester "_s.repeated(words);
            QVERIFY(plateWith(name + u"Mk 1"_s) != plateWith(name + u"Mk 2"_s));
        }
    }

    void namesStayOnThePlate()
    {
        const auto faceWith = [&](const QString &name) {
            return makeCard(m_kinds, m_kind.make(10, name), {.pictureOnly = true}).value().picture;
        };
        const QImage plain = faceWith(u"."_s);
        const auto outside = [](const QImage &card) { return paintedOver(card, {64, 728, 724, 128}, Qt::black); };
        for (const QString &name : {QString(longestName, u'W'), u"الكلب الصغير "_s.repeated(9), u"天空の城 🐶"_s,
                                    u'Z' + QString(200, QChar(0x30a))}) {
            const QImage card = faceWith(name);
            QVERIFY(card != plain);
            QCOMPARE(outside(card), outside(plain));
        }
    }
};

STOWPIX_TEST(CardTest)
#include "CardTest.moc"
