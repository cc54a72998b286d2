#pragma once

#include "base/Error.h"

#include <QImage>

namespace stowpix {

/// An opaque PNG with no metadata, written several times faster than Qt does. The picture is `Format_RGB32`.
QByteArray writePng(const QImage &picture);

/// The top of a PNG as `Format_RGB32`: the fewest whole rows that hold `pixels` pixels, or all the rows that it has.
/// Only those are inflated. `Unrecognised` if the bytes are no PNG, or an interlaced one, which has no first rows.
Result<QImage> readPngTop(QByteArrayView bytes, qint64 pixels);

} // namespace stowpix
