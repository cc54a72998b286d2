#include "kinds/vehicle/portrait/Mesh.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stowpix::vehicle {
namespace {

using Corners = std::vector<QVector3D>;

/// How far each layer of markings stands off its face.
constexpr float markingLift = 0.006F;

/// Faces overlap by this much, so that rounding leaves no cracks between them.
constexpr float seam = 2e-4F;

float beyond(const Cut &cut, const QVector3D &point)
{
    return QVector3D::dotProduct(cut.normal, point) - cut.limit;
}

/// The face that one of a convex solid's planes gives it, wider by `slack`; empty if the others cut it all away.
Corners faceOn(const Cut &plane, const std::vector<Cut> &planes, const Extent &box, float slack)
{
    const QVector3D centre = box.centre() - plane.normal * beyond(plane, box.centre());
    const QVector3D across =
        QVector3D::crossProduct(plane.normal, unit(std::abs(plane.normal.x()) < 0.7F ? X : Y)).normalized() *
        box.size().length();
    const QVector3D up = QVector3D::crossProduct(plane.normal, across);
    Corners face{centre + across + up, centre + across - up, centre - across - up, centre - across + up}, kept;
    for (const Cut &other : planes) {
        if (&other == &plane)
            continue;
        kept.clear();
        for (size_t i = 0; i < face.size(); ++i) {
            const QVector3D &from = face[i], &to = face[(i + 1) % face.size()];
            const float a = beyond(other, from) - slack, b = beyond(other, to) - slack;
            if (a <= 0)
                kept.push_back(from);
            if ((a <= 0) != (b <= 0))
                kept.push_back(from + (to - from) * (a / (a - b)));
        }
        std::swap(face, kept);
    }
    return face;
}

/// The planes that have faces, and one more across each edge between them.
std::vector<Cut> bevelled(const std::vector<Cut> &planes, const Extent &box, float bevel)
{
    std::vector<Cut> result, bevels;
    for (const Cut &plane : planes) {
        const Corners face = faceOn(plane, planes, box, -seam); // A plane that only touches the solid has none.
        if (face.empty())
            continue;
        for (const Cut &other : result) {
            Extent shared{QVector3D(1, 1, 1) * 1e9F, QVector3D(1, 1, 1) * -1e9F};
            for (const QVector3D &corner : face) {
                if (beyond(other, corner) > -1e-3F)
                    shared.include(corner);
            }
            const QVector3D sum = plane.normal + other.normal;
            if (shared.size().x() >= 0 && shared.size().length() > 0.02F)
                bevels.push_back(
                    {sum.normalized(), (plane.limit + other.limit - bevel * (2 - sum.length()) * 1.7F) / sum.length()});
        }
        result.push_back(plane);
    }
    result.insert(result.end(), bevels.begin(), bevels.end());
    return result;
}

Corners circleAt(const QVector3D &centre, Axis axis, float radius, int sides)
{
    Corners corners;
    for (int i = 0; i < sides; ++i)
        corners.push_back(centre + spoke(axis, (float(i) + 0.5F) / float(sides)) * radius);
    return corners;
}

int sidesFor(float radius)
{
    return radius < 0.14F ? 8 : radius < 0.3F ? 12 : radius < 0.8F ? 20 : Mesh::mostCorners;
}

} // namespace

QVector3D spoke(Axis axis, float turns)
{
    const float angle = 2 * std::numbers::pi_v<float> * turns;
    return unit(axis + 1) * std::cos(angle) + unit(axis + 2) * std::sin(angle);
}

void Extent::include(const QVector3D &point)
{
    for (const Axis axis : {X, Y, Z}) {
        low[axis] = std::min(low[axis], point[axis]);
        high[axis] = std::max(high[axis], point[axis]);
    }
}

