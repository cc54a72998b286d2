#pragma once

#include "base/Error.h"
#include "model/Node.h"

namespace stowpix::level {

/// Construct's two ways of writing a tilemap as runs, such as "4x7hd,2".
enum class RunStyle {
    Runtime, ///< Row by row; -1 is empty.
    Project, ///< Column by column; 0 is empty.
};

/// Fills `shape`. A wrong total is refused before any run is expanded.
Result<Grid> readRuns(std::string_view runs, Grid shape, RunStyle style, const QString &place);

std::string writeRuns(const Grid &grid, RunStyle style);

} // namespace stowpix::level
