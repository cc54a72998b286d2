#pragma once

#include "kinds/level/Scene.h"

namespace stowpix::level {

/// A project's worlds, each level a room, or a single level.
Scene sceneOfLdtk(const Node &project);

/// A Construct 3 layout whose tilemaps are all unpacked.
Scene sceneOfLayout(const Node &layout);

} // namespace stowpix::level
