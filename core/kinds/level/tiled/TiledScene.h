#pragma once

#include "kinds/level/NamedFiles.h"
#include "kinds/level/Scene.h"

namespace stowpix::level {

/// `map` is a TMX element with every layer unpacked.
Scene sceneOfTmx(const Node &map, NamedFiles &files);

/// A new map that holds grids of one size, for levels from elsewhere. Their tiles are those of `sheets`.
Node newTmx(const Lattice &lattice, const std::vector<Sheet> &sheets, const std::vector<Node> &namedGrids);

} // namespace stowpix::level
