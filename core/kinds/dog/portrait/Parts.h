#pragma once

#include "kinds/dog/Traits.h"
#include "kinds/dog/portrait/Sculpture.h"

/// The shape of each part that genes choose, growing from the origin.
namespace stowpix::dog {

// For a head of radius 1 that faces +z. Ears and horns are those on the +x side.
std::vector<Stroke> shapeOf(Ears ears);
std::vector<Stroke> liningOf(Ears ears); ///< The paler inside, for ears that show one.
std::vector<Stroke> shapeOf(Horns horns);
std::vector<Stroke> shapeOf(Nose nose);

/// For a body that faces +x.
std::vector<Stroke> shapeOf(Tail tail);

/// Upwards and towards -x, in the plane z = 0.
void addWing(Sculpture &sculpture, const QMatrix4x4 &frame, Wings wings, const Skin &skin);

} // namespace stowpix::dog
