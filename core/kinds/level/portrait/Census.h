#pragma once

#include "kinds/level/Scene.h"

#include <span>

namespace stowpix::level {

/// How the tiles of a layer are used, which is all there is to tell ground from wall from coin without a tileset.
/// A large layer is sampled.
struct Census {
    struct Tile {
        quint32 number = 0;
        int count = 0;
        int runsAcross = 0, runsDown = 0; ///< How often it is next to itself.
        int material = 0;                 ///< Its place in `materials`.

        /// Whether it covers areas, as ground and thick walls do.
        bool isFill() const { return count >= 12 && 2 * std::min(runsAcross, runsDown) > count; }
    };

    /// Tiles that belong together, such as the pieces of a tree or a pond with its banks.
    struct Material {
        int count = 0;
        int joins = 0;      ///< Pairs of its cells that touch.
        int neighbour = -1; ///< The larger material that it touches most, if any.
    };

    /// `mergesTiles` is false where every tile has a meaning of its own.
    Census(std::span<const Grid *const> grids, bool mergesTiles);

    std::vector<Tile> tiles;
    std::vector<Material> materials; ///< The largest first.
    qint64 cells = 0, filled = 0;
};

} // namespace stowpix::level
