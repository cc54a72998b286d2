#pragma once

#include "base/Error.h"
#include "model/Creation.h"

#include <QStringList>

/// Any level's tiles, for writing in another format.
namespace stowpix::level {

struct ExportedMap {
    Node map; ///< A TMX element, unpacked.
    QStringList losses;
};

/// Every layer of tiles, with the tilesets. Tiled's own maps are translated instead.
Result<ExportedMap> exportLayers(const Creation &level);

struct ExportedGrid {
    Grid grid;
    QStringList losses;
};

/// The topmost visible tile of each cell. The ways of turning a tile that are not in `keptFlags` are taken off.
Result<ExportedGrid> exportGrid(const Creation &level, quint32 keptFlags);

/// Refuses a grid, by the first such cell, if it has a tile numbered above `highest`. Tiles count from 0 here.
Status requireTilesUpTo(const Grid &grid, quint32 highest);

} // namespace stowpix::level
