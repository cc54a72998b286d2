#pragma once

#include "kinds/vehicle/BlockTable.h"

#include <QRgb>

namespace stowpix::vehicle {

/// A corporation's colours, without alpha.
struct Livery {
    QRgb body = 0;
    QRgb trim = 0;
    QRgb glow = 0;
    QRgb backdrop = 0; ///< What sets off a vehicle made mostly of its blocks.
};

Livery liveryOf(Corporation corporation);

/// A block's corporation's colours, unless its name gives it a colour.
Livery liveryOf(std::string_view blockName);

} // namespace stowpix::vehicle
