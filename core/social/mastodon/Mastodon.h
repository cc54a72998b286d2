#pragma once

#include "social/Network.h"

namespace stowpix::mastodon {

/// Mastodon, and servers that offer its API.
const Network *network();

} // namespace stowpix::mastodon
