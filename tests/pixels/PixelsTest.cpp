#include "base/Picture.h"
#include "pixels/LowBits.h"
#include "pixels/Png.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;

class PixelsTest : public QObject {
    Q_OBJECT

    static QImage noise(int width, int height)
    {
        QRandomGenerator random(width);
        QImage picture(width, height, QImage::Format_RGB32);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x)
                picture.setPixel(x, y, 0xff000000 | random.generate());
        }
        return picture;
    }

private slots:
    void bitsRunRedGreenBlueFromTheLowest()
    {
        QImage picture(2, 2, QImage::Format_RGB32);
        picture.fill(0xff101011);
        QVERIFY(writeLowBits(picture, RowOrder::BottomUp, 0, "T"));
        QCOMPARE(picture.pixel(0, 1), 0xff101011);
        QCOMPARE(picture.pixel(1, 1), 0xff101110);
        QCOMPARE(picture.pixel(0, 0), 0xff111011); // Its blue is spare.
    }

    void bytesComeBackFromAnyPlace()
    {
        for (const RowOrder order : {RowOrder::TopDown, RowOrder::BottomUp}) {
            for (int first = 0; first < 20; ++first) {
                QImage picture = noise(7, 9);
                const QByteArray bytes =
                    QByteArray("\xff\x80 any bytes at all, and more").left(lowBitRoom(picture.size(), first));
                QVERIFY(!writeLowBits(picture, order, first, bytes + 'x'));
                QVERIFY(writeLowBits(picture, order, first, bytes));
                QCOMPARE(readLowBits(picture, order, first, 1000), bytes);
            }
        }
        QCOMPARE(readLowBits(noise(2, 2), RowOrder::TopDown, 9, 1), QByteArray());
    }

    void qtReadsOurPng()
    {
        for (const QImage &picture : {noise(1, 1), noise(33, 17)})
            QCOMPARE(QImage::fromData(writePng(picture)), picture);
    }

    void topRowsAreReadFromAnyPng()
    {
        for (const auto format : {QImage::Format_RGB32, QImage::Format_ARGB32, QImage::Format_RGBA64}) {
            const QImage picture = noise(100, 100);
            const QByteArray png = encodePicture(picture.convertToFormat(format), "png");
            QCOMPARE(readPngTop(png.left(png.size() * 3 / 4), 201).value(), picture.copy(0, 0, 100, 3));
            QCOMPARE(readPngTop(png, 1 << 30).value(), picture);
        }
    }

    void badPngIsRefused()
    {
        QCOMPARE(readPngTop("words", 1).error().cause, Error::Unrecognised);
        const QByteArray png = writePng(noise(50, 50));
        for (const int size : {8, 20, 40, 60})
            VERIFY_REFUSED(readPngTop(png.left(size), 1), u"cut short"_s);
    }
};

STOWPIX_TEST(PixelsTest)
#include "PixelsTest.moc"
