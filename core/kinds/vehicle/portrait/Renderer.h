#pragma once

#include "kinds/vehicle/portrait/Scene.h"

#include <QImage>

namespace stowpix::vehicle {

/// The scene, lit and outlined, on a transparent picture. `sun` need only be turned; `camera` must be fitted.
QImage render(const Scene &scene, Camera camera, Camera sun, QSize size);

} // namespace stowpix::vehicle
