#pragma once

#include "kinds/dog/portrait/Sculpture.h"

namespace stowpix::dog {

/// Draws a sculpture shaded and outlined, over its shadow, as large as fits the area.
/// It is seen from +z and a little above, after turning by `pose` and then `turn` degrees; only `pose` enlarges it.
void render(QPainter &painter, const QRectF &area, const Sculpture &sculpture, float pose, float turn);

} // namespace stowpix::dog
