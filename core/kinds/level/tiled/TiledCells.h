#pragma once

#include "base/Error.h"
#include "model/Node.h"

/// The tile layers of a Tiled map, in either syntax: between the file's encodings and `Cells`.
///
/// In TMX each `data` or `chunk` element holds one `Cells`; in JSON it is the member "data". The encoding and
/// compression stay as the file had them. Cells that would not be spelled the same again are left as they were.
namespace stowpix::level {

Status unpackLayers(Node &map);
void packLayers(Node &map);

/// Refuses a map that `unpackLayers` would not have left.
Status checkLayers(const Node &map);

/// Unpacks even the cells that are spelled oddly, in a map that was checked.
void unpackEveryLayer(Node &map);

} // namespace stowpix::level
