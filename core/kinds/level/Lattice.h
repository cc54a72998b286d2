#pragma once

#include <QPolygonF>
#include <QRectF>
#include <QTransform>

namespace stowpix::level {

/// Where the cells of a layer lie, in the level's own pixels.
struct Lattice {
    enum Shape { Squares, Diamonds, StaggeredRows, StaggeredColumns };

    Shape shape = Squares;
    QSizeF cell{16, 16};
    double hexSide = 0;        ///< Staggered cells are hexagons with two sides this long; at 0 they are diamonds.
    bool staggersEven = false; ///< Whether the even rows or columns are the shifted ones.
    double originX = 0;        ///< The top corner of the first diamond.

    bool isStaggered() const { return shape == StaggeredRows || shape == StaggeredColumns; }
    bool isShifted(int rowOrColumn) const { return isStaggered() && (rowOrColumn & 1) != int(staggersEven); }

    /// From cell coordinates to pixels, leaving out the stagger.
    QTransform transform() const;

    /// From the coordinates that objects are given in to pixels.
    QTransform objectTransform() const;

    QRectF boxOf(int x, int y) const;
    QRectF boxOf(const QRect &cells) const;

    /// At least the cells that touch an area, and none outside `limits`.
    QRect cellsIn(const QRectF &area, const QRect &limits) const;

    /// A cell's corners, clockwise, as fractions of its box.
    QPolygonF outline() const;
};

} // namespace stowpix::level
