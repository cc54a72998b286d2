#pragma once

#include "base/Error.h"

#include <QImage>

namespace stowpix {

enum class Orientation {
    AsStored, ///< For hidden data, which follows the stored pixels.
    Upright,  ///< For photos: turned as the camera noted.
};

/// Decodes any picture format that Qt opens, known by its content, within the limit for pixels.
/// The result is `Format_RGB32` or `Format_ARGB32`, with the file's own colour values.
Result<QImage> decodePicture(const QByteArray &bytes, Orientation orientation = Orientation::AsStored);

/// `format` is Qt's name for it, such as "png" or "jpeg".
QByteArray encodePicture(const QImage &picture, const char *format, int quality = -1);

} // namespace stowpix
