#include "pixels/LowBits.h"

#include <algorithm>
#include <span>

namespace stowpix {
namespace {

/// Calls `visit(pixel)` for `count` pixels. `Pixel` is `QRgb` or `const QRgb`.
template <typename Pixel, typename Image, typename Visit>
void visitPixels(Image &picture, RowOrder order, qint64 first, qint64 count, Visit visit)
{
    const int width = picture.width();
    for (const qint64 end = first + count; first < end;) {
        const int row = int(first / width), column = int(first % width);
        auto *line = picture.scanLine(order == RowOrder::TopDown ? row : picture.height() - 1 - row);
        const qint64 run = std::min<qint64>(width - column, end - first);
        for (Pixel &pixel : std::span(reinterpret_cast<Pixel *>(line) + column, run))
            visit(pixel);
        first += run;
    }
}

} // namespace

qint64 lowBitRoom(QSize size, qint64 firstPixel)
{
    return std::max<qint64>(0, 3 * (qint64(size.width()) * size.height() - firstPixel) / 8);
}

QByteArray readLowBits(const QImage &picture, RowOrder order, qint64 firstPixel, qint64 count)
{
    QByteArray bytes(std::clamp<qint64>(count, 0, lowBitRoom(picture.size(), firstPixel)), Qt::Uninitialized);
    char *next = bytes.data();
    unsigned held = 0, heldCount = 0;
    visitPixels<const QRgb>(picture, order, firstPixel, pixelsForLowBits(bytes.size()), [&](QRgb pixel) {
        held |= ((pixel >> 16 & 1) | (pixel >> 7 & 2) | (pixel << 2 & 4)) << heldCount;
        heldCount += 3;
        if (heldCount >= 8) {
            *next++ = char(held);
            held >>= 8;
            heldCount -= 8;
        }
    });
    return bytes;
}

bool writeLowBits(QImage &picture, RowOrder order, qint64 firstPixel, QByteArrayView bytes)
{
    if (bytes.size() > lowBitRoom(picture.size(), firstPixel))
        return false;
    qint64 bit = 0;
    visitPixels<QRgb>(picture, order, firstPixel, pixelsForLowBits(bytes.size()), [&](QRgb &pixel) {
        for (int shift = 16; shift >= 0 && bit < 8 * bytes.size(); shift -= 8, ++bit)
            pixel = (pixel & ~(1U << shift)) | (uchar(bytes[bit / 8]) >> bit % 8 & 1U) << shift;
    });
    return true;
}

} // namespace stowpix
