#pragma once

#include "kinds/vehicle/Vehicle.h"
#include "model/Portrait.h"

namespace stowpix::vehicle {

/// A shaded isometric model that turns. It draws no text, so it needs no GUI application.
std::unique_ptr<Portrait> portraitOf(const Vehicle &vehicle);

} // namespace stowpix::vehicle
