#include "kinds/level/Lattice.h"

#include <algorithm>
#include <cmath>

namespace stowpix::level {

QTransform Lattice::transform() const
{
    const double width = cell.width(), height = cell.height();
    switch (shape) {
    case Diamonds:
        return {width / 2, height / 2, -width / 2, height / 2, originX, 0};
    case StaggeredRows:
        return QTransform::fromScale(width, (height + hexSide) / 2);
    case StaggeredColumns:
        return QTransform::fromScale((width + hexSide) / 2, height);
    default:
        return QTransform::fromScale(width, height);
    }
}

QTransform Lattice::objectTransform() const
{
    return shape == Diamonds ? QTransform::fromScale(1 / cell.height(), 1 / cell.height()) * transform() : QTransform();
}

QRectF Lattice::boxOf(int x, int y) const
{
    const double width = cell.width(), height = cell.height();
    switch (shape) {
    case Diamonds:
        return {{originX + (x - y - 1) * width / 2, (x + y) * height / 2}, cell};
    case StaggeredRows:
        return {{(x + (isShifted(y) ? 0.5 : 0)) * width, y * (height + hexSide) / 2}, cell};
    case StaggeredColumns:
        return {{x * (width + hexSide) / 2, (y + (isShifted(x) ? 0.5 : 0)) * height}, cell};
    default:
        return {{x * width, y * height}, cell};
    }
}

QRectF Lattice::boxOf(const QRect &cells) const
{
    if (cells.isEmpty())
        return {};
    QRectF box;
    for (const int x : {cells.left(), std::min(cells.left() + 1, cells.right()), cells.right()}) {
        for (const int y : {cells.top(), std::min(cells.top() + 1, cells.bottom()), cells.bottom()})
            box |= boxOf(x, y);
    }
    return box;
}

QRect Lattice::cellsIn(const QRectF &area, const QRect &limits) const
{
    const QRectF cells = transform().inverted().mapRect(area).adjusted(-2, -2, 1, 1);
    return cells.intersected(limits).toAlignedRect() & limits;
}

QPolygonF Lattice::outline() const
{
    if (shape == Squares)
        return QList<QPointF>{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const double half = std::min(hexSide / (shape == StaggeredRows ? cell.height() : cell.width()), 1.0) / 2;
    const double low = 0.5 - half, high = 0.5 + half;
    if (shape == StaggeredRows)
        return QList<QPointF>{{0.5, 0}, {1, low}, {1, high}, {0.5, 1}, {0, high}, {0, low}};
    return QList<QPointF>{{low, 0}, {high, 0}, {1, 0.5}, {high, 1}, {low, 1}, {0, 0.5}};
}

} // namespace stowpix::level
