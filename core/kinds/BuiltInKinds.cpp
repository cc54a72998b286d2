#include "kinds/BuiltInKinds.h"

#include "kinds/dog/DogKind.h"
#include "kinds/level/LevelKind.h"
#include "kinds/plot/PlotKind.h"
#include "kinds/vehicle/VehicleKind.h"
#include "kinds/world/WorldKind.h"

namespace stowpix {

const Kinds &builtInKinds()
{
    static const Kinds kinds(
        std::vector<const Kind *>{&dog::kind(), &vehicle::kind(), &level::kind(), &plot::kind(), &world::kind()});
    return kinds;
}

} // namespace stowpix
