#pragma once

#include "base/Error.h"
#include "model/Node.h"

#include <QPoint>
#include <QStringList>

#include <span>

/// Every format's tiles are numbered as Tiled numbers them: 0 is an empty cell, 1 is the first tile of the sheet,
/// and the top bits turn the tile. Only text grids differ: their cells are code points, and 0 pads a short row.
namespace stowpix::level {

constexpr quint32 mirrorX = 0x80000000, mirrorY = 0x40000000, swapAxes = 0x20000000, turnHexagon = 0x10000000;
constexpr quint32 tileBits = 0x0FFFFFFF;

/// A grid without cells yet, if the sides are whole numbers within the limit. `place` is what an error names.
Result<Grid> gridShape(const Node &width, const Node &height, const QString &place);

Error wrongCellCount(const QString &place, const Grid &shape, qint64 count);
Error notATile(const QString &place, std::string_view text);

/// The refusal of content that no reader would have made.
Error malformed();

/// The cells of a JSON array, in `shape`.
Result<Grid> gridOfArray(const Node &array, Grid shape, const QString &place);

/// Copies the cells of `source` that hold a tile into `target`, from `corner` on and as far as they fit.
/// True if any of them covered another tile.
bool stamp(Grid &target, const Grid &source, QPoint corner);

/// The first few items, for a sentence.
QString listed(const QStringList &items, qsizetype mostShown);

/// A member's or an attribute's text.
inline QString textOf(const Node &node)
{
    return QString::fromStdString(node.text);
}

} // namespace stowpix::level
