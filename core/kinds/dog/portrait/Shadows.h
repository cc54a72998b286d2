#pragma once

#include "kinds/dog/portrait/Sculpture.h"

#include <QImage>

namespace stowpix::dog {

/// The soft shadows that a sculpture casts on itself and on the ground, under a high light.
class Shadows {
public:
    /// `slant` is how far along x and z the light leans for each unit of height.
    Shadows(const Sculpture &sculpture, QVector2D slant);

    /// From 0 in full shadow to 1 in the open.
    float lightAt(QVector3D place) const;

    /// The shadow on the ground, and the part of the ground, in x and z, that it covers.
    QImage onGround() const;
    QRectF groundArea() const;

private:
    QVector3D onMap(QVector3D place) const;

    QVector2D m_slant, m_corner;
    float m_scale = 1;
    std::vector<float> m_cover;   ///< How dark each cell is: more so where something is near the ground.
    std::vector<float> m_heights; ///< The highest surface over each cell, blurred.
};

/// The least rectangle around where `project` puts a sculpture's vertices.
template <typename Project>
QRectF boundsOf(const Sculpture &sculpture, Project project)
{
    QVector2D low(1e9F, 1e9F), high = -low;
    for (const Sculpture::Vertex &vertex : sculpture.vertices()) {
        const QVector3D point = project(vertex.place);
        low = {std::min(low.x(), point.x()), std::min(low.y(), point.y())};
        high = {std::max(high.x(), point.x()), std::max(high.y(), point.y())};
    }
    return {low.toPointF(), high.toPointF()};
}

} // namespace stowpix::dog
