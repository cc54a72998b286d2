#pragma once

#include "model/Kinds.h"

namespace stowpix {

/// Only the programs and the tests call this; everything else is handed the result.
const Kinds &builtInKinds();

} // namespace stowpix
