#pragma once

#include "model/Kind.h"

namespace stowpix::level {

/// Tile maps, from editors such as Tiled, LDtk and Construct, and as plain grids.
const Kind &kind();

} // namespace stowpix::level
