#pragma once

#include "kinds/level/grids/GridFormat.h"

#include <span>

/// Where the grids are in a text, and whether they are grids at all.
namespace stowpix::level {

using LineSpan = std::span<const QStringView>;

/// A grid with the lines of words around it: a title, credits or settings.
struct TextLevel {
    LineSpan before, rows, after;
};

/// The puzzles of a Sokoban file, or none if it is not one.
std::vector<TextLevel> sokobanPuzzles(LineSpan lines);

/// Whether the cells make a Sokoban puzzle: its signs only, one player, and as many boxes as goals.
bool isSokoban(const Grid &grid);

/// The text as one grid, with any lines of words at its top and bottom set apart.
TextLevel singleGrid(LineSpan lines);

/// Tells a map drawn in characters, with any legend, from prose, source code, tables and random letters.
bool looksDrawn(const TextLevel &level);

} // namespace stowpix::level
