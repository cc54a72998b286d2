#pragma once

#include "base/Error.h"
#include "model/Creation.h"

#include <QImage>

namespace stowpix::level {

constexpr int mostTileKinds = 64;

/// A Tiled map of `cells` that shows the picture with at most `tileKinds` kinds of tile, numbered from dark to light.
/// Clear parts become empty cells. The map notes each tile's colour, so its portrait needs no tileset.
/// The same picture always gives the same level, which has no name yet.
Result<Creation> fromPicture(const QImage &picture, QSize cells, int tileKinds);

} // namespace stowpix::level
