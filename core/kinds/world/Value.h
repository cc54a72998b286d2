#pragma once

#include <QString>

#include <string_view>
#include <vector>

namespace stowpix::world {

/// A save holds every value as a string. This is what one spells, in any locale: numbers have a decimal point,
/// and commas part the components of a vector or a quaternion.
struct Value {
    enum Type { Words, Number, Boolean, Vector, Quaternion };

    explicit Value(std::string_view spelling);

    /// For scripts: "text", "number" and so on.
    static QString nameOf(Type type);

    /// For players.
    static QString titleOf(Type type);

    Type type = Words;
    std::vector<double> numbers; ///< One, three or four of them.
};

} // namespace stowpix::world
