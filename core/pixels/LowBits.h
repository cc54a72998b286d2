#pragma once

#include <QImage>

// Bytes in the lowest bits of a picture: red, green, then blue of each pixel, the lowest bit of each byte first.
// Pixels are counted left to right, row by row. Pictures are `Format_RGB32` or `Format_ARGB32`.

namespace stowpix {

enum class RowOrder { TopDown, BottomUp };

/// How many pixels hold this many bytes.
constexpr qint64 pixelsForLowBits(qint64 bytes)
{
    return (8 * bytes + 2) / 3;
}

/// How many bytes fit from `firstPixel` to the end of the picture.
qint64 lowBitRoom(QSize size, qint64 firstPixel = 0);

/// Gives fewer than `count` bytes if the picture ends first.
QByteArray readLowBits(const QImage &picture, RowOrder order, qint64 firstPixel, qint64 count);

/// False, with nothing changed, if the bytes do not fit. Spare channels of the last pixel are left alone.
bool writeLowBits(QImage &picture, RowOrder order, qint64 firstPixel, QByteArrayView bytes);

} // namespace stowpix
