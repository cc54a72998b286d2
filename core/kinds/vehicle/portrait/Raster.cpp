#include "kinds/vehicle/portrait/Raster.h"

namespace stowpix::vehicle {
namespace {

/// Averages along each row, and swaps rows with columns.
Plane<float> smearedAndFlipped(const Plane<float> &plane, int radius)
{
    Plane<float> result({plane.height, plane.width}, 0);
    const float share = 1 / float(2 * radius + 1);
    for (int y = 0; y < plane.height; ++y) {
        const float *row = plane.row(y);
        float sum = 0;
        for (int x = -radius; x < plane.width; ++x) {
            sum += (x + radius < plane.width ? row[x + radius] : 0) - (x > radius ? row[x - radius - 1] : 0);
            if (x >= 0)
                result.row(x)[y] = sum * share;
        }
    }
    return result;
}

/// The first sample whose centre is at or past a coordinate.
int sampleFrom(float coordinate, int count)
{
    return count - int(float(count) - std::clamp(coordinate - 0.5F, 0.F, float(count)));
}

} // namespace

void blur(Plane<float> &plane, int radius)
{
    for (int pass = 0; pass < 4; ++pass)
        plane = smearedAndFlipped(plane, radius);
}

int DepthBuffer::draw(std::span<const QVector3D> corners, const QVector3D &normal, int face)
{
    int top = m_samples.height, bottom = 0;
    const QVector3D *from = &corners.back();
    int fromRow = sampleFrom(from->y(), m_samples.height);
    for (const QVector3D &to : corners) {
        const int toRow = sampleFrom(to.y(), m_samples.height);
        if (fromRow != toRow) {
            // Each row meets one edge that runs down and one that runs up; which is on the left is settled later.
            float *crossings = (fromRow < toRow ? m_left : m_right).data();
            const float slope = (to.x() - from->x()) / (to.y() - from->y());
            const auto [first, last] = std::minmax(fromRow, toRow);
            for (int y = first; y < last; ++y)
                crossings[y] = from->x() + (float(y) + 0.5F - from->y()) * slope;
            top = std::min(top, first);
            bottom = std::max(bottom, last);
        }
        from = &to;
        fromRow = toRow;
    }

    const QVector3D origin = corners.front() - QVector3D(0.5F, 0.5F, 0);
    const float perColumn = -normal.x() / normal.z(), perRow = -normal.y() / normal.z();
    int covered = 0;
    for (int y = top; y < bottom; ++y) {
        const int first = sampleFrom(std::min(m_left[y], m_right[y]), m_samples.width);
        const int last = sampleFrom(std::max(m_left[y], m_right[y]), m_samples.width);
        float depth = origin.z() + (float(y) - origin.y()) * perRow + (float(first) - origin.x()) * perColumn;
        Sample *row = m_samples.row(y);
        for (int x = first; x < last; ++x, depth += perColumn) {
            if (depth > row[x].depth)
                row[x] = {depth, face};
        }
        covered += last - first;
    }
    return covered;
}

} // namespace stowpix::vehicle
