#pragma once

#include "code/ContentModel.h"

namespace stowpix::vehicle {

/// Codes a vehicle block by block, in order, as if watching it being built.
const ContentModel &vehicleModel();

} // namespace stowpix::vehicle
