#pragma once

#include "kinds/vehicle/Geometry.h"
#include "model/Creation.h"

#include <QStringList>

namespace stowpix::vehicle {

/// A vehicle's content laid out for one format, under the creation's present name.
struct Converted {
    Node content;
    QStringList losses; ///< A sentence for each thing that the format cannot hold.
};

Converted toRawTech(const Creation &creation);
Converted toSnapshot(const Creation &creation);

/// One block, spelled as the mods and the game spell it. `type` is a name or an id.
Node rawTechBlock(Node type, const Cell &position, int rotation);
Node snapshotBlock(qint64 id, std::string name, const Cell &position, int rotation);

} // namespace stowpix::vehicle
