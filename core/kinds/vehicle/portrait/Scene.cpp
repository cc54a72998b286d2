#include "kinds/vehicle/portrait/Scene.h"

#include "kinds/vehicle/portrait/Livery.h"
#include "kinds/vehicle/portrait/Shapes.h"

#include <QtMath>

#include <map>

namespace stowpix::vehicle {
namespace {

/// Past either of these, blocks are bare boxes. The game has about 1,400 sorts of block.
constexpr size_t mostShapedBlocks = 20'000, mostShapedParts = 1'500;

QVector3D absolute(const QVector3D &v)
{
    return {std::abs(v.x()), std::abs(v.y()), std::abs(v.z())};
}

} // namespace

Camera Camera::from(double bearing, double elevation)
{
    // The game's axes are left-handed.
    const auto around = float(qDegreesToRadians(bearing)), up = float(qDegreesToRadians(elevation));
    const QVector3D level(std::sin(around), 0, std::cos(around));
    return {{-level.z(), 0, level.x()},
            level * std::sin(up) - unit(Y) * std::cos(up),
            level * std::cos(up) + unit(Y) * std::sin(up)};
}

QVector3D Camera::unproject(const QVector3D &seen) const
{
    const QVector3D v = (seen - shift) / scale;
    return right * v.x() + down * v.y() + outward * v.z();
}

void Camera::fit(const Extent &seen, const QRectF &area)
{
    scale = float(std::min(area.width() / seen.size().x(), area.height() / seen.size().y()));
    shift = QVector3D(area.center()) - seen.centre() * scale;
}

Scene::Scene(const Vehicle &vehicle)
{
    const bool isPlain = vehicle.blocks.size() > mostShapedBlocks || vehicle.parts.size() > mostShapedParts;
    std::map<std::tuple<Cell, Cell, QRgb>, int> plainShapes;
    std::vector<int> shapeOfPart;
    for (const Part &part : vehicle.parts) {
        const QRgb colour = liveryOf(part.name).body;
        const int next = int(shapes.size());
        shapeOfPart.push_back(
            isPlain ? plainShapes.try_emplace({part.box.low, part.box.high, colour}, next).first->second : next);
        if (shapeOfPart.back() == next) {
            Shape &shape = shapes.emplace_back(Shape{isPlain ? plainShapeOf(part.box, colour) : shapeOf(part)});
            shape.bounds = shape.mesh.bounds();
        }
    }

    const Box all = vehicle.bounds();
    const Cell middle{(all.low[X] + all.high[X]) / 2, all.low[Y], (all.low[Z] + all.high[Z]) / 2};
    float ground = std::numeric_limits<float>::max();
    for (const Block &block : vehicle.blocks) {
        const Cell &at = block.position;
        pieces.push_back({shapeOfPart[block.part], block.rotation,
                          QVector3D(at[X] - middle[X], at[Y] - middle[Y], at[Z] - middle[Z])});
        ground = std::min(ground, boundsOf(pieces.back()).low.y());
    }
    for (Piece &piece : pieces)
        piece.position -= unit(Y) * ground;
}

Extent Scene::boundsOf(const Piece &piece) const
{
    const Extent &own = shapes[piece.shape].bounds;
    const QVector3D centre = rotations[piece.rotation](own.centre()) + piece.position;
    const QVector3D half = absolute(rotations[piece.rotation](own.size())) / 2;
    return {centre - half, centre + half};
}

Extent Scene::seenBy(const Camera &camera) const
{
    const Camera widest{absolute(camera.right), absolute(camera.down), absolute(camera.outward)};
    const QVector3D first = camera.turned(boundsOf(pieces.front()).centre());
    Extent seen{first, first};
    for (const Piece &piece : pieces) {
        const Extent bounds = boundsOf(piece);
        const QVector3D centre = camera.turned(bounds.centre()), half = widest.turned(bounds.size()) / 2;
        seen.include(centre - half);
        seen.include(centre + half);
    }
    return seen;
}

} // namespace stowpix::vehicle
