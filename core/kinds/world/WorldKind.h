#pragma once

#include "model/Kind.h"

namespace stowpix::world {

/// Saved games of days, objects, entries, inventory and stats.
const Kind &kind();

} // namespace stowpix::world
