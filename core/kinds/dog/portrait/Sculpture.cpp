#include "kinds/dog/portrait/Sculpture.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stowpix::dog {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

QVector2D direction(float angle)
{
    return {std::cos(angle), std::sin(angle)};
}

/// `count` steps around the unit circle, and the first again.
std::vector<QVector2D> circleOf(int count)
{
    std::vector<QVector2D> points;
    for (int i = 0; i <= count; ++i)
        points.push_back(direction(2 * halfTurn * float(i % count) / float(count)));
    return points;
}

/// Moves a point of the unit sphere out towards the cube around it.
QVector3D squared(QVector3D point, float squareness)
{
    const QVector3D squares = point * point;
    return point * std::pow(QVector3D::dotProduct(squares, squares), -(squareness - 2) / 8);
}

/// A smooth curve through the knots, as a Catmull-Rom spline.
std::vector<QVector4D> smoothed(const std::vector<QVector4D> &knots)
{
    const int last = int(knots.size()) - 1, steps = last == 1 ? 2 : last < 7 ? 6 : 3;
    std::vector<QVector4D> curve;
    for (int i = 0; i < last; ++i) {
        const QVector4D b = knots[i], c = knots[i + 1];
        const QVector4D a = i > 0 ? knots[i - 1] : 2 * b - c, d = i + 1 < last ? knots[i + 2] : 2 * c - b;
        for (int step = 0; step < steps; ++step) {
            const float t = float(step) / float(steps);
            curve.push_back(b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))));
        }
    }
    curve.push_back(knots.back());
    return curve;
}

} // namespace

void Sculpture::addSurface(const QMatrix4x4 &frame, int rows, int columns, Piece piece,
                           const std::function<Vertex(int, int)> &vertexAt)
{
    const int first = int(m_vertices.size()), pieceNumber = int(m_pieces.size());
    const size_t firstTriangle = m_triangles.size();
    m_pieces.push_back(std::move(piece));
    const auto at = [&](int row, int column) { return first + row * (columns + 1) + column; };
    // Vertices in the same place share one normal.
    const auto shared = [&](int row, int column) { return at(row, row == 0 || row == rows ? 0 : column % columns); };

    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            m_vertices.push_back(vertexAt(row, column));
            m_vertices.back().place = frame.map(m_vertices.back().place);
        }
    }
    float volume = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int a = at(row, column), b = at(row + 1, column), c = b + 1, d = a + 1;
            const QVector3D normal = QVector3D::crossProduct(m_vertices[c].place - m_vertices[a].place,
                                                             m_vertices[d].place - m_vertices[b].place);
            volume += QVector3D::dotProduct(normal, m_vertices[a].place - m_vertices[first].place);
            const QVector3D unit = normal / (normal.length() + 1e-12F);
            for (const int corner :
                 {shared(row, column), shared(row + 1, column), shared(row + 1, column + 1), shared(row, column + 1)})
                m_vertices[corner].normal += unit;
            m_triangles.push_back({{a, b, c}, pieceNumber});
            m_triangles.push_back({{a, c, d}, pieceNumber});
        }
    }

    const bool isInsideOut = volume < 0; // As in a mirrored frame.
    for (size_t i = firstTriangle; isInsideOut && i < m_triangles.size(); ++i)
        std::swap(m_triangles[i].corners[0], m_triangles[i].corners[1]);
    for (int row = 0; row <= rows; ++row) {
        for (int column = columns; column >= 0; --column) {
            const QVector3D sum = m_vertices[shared(row, column)].normal;
            m_vertices[at(row, column)].normal = sum / ((sum.length() + 1e-12F) * (isInsideOut ? -1.0F : 1.0F));
        }
    }
}

void Sculpture::addBall(const QMatrix4x4 &frame, Skin skin, float squareness)
{
    const float radius = frame.mapVector(xAxis).length();
    const int rows = std::clamp(int(8 + 24 * radius), 10, 24), columns = 2 * rows;
    const std::vector<QVector2D> around = circleOf(columns);
    addSurface(frame, rows, columns, {std::move(skin), {-1.3, -1.3, 2.6, 2.6}, radius}, [&](int row, int column) {
        const QVector2D ring = around[row], side = around[column];
        const float angle = halfTurn * float(row) / float(rows);
        return Vertex{squared(QVector3D(side * ring.y(), ring.x()), squareness), {}, side * QVector2D(angle, -angle)};
    });
}

