#pragma once

#include <QSize>
#include <QVector3D>

#include <algorithm>
#include <span>
#include <vector>

namespace stowpix::vehicle {

/// A rectangle of values, row by row.
template <typename T>
struct Plane {
    int width = 0;
    int height = 0;
    std::vector<T> values;

    Plane() = default;
    Plane(QSize size, T value) : width(size.width()), height(size.height()), values(size_t(width) * height, value) {}

    T *row(int y) { return values.data() + size_t(y) * width; }
    const T *row(int y) const { return values.data() + size_t(y) * width; }
};

/// Close to a Gaussian blur that reaches twice `radius`. Everything outside counts as zero.
void blur(Plane<float> &plane, int radius);

/// Mixes `valueOf` the four values around a point, where whole numbers are the centres of values.
template <typename Function>
float interpolated(const Plane<float> &plane, float x, float y, Function valueOf)
{
    x = std::clamp(x, 0.F, float(plane.width) - 1.01F);
    y = std::clamp(y, 0.F, float(plane.height) - 1.01F);
    const float *above = plane.row(int(y)) + int(x), *below = above + plane.width;
    const float across = x - float(int(x)), down = y - float(int(y));
    const auto between = [](float a, float b, float share) { return a + (b - a) * share; };
    return between(between(valueOf(above[0]), valueOf(above[1]), across),
                   between(valueOf(below[0]), valueOf(below[1]), across), down);
}

/// Records which face is nearest at each sample. Points are x to the right, y down, and z towards the viewer.
class DepthBuffer {
public:
    struct Sample {
        float depth = -1e30F;
        int face = 0; ///< Zero where there is none.
    };

    explicit DepthBuffer(QSize size) : m_samples(size, {}) {}

    const Plane<Sample> &samples() const { return m_samples; }

    /// Draws a convex polygon that faces the viewer. Returns how many samples it covers, hidden or not.
    int draw(std::span<const QVector3D> corners, const QVector3D &normal, int face);

private:
    Plane<Sample> m_samples;
    std::vector<float> m_left = std::vector<float>(m_samples.height), m_right = m_left;
};

} // namespace stowpix::vehicle
