#pragma once

#include "model/Format.h"

namespace stowpix::vehicle {

/// The text format of the community's mods: blueprints, alone or among other text, and the records and lists that
/// hold them.
const Format &rawTechFormat();

/// Whether these blocks mean the same to the mods' reader, which splits at every '|' and drops every backslash.
bool fitsBlueprint(const Node &blocks);

} // namespace stowpix::vehicle
