#include "kinds/BuiltInKinds.h"

namespace stowpix {

const Kinds &builtInKinds()
{
    static const Kinds kinds(std::vector<const Kind *>{});
    return kinds;
}

} // namespace stowpix
