#pragma once

#include "model/Format.h"

#include <array>

// A plot's content is its JSON: an array of items. One that was read from a datastore string with a game's own
// schema is an object instead, with "items" and that "schema".

namespace stowpix::plot {

const std::vector<Node> &itemsOf(const Node &content);

/// A member by its name in any letter case, since games write both `x` and `X`. A `Null` node if there is none.
const Node &member(const Node &object, std::string_view name);
bool isSameName(std::string_view a, std::string_view b);

/// Refuses a plot without items, or with one that lacks a name or a position.
Status checkItems(const Node &content);

/// An error that begins with which item it is about. `index` counts from zero.
tl::unexpected<Error> itemError(size_t index, const std::string &name, const QString &sentence);

/// What every item of a checked plot has.
struct Placement {
    explicit Placement(const Node &item);

    std::string_view name;
    double x, y, z;
    double rotation; ///< Degrees about the vertical, anticlockwise from above.
};

inline constexpr std::array axisNames{"x", "y", "z"};
inline constexpr std::array channelNames{"r", "g", "b"};

} // namespace stowpix::plot
