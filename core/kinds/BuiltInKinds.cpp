#include "kinds/BuiltInKinds.h"

#include "kinds/level/LevelKind.h"

namespace stowpix {

const Kinds &builtInKinds()
{
    static const Kinds kinds(std::vector<const Kind *>{&level::kind()});
    return kinds;
}

} // namespace stowpix
