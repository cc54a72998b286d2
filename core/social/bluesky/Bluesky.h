#pragma once

#include "social/Network.h"

namespace stowpix::bluesky {

/// Bluesky, and any other server of the AT Protocol.
const Network *network();

} // namespace stowpix::bluesky
