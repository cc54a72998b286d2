#pragma once

#include "model/Input.h"

namespace stowpix::vehicle {

/// Whether the input is JSON, plain or gzipped, whole or damaged, that has a member of one of these names.
bool mentionsMember(Input &input, std::initializer_list<QLatin1String> names);

/// The input's JSON, plain or gzipped.
Result<Node> takeGameJson(Input &input);

} // namespace stowpix::vehicle
