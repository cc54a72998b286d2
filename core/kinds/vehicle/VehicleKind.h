#pragma once

#include "model/Kind.h"

namespace stowpix::vehicle {

/// TerraTech's vehicles.
const Kind &kind();

} // namespace stowpix::vehicle
