#pragma once

#include "kinds/level/NamedFiles.h"
#include "kinds/level/Scene.h"
#include "model/Portrait.h"

namespace stowpix::level {

std::unique_ptr<Portrait> portraitOf(Scene scene, NamedFiles files);

} // namespace stowpix::level
