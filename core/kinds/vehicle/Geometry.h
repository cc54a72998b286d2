#pragma once

#include <array>

namespace stowpix::vehicle {

/// A place on the game's grid, or a step along it: x to the right, y up, z forward.
using Cell = std::array<int, 3>;

inline Cell stepBetween(const Cell &from, const Cell &to)
{
    return {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
}

/// A block of cells. Both corners belong to it.
struct Box {
    Cell low{};
    Cell high{};

    int side(int axis) const { return high[axis] - low[axis] + 1; }
    int volume() const { return side(0) * side(1) * side(2); }
    Box united(const Box &other) const;

    Box moved(const Cell &step) const
    {
        return {{low[0] + step[0], low[1] + step[1], low[2] + step[2]},
                {high[0] + step[0], high[1] + step[1], high[2] + step[2]}};
    }

    bool operator==(const Box &) const = default;
};

/// One of the 24 ways that a block can face.
struct Rotation {
    int packed = 0; ///< Its number in a snapshot. RawTech uses its place in `rotations`.
    Cell from{};    ///< For each axis of the result: the block's own axis, counted from 1, negative if reversed.

    template <typename Point>
    Point operator()(const Point &point) const
    {
        Point turned{};
        for (int axis = 0; axis < 3; ++axis)
            turned[axis] = from[axis] > 0 ? point[from[axis] - 1] : -point[-from[axis] - 1];
        return turned;
    }

    Box operator()(const Box &box) const;
};

constexpr int rotationCount = 24;
extern const std::array<Rotation, rotationCount> rotations;

/// The place in `rotations` of a snapshot's number. Like the game, it takes any other number for no rotation.
int unpackedRotation(long long packed);

} // namespace stowpix::vehicle
