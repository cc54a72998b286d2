#pragma once

#include "kinds/dog/Record.h"
#include "model/Portrait.h"

namespace stowpix::dog {

/// The dog drawn from its genes.
std::unique_ptr<Portrait> makePortrait(const Record &record);

} // namespace stowpix::dog
