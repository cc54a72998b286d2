#pragma once

#include "model/Node.h"

#include <QByteArray>

#include <array>
#include <charconv>

namespace stowpix {

/// Appends a grid as decimals, with commas within a row and `rowBreak` between rows.
/// `Number` is the type that a cell is spelled as.
template <typename Number = quint32>
void appendCells(QByteArray &out, const Grid &grid, QByteArrayView rowBreak)
{
    std::array<char, 16> digits{};
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            if (x > 0)
                out += ',';
            else if (y > 0)
                out += rowBreak;
            const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), Number(grid.at(x, y))).ptr;
            out.append(digits.data(), end - digits.data());
        }
    }
}

} // namespace stowpix
