#pragma once

#include <QVector3D>

#include <algorithm>
#include <array>
#include <cmath>

namespace stowpix::dog {

/// A triangle on a picture: x across, y in rows, and z towards the viewer.
using Corners = std::array<QVector3D, 3>;

/// Twice its area; negative if it faces the viewer.
inline float signedArea(const Corners &corners)
{
    const QVector3D u = corners[1] - corners[0], v = corners[2] - corners[0];
    return u.x() * v.y() - u.y() * v.x();
}

/// Calls `visit(x, row, z)` for each sample in a triangle, for rows from `top` to before `bottom` and x from 0 to
/// before `width`. A row's samples lie `shift(row)` to the right of whole numbers.
template <typename Shift, typename Visit>
void forEachSample(Corners corners, int top, int bottom, int width, Shift shift, Visit visit)
{
    auto &[a, b, c] = corners;
    if (b.y() < a.y())
        std::swap(a, b);
    if (c.y() < b.y())
        std::swap(b, c);
    if (b.y() < a.y())
        std::swap(a, b);
    const auto above = [](float value) { return int(value) + int(float(int(value)) < value); };
    const int first = std::max(top, above(a.y())), end = std::min(bottom, above(c.y()));
    const float area = signedArea(corners);
    if (first >= end || area == 0)
        return;

    const QVector3D u = b - a, v = c - a;
    const float zPerX = (u.z() * v.y() - v.z() * u.y()) / area, zPerRow = (v.z() * u.x() - u.z() * v.x()) / area;
    const auto slope = [](QVector3D edge) { return edge.x() / std::max(edge.y(), 1e-6F); };
    const float longSlope = slope(v), upperSlope = slope(u), lowerSlope = slope(c - b);
    for (int row = first; row < end; ++row) {
        const float down = float(row) - a.y(), offset = shift(row);
        const float one = a.x() + down * longSlope;
        const float other = float(row) < b.y() ? a.x() + down * upperSlope : b.x() + (float(row) - b.y()) * lowerSlope;
        const int left = std::max(0, above(std::min(one, other) - offset));
        const int right = std::min(width, above(std::max(one, other) - offset));
        float z = a.z() + down * zPerRow + (float(left) + offset - a.x()) * zPerX;
        for (int x = left; x < right; ++x, z += zPerX)
            visit(x, row, z);
    }
}

/// The value between the four samples around a place, which must be at least one sample inside the far edges.
template <typename Sample>
auto between(float x, float y, Sample sample)
{
    const int left = int(x), top = int(y);
    const float across = x - float(left), down = y - float(top);
    const auto upper = sample(left, top) * (1 - across) + sample(left + 1, top) * across;
    const auto lower = sample(left, top + 1) * (1 - across) + sample(left + 1, top + 1) * across;
    return upper * (1 - down) + lower * down;
}

} // namespace stowpix::dog
