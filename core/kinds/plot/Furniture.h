#pragma once

#include <QColor>
#include <QRectF>

#include <string_view>

class QPainter;

namespace stowpix::plot {

/// One way that an item looks from above. Lengths are in floor tiles, about the item's centre; its back is at the top.
struct Furniture {
    enum Level { Ground, OnFloor, Standing, OnTop };

    /// A saved item has only a name, so its look goes by the words in that.
    static const Furniture &named(std::string_view name);

    QRectF outline() const { return {QPointF(-size.width() / 2, -size.height() / 2), size}; }

    const char *words; ///< A regular expression.
    QSizeF size;
    double rounding; ///< The radius of its corners.
    Level level;
    QRgb usualColour;                                                        ///< Zero if it goes by the item's name.
    void (*paintDetails)(QPainter &, const QRectF &outline, const QColor &); ///< Over its outline, which is filled.
};

} // namespace stowpix::plot
