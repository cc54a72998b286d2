#include "pixels/Luma.h"

namespace stowpix {

QImage lumaOf(const QImage &picture)
{
    const QImage colours =
        picture.format() == QImage::Format_ARGB32 ? picture : picture.convertToFormat(QImage::Format_RGB32);
    QImage luma(colours.size(), QImage::Format_Grayscale8);
    const int width = luma.width();
    for (int y = 0; y < luma.height(); ++y) {
        const auto *in = reinterpret_cast<const QRgb *>(colours.constScanLine(y));
        uchar *out = luma.scanLine(y);
        for (int x = 0; x < width; ++x)
            out[x] = lumaOf(in[x]);
    }
    return luma;
}

} // namespace stowpix
