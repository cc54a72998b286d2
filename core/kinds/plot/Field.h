#pragma once

#include "base/Error.h"
#include "model/Node.h"

namespace stowpix::plot {

/// A run of base-94 digits in a datastore item, and the values that it stands for.
/// Digits run from '!' to '~', highest first.
struct Field {
    static constexpr int widest = 8; ///< Its codes are still exact as doubles.

    std::string name;
    int width = 0;
    bool isColour = false; ///< It holds 65536 r + 256 g + b.
    double lowest = 0;     ///< The number that code 0 stands for.
    double step = 1;
    std::vector<Node> values; ///< These have the highest codes, from the top down.

    /// How many codes its digits can spell.
    qint64 capacity() const;

    /// Appends the digits that `read` turns back into this very value, or says what the field holds instead.
    Status write(const Node &value, QByteArray &out) const;

    /// The value, keyed by the field's name. Nothing if the digits stand for none.
    std::optional<Node> read(std::string_view digits) const;
};

constexpr bool isDigit94(char c)
{
    return c >= '!' && c <= '~';
}

} // namespace stowpix::plot