void Sculpture::addLoaf(const QMatrix4x4 &frame, QVector3D half, Skin skin)
{
    constexpr int capRows = 12, rows = 2 * capRows + 12, columns = 48;
    const float cap = std::min({0.8F * half.x(), 0.45F * (half.y() + half.z())}), straight = half.x() - cap;
    const auto placeAt = [&](int row, int column) {
        const int middle = std::clamp(row, capRows, rows - capRows);
        const QVector2D end = direction(halfTurn / 2 * float(row - middle) / capRows);
        const QVector2D side = direction(2 * halfTurn * float(column) / columns);
        const QVector3D point = squared({end.y(), -end.x() * side.x(), -end.x() * side.y()}, 2.7F);
        const float along = (float(middle) - rows / 2.0F) / (rows / 2.0F - capRows);
        const float waist = 1 - 0.03F * std::min(1.0F, straight * straight) * (1 + std::cos(halfTurn * along));
        return QVector3D(along * straight + point.x() * cap, point.y() * half.y() * waist,
                         point.z() * half.z() * waist);
    };
    std::vector<float> along{0}, around{0};
    for (int row = 1; row <= rows; ++row)
        along.push_back(along.back() + placeAt(row, 0).distanceToPoint(placeAt(row - 1, 0)));
    for (int column = 1; column <= columns; ++column)
        around.push_back(around.back() + placeAt(capRows, column).distanceToPoint(placeAt(capRows, column - 1)));
    const QRectF area(-along.back() / 2, -around.back() / 2, along.back(), around.back());
    addSurface(frame, rows, columns, {std::move(skin), area}, [&](int row, int column) {
        return Vertex{placeAt(row, column), {}, QVector2D(along[row], around[column]) + QVector2D(area.topLeft())};
    });
}

void Sculpture::addStroke(const QMatrix4x4 &frame, const Stroke &stroke, Skin skin)
{
    constexpr int capRows = 5, columns = 18;
    static const std::vector<QVector2D> around = circleOf(columns), bend = circleOf(4 * capRows);
    const std::vector<QVector4D> curve = smoothed(stroke.knots);
    const int last = int(curve.size()) - 1;

    struct Axes {
        QVector3D forward, wide, deep;
    };
    std::vector<Axes> axes;
    QVector3D deep(0.001F, 0.002F, 1); // Carried along the curve, so that the stroke never twists.
    for (int i = 0; i <= last; ++i) {
        const QVector3D forward = (curve[std::min(i + 1, last)] - curve[std::max(i - 1, 0)]).toVector3D().normalized();
        const QVector3D wide = QVector3D::crossProduct(forward, deep).normalized();
        deep = QVector3D::crossProduct(wide, forward);
        axes.push_back({forward, wide, deep * stroke.depth});
    }
    addSurface(frame, last + 2 * capRows, columns, {std::move(skin)}, [&](int row, int column) {
        const int knot = std::clamp(row - capRows, 0, last), beyond = row - capRows - knot;
        const QVector2D end = bend[std::abs(beyond)], side = around[column] * end.x();
        const Axes &axis = axes[knot];
        const QVector3D outward =
            axis.wide * side.x() + axis.deep * side.y() + axis.forward * (beyond < 0 ? -end.y() : end.y());
        return Vertex{curve[knot].toVector3D() + outward * std::max(curve[knot].w(), 0.005F)};
    });
}

void Sculpture::addCushion(const QMatrix4x4 &frame, const std::vector<QVector2D> &rim, QVector2D centre,
                           float thickness, Skin skin)
{
    constexpr int rows = 8;
    static const std::vector<QVector2D> bend = circleOf(2 * rows);
    addSurface(frame, rows, int(rim.size()), {std::move(skin)}, [&](int row, int column) {
        return Vertex{
            QVector3D(centre + (rim[column % rim.size()] - centre) * bend[row].y(), thickness * bend[row].x())};
    });
}

QMatrix4x4 moved(QMatrix4x4 frame, QVector3D by)
{
    frame.translate(by);
    return frame;
}

QMatrix4x4 turned(QMatrix4x4 frame, float angle, QVector3D axis)
{
    frame.rotate(angle, axis);
    return frame;
}

QMatrix4x4 scaled(QMatrix4x4 frame, QVector3D by)
{
    frame.scale(by);
    return frame;
}

QMatrix4x4 scaled(QMatrix4x4 frame, float by)
{
    frame.scale(by);
    return frame;
}

QColor blend(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace stowpix::dog
