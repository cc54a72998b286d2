#include "base/Picture.h"
#include "support/Test.h"

using namespace stowpix;

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void refusesASmallFileOfHugeSize() { VERIFY_REFUSED(decodePicture("P6 9000 9000 255\nabc"), u"64 megapixels"); }

    void tellsACutPictureFromOtherBytes()
    {
        QImage picture(40, 40, QImage::Format_RGB32);
        picture.fill(Qt::red);
        VERIFY_REFUSED(decodePicture(encodePicture(picture, "png").chopped(30)), u"cut short");
        QCOMPARE(decodePicture("\x01\x02\x03").error().cause, Error::Unrecognised);
    }

    void keepsTheColourOfClearPixels()
    {
        QImage picture(1, 1, QImage::Format_ARGB32);
        picture.fill(qRgba(1, 2, 3, 0));
        QCOMPARE(decodePicture(encodePicture(picture, "png"))->pixel(0, 0), qRgba(1, 2, 3, 0));
    }
};

STOWPIX_TEST(PictureTest)
#include "PictureTest.moc"
