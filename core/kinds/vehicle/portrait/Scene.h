#pragma once

#include "kinds/vehicle/Vehicle.h"
#include "kinds/vehicle/portrait/Mesh.h"

#include <QRectF>

namespace stowpix::vehicle {

/// A parallel projection, from cells to x to the right, y down, and z towards the viewer.
struct Camera {
    QVector3D right, down, outward; ///< Unit vectors.
    float scale = 1;
    QVector3D shift;

    /// Angles in degrees: around the vertical from straight ahead of the vehicle, and above the ground.
    static Camera from(double bearing, double elevation);

    QVector3D turned(const QVector3D &v) const
    {
        return {QVector3D::dotProduct(v, right), QVector3D::dotProduct(v, down), QVector3D::dotProduct(v, outward)};
    }
    QVector3D project(const QVector3D &point) const { return turned(point) * scale + shift; }
    QVector3D unproject(const QVector3D &seen) const;

    /// Scales and shifts so that what was seen as `seen` fills `area`.
    void fit(const Extent &seen, const QRectF &area);
};

/// A vehicle's blocks as shapes, standing on the ground around the origin.
struct Scene {
    struct Shape {
        Mesh mesh;
        Extent bounds;
    };
    struct Piece {
        int shape = 0;
        int rotation = 0;
        QVector3D position;
    };

    std::vector<Shape> shapes;
    std::vector<Piece> pieces;

    explicit Scene(const Vehicle &vehicle);

    Extent boundsOf(const Piece &piece) const;

    /// What the pieces take up before the camera's scale and shift.
    Extent seenBy(const Camera &camera) const;
};

} // namespace stowpix::vehicle
