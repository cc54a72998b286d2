#pragma once

#include <QColor>
#include <QMatrix4x4>
#include <QVector2D>

#include <array>
#include <functional>
#include <vector>

class QPainter;

namespace stowpix::dog {

/// How a piece's surface looks.
struct Skin {
    QColor colour;
    float gloss = 0, metallic = 0; ///< From 0 to 1.

    /// Paints over the colour, within the area given. May be empty.
    std::function<void(QPainter &, const QRectF &)> decal;
};

/// A line through space with a thickness that varies, such as a leg or a tail.
struct Stroke {
    std::vector<QVector4D> knots; ///< Each a place and a radius.
    float depth = 1;              ///< Its thickness along z, as a share of its width.
};

/// Rounded solids as triangles, ready to be drawn. The ground is at y = 0, and y points up.
class Sculpture {
public:
    struct Vertex {
        QVector3D place, normal;
        QVector2D onDecal;
    };

    struct Triangle {
        std::array<int, 3> corners; ///< Anticlockwise, seen from outside.
        int piece;
    };

    struct Piece {
        Skin skin;
        QRectF decalArea;
        float decalUnit = 1; ///< How long one of the decal's units is on the sculpture.
    };

    /// A ball of radius 1, or a soft box as `squareness` grows past 2. Its decal is centred on the side facing +z,
    /// and measured in radians.
    void addBall(const QMatrix4x4 &frame, Skin skin, float squareness = 2);

    /// A loaf along x with the given half sizes. Its decal is wrapped around it, with x along it and y = 0 on top.
    void addLoaf(const QMatrix4x4 &frame, QVector3D half, Skin skin);

    void addStroke(const QMatrix4x4 &frame, const Stroke &stroke, Skin skin);

    /// A cushion in the plane z = 0. All of its rim must be in sight of its centre.
    void addCushion(const QMatrix4x4 &frame, const std::vector<QVector2D> &rim, QVector2D centre, float thickness,
                    Skin skin);

    const std::vector<Vertex> &vertices() const { return m_vertices; }
    const std::vector<Triangle> &triangles() const { return m_triangles; }
    const std::vector<Piece> &pieces() const { return m_pieces; }

private:
    /// A closed surface made of rings. The first and last are single points, and column `columns` repeats column 0.
    void addSurface(const QMatrix4x4 &frame, int rows, int columns, Piece piece,
                    const std::function<Vertex(int row, int column)> &vertexAt);

    std::vector<Vertex> m_vertices;
    std::vector<Triangle> m_triangles;
    std::vector<Piece> m_pieces;
};

/// A frame changed within its own axes. Angles are in degrees.
QMatrix4x4 moved(QMatrix4x4 frame, QVector3D by);
QMatrix4x4 turned(QMatrix4x4 frame, float angle, QVector3D axis);
QMatrix4x4 scaled(QMatrix4x4 frame, QVector3D by);
QMatrix4x4 scaled(QMatrix4x4 frame, float by);

constexpr QVector3D xAxis(1, 0, 0), yAxis(0, 1, 0), zAxis(0, 0, 1);

/// A colour that is `share` of the way from one to another.
QColor blend(const QColor &from, const QColor &to, float share);

} // namespace stowpix::dog
