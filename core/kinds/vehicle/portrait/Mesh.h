#pragma once

#include <QRgb>
#include <QVector3D>

#include <vector>

namespace stowpix::vehicle {

enum Axis { X, Y, Z };

/// A box in space, measured in cells.
struct Extent {
    QVector3D low, high;

    QVector3D size() const { return high - low; }
    QVector3D centre() const { return (low + high) / 2; }

    /// The point, or the box, at these fractions of each side.
    QVector3D at(const QVector3D &fractions) const { return low + size() * fractions; }
    Extent part(const QVector3D &from, const QVector3D &to) const { return {at(from), at(to)}; }

    /// Smaller by these margins at both ends of each side.
    Extent inset(const QVector3D &margins) const { return {low + margins, high - margins}; }

    void include(const QVector3D &point);
};

/// Keeps the points whose dot product with `normal` is at most `limit`.
struct Cut {
    QVector3D normal;
    float limit = 0;
};

/// A circle in the outline of a turned shape, and the colour from it to the next circle.
struct Ring {
    float along = 0;
    float radius = 0;
    QRgb colour = 0;
    QRgb stripe = 0; ///< If given, the colour of every other facet.
};

/// Colours are opaque, so their alpha is free to mark the ones that shine by themselves.
constexpr QRgb glowing(QRgb colour)
{
    return colour | 0xff000000;
}

/// A model made of flat convex faces.
struct Mesh {
    struct Face {
        int first = 0; ///< Its corners in `points`.
        int count = 0;
        QVector3D normal;
        QRgb colour = 0;
        bool isMarking = false; ///< Painted on another face: casts no shadow, and is left out when small.
    };

    /// The most corners of a face.
    static constexpr int mostCorners = 32;

    std::vector<QVector3D> points;
    std::vector<Face> faces;

    /// A box less what the cuts remove, with bevelled edges. Cuts measure in fractions of the box's sides.
    void addSolid(const Extent &box, QRgb colour, const std::vector<Cut> &cuts = {}, float bevel = 0.05F);

    /// A shape turned about an axis through `centre`. The outline runs with the inside on its right, which for a
    /// plain cylinder is from low to high. Ends are closed unless the outline meets itself.
    void addTurned(const QVector3D &centre, Axis axis, const std::vector<Ring> &outline);

    /// A flat square bar between two points, `breadth` wide across `axis` and thin along it.
    void addBlade(const QVector3D &from, const QVector3D &to, Axis axis, float breadth, QRgb colour);

    /// Markings on one side of a box: `side` is -1 or 1 along the axis. Later ones need a higher `layer`.
    void markPanel(const Extent &box, Axis axis, int side, float margin, QRgb colour, int layer = 1);
    void markDisc(const QVector3D &centre, Axis axis, int side, float radius, QRgb colour, int layer = 1);

    Extent bounds() const;

private:
    void addFace(const std::vector<QVector3D> &corners, const QVector3D &normal, QRgb colour, bool isMarking = false);
};

/// The unit vector along an axis, counted round and round.
inline QVector3D unit(int axis)
{
    QVector3D direction;
    direction[axis % 3] = 1;
    return direction;
}

/// The unit vector at this fraction of a full turn about an axis.
QVector3D spoke(Axis axis, float turns);

} // namespace stowpix::vehicle
