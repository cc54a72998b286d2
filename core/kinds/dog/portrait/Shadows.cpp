#include "kinds/dog/portrait/Shadows.h"

#include "kinds/dog/portrait/Raster.h"

namespace stowpix::dog {
namespace {

constexpr int mapSide = 112, mapMargin = 9;

/// A box blur along rows and then columns, twice over. The margin is left as it is.
void blur(std::vector<float> &map, int radius)
{
    std::vector<float> source;
    const float share = 1.0F / float(2 * radius + 1);
    for (const int step : {1, mapSide, 1, mapSide}) {
        source = map;
        for (int cell = radius * mapSide; cell < (mapSide - radius) * mapSide; ++cell) {
            float sum = 0;
            for (int i = -radius; i <= radius; ++i)
                sum += source[cell + i * step];
            map[cell] = sum * share;
        }
    }
}

} // namespace

Shadows::Shadows(const Sculpture &sculpture, QVector2D slant)
    : m_slant(slant), m_cover(size_t(mapSide) * mapSide), m_heights(m_cover.size())
{
    const QRectF bounds = boundsOf(sculpture, [&](QVector3D place) { return onMap(place); });
    m_scale = (mapSide - 2 * mapMargin) / float(std::max(bounds.width(), bounds.height()));
    m_corner = QVector2D(bounds.topLeft()) - QVector2D(mapMargin, mapMargin) / m_scale;

    std::vector<QVector3D> places;
    places.reserve(sculpture.vertices().size());
    for (const Sculpture::Vertex &vertex : sculpture.vertices())
        places.push_back(onMap(vertex.place));
    for (const Sculpture::Triangle &triangle : sculpture.triangles()) {
        const Corners corners{places[triangle.corners[0]], places[triangle.corners[1]], places[triangle.corners[2]]};
        forEachSample(
            corners, 0, mapSide, mapSide, [](int) { return 0.0F; },
            [&](int x, int row, float height) {
                const int cell = row * mapSide + x;
                m_cover[cell] = std::max(m_cover[cell], 0.12F + 0.88F / (1 + 1.1F * std::max(height, 0.0F)));
                m_heights[cell] = std::max(m_heights[cell], height);
            });
    }
    blur(m_cover, 3);
    blur(m_heights, 2);
}

QVector3D Shadows::onMap(QVector3D place) const
{
    return {(QVector2D(place.x(), place.z()) - m_slant * place.y() - m_corner) * m_scale, place.y()};
}

float Shadows::lightAt(QVector3D place) const
{
    constexpr float fade = 1.1F; // How far below a surface its shadow is full.
    const QVector3D point = onMap(place);
    const float height =
        between(std::clamp(point.x(), 0.0F, mapSide - 2.0F), std::clamp(point.y(), 0.0F, mapSide - 2.0F),
                [&](int x, int y) { return m_heights[y * mapSide + x]; });
    const float depth = std::clamp((height - place.y()) / fade, 0.0F, 1.0F);
    return 1 - depth * depth * (3 - 2 * depth);
}

QImage Shadows::onGround() const
{
    QImage shadow(mapSide, mapSide, QImage::Format_ARGB32_Premultiplied);
    std::transform(m_cover.begin(), m_cover.end(), reinterpret_cast<QRgb *>(shadow.bits()),
                   [](float cover) { return qPremultiply(qRgba(34, 20, 62, int(cover * 140))); });
    return shadow;
}

QRectF Shadows::groundArea() const
{
    return {m_corner.toPointF(), QSizeF(mapSide, mapSide) / m_scale};
}

} // namespace stowpix::dog
