#pragma once

#include "kinds/vehicle/Vehicle.h"
#include "model/Description.h"

namespace stowpix::vehicle {

Description describeVehicle(const Node &content);

/// The parts list, by corporation and commonest first, then the settings of blocks.
std::vector<Fact> vehicleDetails(const Node &content);

} // namespace stowpix::vehicle
