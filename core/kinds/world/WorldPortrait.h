#pragma once

#include "model/Node.h"
#include "model/Portrait.h"

namespace stowpix::world {

/// A save has no looks, so it is shown as a floating island whose land follows from its name. Each object with a
/// position is a pin, with a trail through the days; the others are trees. There is a sun for each day, and a gem for
/// each thing in the last inventory.
std::unique_ptr<Portrait> makePortrait(const Node &save);

} // namespace stowpix::world
