#pragma once

#include "model/Format.h"

namespace stowpix::plot {

/// "plot": a JSON array of items.
const Format &jsonFormat();

/// "datastore": the items as one base-94 string.
const Format &datastoreFormat();

} // namespace stowpix::plot
