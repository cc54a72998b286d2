#include "base/Limits.h"
#include "kinds/vehicle/portrait/Shapes.h"
#include "kinds/vehicle/portrait/VehiclePortrait.h"
#include "support/Test.h"
#include "vehicle/Fixtures.h"

#include <QPainter>

using namespace stowpix;
using namespace stowpix::test;
using namespace stowpix::vehicle;

class PortraitTest : public QObject {
    Q_OBJECT

    /// A red block at the origin, and a blue one.
    static std::unique_ptr<Portrait> pairWith(const Cell &blue)
    {
        return portraitOf(
            {{partOf({}, "SPE_ColourBlock14_Red_111"), partOf({}, "SPE_ColourBlock06_Blue_111")}, {{0}, {1, blue}}});
    }

    static bool isRed(QRgb pixel) { return qRed(pixel) > 2 * qBlue(pixel); }
    static bool isBlue(QRgb pixel) { return qBlue(pixel) > 2 * qRed(pixel); }

    static QImage drawn(const Portrait &portrait, double turn = 0, double pixelRatio = 1)
    {
        QImage picture(QSize(120, 120) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        portrait.paint(painter, {10, 10, 100, 100}, {turn});
        return picture;
    }

    static QRect areaOf(const QImage &picture, bool (*isWanted)(QRgb))
    {
        QRect area;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (qAlpha(picture.pixel(x, y)) == 255 && isWanted(picture.pixel(x, y)))
                    area |= QRect(x, y, 1, 1);
            }
        }
        return area;
    }

private slots:
    void showsTheVehiclesRightOnTheLeftFromTheFront()
    {
        const QImage picture = drawn(*pairWith({2, 0, 0}), -42);
        QVERIFY(areaOf(picture, isBlue).isValid());
        QVERIFY(areaOf(picture, isBlue).right() < areaOf(picture, isRed).left());
    }

    void nearerBlocksHideFurtherOnes()
    {
        const auto portrait = pairWith({0, 0, 1});
        const QImage front = drawn(*portrait, -42), back = drawn(*portrait, 138);
        QVERIFY(areaOf(front, isBlue).height() > 2 * areaOf(front, isRed).height());
        QVERIFY(areaOf(back, isRed).height() > 2 * areaOf(back, isBlue).height());
    }

    void fillsItsAreaAtAnyTurnAndPixelRatio()
    {
        const auto portrait = pairWith({0, 3, 1});
        for (const double ratio : {1.0, 2.0}) {
            for (int turn = 0; turn < 360; turn += 50) {
                const QRectF covered = areaOf(drawn(*portrait, turn, ratio), [](QRgb) { return true; });
                QVERIFY(QRectF(10 * ratio, 10 * ratio, 100 * ratio, 100 * ratio).contains(covered));
                QVERIFY(covered.height() > 92 * ratio);
            }
        }
    }

    void everyStockBlockHasAShapeNearItsBox()
    {
        for (const StockBlock &block : stockBlocks()) {
            const Mesh mesh = shapeOf(partOf(block.id, {}));
            QVERIFY2(mesh.faces.size() >= 4, std::string(block.name()).c_str());
            const Extent bounds = mesh.bounds();
            for (const Axis axis : {X, Y, Z}) {
                const float slack = 1.5F + 0.2F * float(block.box.side(axis));
                QVERIFY2(bounds.low[axis] > float(block.box.low[axis]) - slack &&
                             bounds.high[axis] < float(block.box.high[axis]) + slack,
                         std::string(block.name()).c_str());
            }
        }
    }

    void drawsExtremes()
    {
        Vehicle heap{{partOf({}, "Mod_Red_999")}};
        heap.blocks.resize(most(Limit::Items));
        QVERIFY(areaOf(drawn(*portraitOf(heap)), isRed).width() > 60);
        QCOMPARE(pairWith({furthestCell, -furthestCell, 0})->picture({64, 1}, {}, 50).size(), QSize(64, 1));
    }
};

STOWPIX_TEST(PortraitTest)
#include "PortraitTest.moc"
