#pragma once

#include "kinds/level/Scene.h"
#include "model/Description.h"

namespace stowpix::level {

Description summaryOf(const Scene &scene);

/// Its layers, tilesets and the files that it names.
std::vector<Fact> detailsOf(const Scene &scene);

/// The places in `Scene::groups` that the portrait draws, which are the layers that a player can hide.
std::vector<int> shownGroups(const Scene &scene);

} // namespace stowpix::level
