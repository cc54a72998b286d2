#pragma once

#include <string_view>

namespace stowpix::vehicle {

/// What a block is for, as its name tells. It decides how the block is drawn, and helps to predict it.
/// The compression model depends on it: a change here changes the format of codes.
enum class Family {
    Machine,
    Block,
    Slope,
    Corner,
    InnerCorner,
    Plate,
    Window,
    Frame,
    Cab,
    Wheel,
    Track,
    Wing,
    Fin,
    Rotor,
    Fan,
    Hover,
    Booster,
    Gun,
    Laser,
    Missile,
    Drill,
    Battery,
    Tank,
    Shield,
    Repair,
    Solar,
    Radar,
    Lamp,
    Anchor,
    Conveyor,
    Gyro,
};
constexpr int familyCount = int(Family::Gyro) + 1;

Family familyOf(std::string_view blockName);

/// Whether a name holds any of the words, which are separated by spaces.
bool mentions(std::string_view name, std::string_view words);

} // namespace stowpix::vehicle
