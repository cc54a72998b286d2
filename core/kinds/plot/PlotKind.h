#pragma once

#include "model/Kind.h"

namespace stowpix::plot {

/// Plots of placed items, from sandbox and tycoon games.
const Kind &kind();

} // namespace stowpix::plot
