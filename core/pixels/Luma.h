#pragma once

#include <QImage>

#include <algorithm>

namespace stowpix {

/// Brightness as JPEG and WebP reckon it (0.299 R + 0.587 G + 0.114 B), which they keep far better than colour.
/// Qt's own conversion to grey weighs the colours differently.
constexpr uchar lumaOf(QRgb colour)
{
    return quint16(77 * qRed(colour) + 150 * qGreen(colour) + 29 * qBlue(colour) + 128) >> 8;
}

/// The result is `Format_Grayscale8`.
QImage lumaOf(const QImage &picture);

/// Adds `change` to red, green and blue. They stop at 254, so that even values and changes give even values.
constexpr QRgb brightened(QRgb colour, int change)
{
    const auto changed = [change](int value) { return std::clamp(value + change, 0, 254); };
    return qRgb(changed(qRed(colour)), changed(qGreen(colour)), changed(qBlue(colour)));
}

} // namespace stowpix
