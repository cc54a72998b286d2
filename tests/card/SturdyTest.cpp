#include "card/FrameFinder.h"
#include "card/Layout.h"
#include "card/Specimens.h"
#include "pixels/Luma.h"
#include "support/Test.h"

#include <map>

using namespace stowpix;
using namespace stowpix::specimens;

class SturdyTest : public QObject {
    Q_OBJECT

    NoiseKind m_kind;
    const Kinds m_kinds{{&m_kind}};
    std::map<int, QImage> m_cards;

    const QImage &cardOf(int bytes)
    {
        if (!m_cards.contains(bytes))
            m_cards[bytes] = makeCard(m_kinds, m_kind.make(bytes)).value().picture;
        return m_cards[bytes];
    }

    Result<std::vector<Creation>> read(const QImage &picture)
    {
        return readSturdyLayers(m_kinds, picture, Covers::Skip);
    }

    /// Sorted.
    QStringList idsIn(const QImage &picture)
    {
        QStringList ids;
        for (const Creation &creation : read(picture).value_or(std::vector<Creation>()))
            ids << creation.id();
        ids.sort();
        return ids;
    }

private slots:
    void survivesEveryMishap()
    {
        for (const Mishap &mishap : mishaps()) {
            const QStringList ids = idsIn(mishap.apply(cardOf(mishap.survivedBytes)));
            QVERIFY2(ids == QStringList(m_kind.make(mishap.survivedBytes).id()), mishap.name);
        }
    }

    void survivesOnBlackWhiteAndBusyCovers()
    {
        for (const QImage &cover : {cartoon(), confetti(), scene(10'000)}) {
            const QImage card = makeCard(m_kinds, m_kind.make(1024), {cover}).value().picture;
            VERIFY_OK(read(resaved(resized(card, 640), "webp", 75)));
            VERIFY_OK(read(screenshot({card}, 600, false)));
        }
    }

    void frameIsFoundToATwentiethOfAPixel()
    {
        for (const int side : {300, 479, 777, 1500}) {
            const auto frames = findFrames(lumaOf(resaved(resized(cardOf(128), side), "jpeg", 80)));
            QVERIFY(!frames.empty());
            const QRectF wanted = layout::frameOfCard(side);
            const QPointF error = frames.front().center() - wanted.center();
            QCOMPARE_LT(std::max(std::abs(error.x()), std::abs(error.y())), 0.05);
            QCOMPARE_LT(std::abs(frames.front().width() - wanted.width()), 0.1);
        }
    }

    void everyCardInAScreenshotIsRead()
    {
        QStringList wanted{m_kind.make(128).id(), m_kind.make(512).id(), m_kind.make(1024).id()};
        wanted.sort();
        for (const bool isDark : {false, true})
            QCOMPARE(idsIn(screenshot({cardOf(128), cardOf(512), cardOf(1024)}, 500, isDark)), wanted);
    }

    void everyCardInAGalleryIsRead()
    {
        QImage gallery(1920, 900, QImage::Format_RGB32); // It cuts the third row short.
        gallery.fill(0xff202020);
        QPainter painter(&gallery);
        for (int i = 0; i < 18; ++i)
            painter.drawImage(20 + i % 6 * 310, 20 + i / 6 * 330, resized(cardOf(128), 300));
        painter.end();
        QCOMPARE(idsIn(gallery), QStringList(18, m_kind.make(128).id()));
    }

    void cardShownOnACoverIsNotTakenForTheCard()
    {
        QImage cover(1400, 1024, QImage::Format_RGB32);
        cover.fill(Qt::black);
        QPainter(&cover).drawImage(100, 0, cardOf(128));
        const QImage card = makeCard(m_kinds, m_kind.make(70), {cover}).value().picture;
        QCOMPARE(idsIn(resaved(card, "jpeg", 85)), QStringList(m_kind.make(70).id()));
    }

    void ruinedCardGetsAdvice()
    {
        for (const QImage &ruin : {resaved(resized(cardOf(4096), 220), "jpeg", 70), resaved(cardOf(4096), "jpeg", 12)})
            VERIFY_REFUSED(read(ruin), u"full-size picture"_s);
    }

    void ordinaryPicturesHoldNothing()
    {
        QImage grid(900, 900, QImage::Format_RGB32);
        grid.fill(Qt::black);
        QPainter painter(&grid);
        painter.setPen(QPen(Qt::white, 2));
        for (int inset = 1; inset < 400; inset += 7)
            painter.drawRect(grid.rect().adjusted(inset, inset, -inset, -inset));
        painter.end();
        QVERIFY(!findFrames(lumaOf(grid)).empty());
        QImage clear(500, 500, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        for (const QImage &picture : {grid, clear, scene(5000), cartoon(), scene(1, {1, 1}), QImage()})
            QCOMPARE(read(picture).error().cause, Error::Unrecognised);
    }
};

STOWPIX_TEST(SturdyTest)
#include "SturdyTest.moc"
