#pragma once

#include "kinds/vehicle/Geometry.h"
#include "model/Format.h"

namespace stowpix::vehicle {

/// A vehicle under its present name, as a RawTech file or as the JSON of a snapshot.
GameFile toRawTech(const Creation &creation);
GameFile toSnapshot(const Creation &creation);

/// One block, spelled as the mods and the game spell it. `type` is a name or an id.
Node rawTechBlock(Node type, const Cell &position, int rotation);
Node snapshotBlock(qint64 id, std::string name, const Cell &position, int rotation);

} // namespace stowpix::vehicle
