#include "kinds/vehicle/Family.h"

#include <algorithm>
#include <utility>

namespace stowpix::vehicle {

Family familyOf(std::string_view blockName)
{
    using enum Family;
    // The first rule that fits decides.
    static constexpr std::pair<std::string_view, Family> rules[] = {
        {"Circuits Control_ Deli Gauge Hat Character", Machine},
        {"Plate_Cab PlateCab Armour_Cab ArmourPlate Armour_Plate Bullbar Shield_Flat Shield_Edge Shield_Corner", Plate},
        {"Bracket Girder Chassis Pylon Air_Rig Joint TowSet TowRing Bumper Skid", Frame},
        {"Window", Window},
        {"CornerInt InsideCorner CornerInside Corner_Int", InnerCorner},
        {"Corner", Corner},
        {"Laser PlasmaCutter PlasmaTeeth _Plasma_ Tesla ZeroPoint", Laser},
        {"Edge Block_Half BlockHalf ArmouredBlock Streamline Ramp Bonnet Plough Scoop WheelArch", Slope},
        {"Block Wall Floor Platform FootBoard", Block},
        {"Cab Cockpit AI_ AIModule", Cab},
        {"Wheel", Wheel},
        {"Track", Track},
        {"Tail Fin Wing_Tip Wing_Tiny", Fin},
        {"Wing Spoiler AirBrake", Wing},
        {"Fan Gyroprop Enclosed", Fan},
        {"Rotor Prop", Rotor},
        {"Booster Jet IonDrive Thruster Steering MotionEngine", Booster},
        {"Hover AntiGravity", Hover},
        {"Missile Mortar Launcher Bomb Flares Grenade", Missile},
        {"Gun gun Cannon SMG Bertha Turret Thrower Catapult", Gun},
        {"Drill Spike Lance Knife Saw saw Hammer Bore Flail", Drill},
        {"Battery", Battery},
        {"Fuel Silo Balloon", Tank},
        {"Shield", Shield},
        {"Repair", Repair},
        {"Solar", Solar},
        {"Radar Charger Receiver Collector Tractor Magnet", Radar},
        {"Light", Lamp},
        {"Anchor", Anchor},
        {"Conveyor Filter", Conveyor},
        {"Gyro", Gyro},
    };
    const auto rule = std::find_if(std::begin(rules), std::end(rules),
                                   [&](const auto &each) { return mentions(blockName, each.first); });
    return rule == std::end(rules) ? Machine : rule->second;
}

bool mentions(std::string_view name, std::string_view words)
{
    for (size_t start = 0; start < words.size();) {
        const size_t end = std::min(words.find(' ', start), words.size());
        if (name.find(words.substr(start, end - start)) != std::string_view::npos)
            return true;
        start = end + 1;
    }
    return false;
}

} // namespace stowpix::vehicle
