#pragma once

#include "kinds/dog/Traits.h"
#include "kinds/dog/portrait/Sculpture.h"

namespace stowpix::dog {

/// Degrees by which a figure is turned for its usual, three-quarter view.
constexpr float usualPose = -29;

/// A dog standing on the ground, facing +x and looking round at the viewer of the usual pose.
Sculpture figureOf(const Traits &dog);

/// A plain grey dog under a question mark, for genes whose meaning is not known.
Sculpture unknownFigure();

} // namespace stowpix::dog
