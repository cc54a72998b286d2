#pragma once

#include "kinds/vehicle/Vehicle.h"
#include "kinds/vehicle/portrait/Mesh.h"

namespace stowpix::vehicle {

/// A part in our own style, unrotated, around the centre of its origin cell.
Mesh shapeOf(const Part &part);

/// A bare box, for vehicles too large to show more.
Mesh plainShapeOf(const Box &box, QRgb colour);

} // namespace stowpix::vehicle
