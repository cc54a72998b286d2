#include "kinds/vehicle/Geometry.h"

#include <algorithm>

namespace stowpix::vehicle {

const std::array<Rotation, rotationCount> rotations{{
    {0, {1, 2, 3}},    {4, {3, 2, -1}},    {8, {-1, 2, -3}}, {12, {-3, 2, 1}},  {2, {-1, -2, 3}},   {6, {3, -2, 1}},
    {10, {1, -2, -3}}, {14, {-3, -2, -1}}, {1, {-2, 1, 3}},  {17, {-2, -3, 1}}, {33, {-2, -1, -3}}, {49, {-2, 3, -1}},
    {3, {2, -1, 3}},   {19, {2, -3, -1}},  {35, {2, 1, -3}}, {51, {2, 3, 1}},   {16, {1, -3, 2}},   {5, {3, 1, 2}},
    {56, {-1, 3, 2}},  {15, {-3, -1, 2}},  {48, {1, 3, -2}}, {7, {3, -1, -2}},  {24, {-1, -3, -2}}, {13, {-3, 1, -2}},
}};

Box Box::united(const Box &other) const
{
    Box both;
    for (int axis = 0; axis < 3; ++axis) {
        both.low[axis] = std::min(low[axis], other.low[axis]);
        both.high[axis] = std::max(high[axis], other.high[axis]);
    }
    return both;
}

Box Rotation::operator()(const Box &box) const
{
    const Cell one = (*this)(box.low), other = (*this)(box.high);
    return Box{one, one}.united({other, other});
}

int unpackedRotation(long long packed)
{
    const auto found =
        std::find_if(rotations.begin(), rotations.end(), [&](const Rotation &each) { return each.packed == packed; });
    return found == rotations.end() ? 0 : int(found - rotations.begin());
}

} // namespace stowpix::vehicle
