#pragma once

#include "code/Coder.h"
#include "model/Node.h"

namespace stowpix {

// Sokoban puzzles are too small to learn from as they go, but all share one alphabet and one set of rules.

/// True for a grid of Sokoban's usual signs with one player. Zeros may fill up its rows.
bool isSokoban(const Grid &grid);

/// Fills in the cells of `coded`, which has its size. `given` is null when decoding.
void codeSokoban(Coder &coder, const Grid *given, Grid &coded);

} // namespace stowpix
