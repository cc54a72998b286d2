#pragma once

#include "model/Kind.h"

namespace stowpix::dog {

/// Dogs from Wobbledogs.
const Kind &kind();

} // namespace stowpix::dog