void Mesh::addSolid(const Extent &box, QRgb colour, const std::vector<Cut> &cuts, float bevel)
{
    std::vector<Cut> planes;
    for (const Axis axis : {X, Y, Z}) {
        planes.push_back({unit(axis), box.high[axis]});
        planes.push_back({-unit(axis), -box.low[axis]});
    }
    for (const Cut &cut : cuts) {
        const QVector3D normal = cut.normal / box.size();
        planes.push_back({normal.normalized(), (cut.limit + QVector3D::dotProduct(normal, box.low)) / normal.length()});
    }
    if (bevel > 0)
        planes = bevelled(planes, box, bevel);
    for (const Cut &plane : planes)
        addFace(faceOn(plane, planes, box, seam), plane.normal, colour);
}

void Mesh::addTurned(const QVector3D &centre, Axis axis, const std::vector<Ring> &outline)
{
    const auto isNarrower = [](const Ring &a, const Ring &b) { return a.radius < b.radius; };
    const int sides = sidesFor(std::max_element(outline.begin(), outline.end(), isNarrower)->radius);
    const auto circleOf = [&](const Ring &ring) {
        return circleAt(centre + unit(axis) * ring.along, axis, ring.radius, sides);
    };

    const Ring &first = outline.front(), &last = outline.back();
    Corners from = circleOf(first);
    if (first.along != last.along || first.radius != last.radius) {
        addFace(from, -unit(axis), first.colour);
        addFace(circleOf(last), unit(axis), last.colour);
    }
    for (size_t band = 0; band + 1 < outline.size(); ++band) {
        const Ring &a = outline[band], &b = outline[band + 1];
        const Corners to = circleOf(b);
        const float apothem = std::cos(std::numbers::pi_v<float> / float(sides));
        for (int i = 0; i < sides; ++i) {
            const int next = (i + 1) % sides;
            const QVector3D normal = spoke(axis, float(i + 1) / float(sides)) * (b.along - a.along) +
                                     unit(axis) * (a.radius - b.radius) * apothem;
            addFace({from[i], from[next], to[next], to[i]}, normal.normalized(),
                    a.stripe && i % 2 ? a.stripe : a.colour);
        }
        from = to;
    }
}

void Mesh::addBlade(const QVector3D &from, const QVector3D &to, Axis axis, float breadth, QRgb colour)
{
    const QVector3D along = (to - from).normalized(), across = QVector3D::crossProduct(unit(axis), along);
    const size_t firstPoint = points.size(), firstFace = faces.size();
    addSolid({{0, -0.04F, -breadth / 2}, {(to - from).length(), 0.04F, breadth / 2}}, colour, {}, 0);
    const auto turned = [&](const QVector3D &v) { return along * v.x() + unit(axis) * v.y() + across * v.z(); };
    for (size_t i = firstPoint; i < points.size(); ++i)
        points[i] = from + turned(points[i]);
    for (size_t i = firstFace; i < faces.size(); ++i)
        faces[i].normal = turned(faces[i].normal);
}

void Mesh::markPanel(const Extent &box, Axis axis, int side, float margin, QRgb colour, int layer)
{
    const QVector3D half = box.size() / 2, inner = half - QVector3D(margin, margin, margin);
    const QVector3D normal = unit(axis) * float(side);
    const QVector3D centre = box.centre() + normal * (half[axis] + markingLift * float(layer));
    const QVector3D across = inner * unit(axis + 1), up = inner * unit(axis + 2);
    addFace({centre + across + up, centre + across - up, centre - across - up, centre - across + up}, normal, colour,
            true);
}

void Mesh::markDisc(const QVector3D &centre, Axis axis, int side, float radius, QRgb colour, int layer)
{
    const QVector3D normal = unit(axis) * float(side);
    addFace(circleAt(centre + normal * markingLift * float(layer), axis, radius, sidesFor(radius * 1.5F)), normal,
            colour, true);
}

Extent Mesh::bounds() const
{
    Extent all{points.front(), points.front()};
    for (const QVector3D &point : points)
        all.include(point);
    return all;
}

void Mesh::addFace(const Corners &corners, const QVector3D &normal, QRgb colour, bool isMarking)
{
    const int count = std::min(int(corners.size()), mostCorners);
    if (count < 3)
        return;
    faces.push_back({int(points.size()), count, normal, colour, isMarking});
    points.insert(points.end(), corners.begin(), corners.begin() + count);
}

} // namespace stowpix::vehicle
