#pragma once

#include "model/Node.h"
#include "model/Portrait.h"

namespace stowpix::plot {

/// The heights at which items stand, lowest first, if there are a few: the layers that can be hidden.
std::vector<double> storeysOf(const std::vector<Node> &items);

/// A plan of the plot on its lawn, with x to the right and z downwards.
std::unique_ptr<Portrait> makePortrait(const std::vector<Node> &items);

} // namespace stowpix::plot
