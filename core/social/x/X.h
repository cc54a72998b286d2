#pragma once

#include "social/Network.h"

namespace stowpix::x {

/// X, whose API is paid for: the player posts by hand, on a page that Stowpix fills in.
const Network *network();

} // namespace stowpix::x
