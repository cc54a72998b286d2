#include "kinds/level/Tiles.h"

#include "base/Limits.h"

#include <limits>
#include <utility>

namespace stowpix::level {

Result<Grid> gridShape(const Node &width, const Node &height, const QString &place)
{
    const qint64 across = width.integer().value_or(-1), down = height.integer().value_or(-1);
    if (across < 0 || down < 0)
        return fail(Text::tr("%1 has no valid width and height.").arg(place));
    TRY(within(Limit::Cells, std::max(across, down)));
    TRY(within(Limit::Cells, across * down));
    return Grid{int(across), int(down)};
}

Error wrongCellCount(const QString &place, const Grid &shape, qint64 count)
{
    const QString width = QString::number(shape.width), height = QString::number(shape.height);
    if (count > qint64(shape.width) * shape.height)
        return {Error::Invalid, Text::tr("%1 holds more cells than its size of %2 × %3.").arg(place, width, height)};
    return {Error::Invalid, Text::tr("%1 is cut short: its size is %2 × %3, but its cells end after %4.")
                                .arg(place, width, height, QString::number(count))};
}

Error notATile(const QString &place, std::string_view text)
{
    constexpr size_t longestShown = 24;
    const QString shown = QString::fromUtf8(QByteArrayView(text.substr(0, longestShown))).simplified();
    return {Error::Invalid, Text::tr("%1 holds “%2”, which is not a tile number.").arg(place, shown)};
}

Error malformed()
{
    return {Error::Invalid, Text::tr("It does not hold a level in the format that it claims.")};
}

Result<Grid> gridOfArray(const Node &array, Grid shape, const QString &place)
{
    const auto count = qint64(array.grid ? array.grid->cells.size() : array.children.size());
    if (count != qint64(shape.width) * shape.height)
        return fail(wrongCellCount(place, shape, count));
    if (array.grid)
        shape.cells = array.grid->cells;
    for (const Node &item : array.children) {
        const auto cell = item.type == Node::Number ? item.integer() : std::nullopt;
        if (!cell || *cell < std::numeric_limits<qint32>::min() || *cell > std::numeric_limits<quint32>::max())
            return fail(notATile(place, item.text));
        shape.cells.push_back(quint32(*cell));
    }
    return shape;
}

bool stamp(Grid &target, const Grid &source, QPoint corner)
{
    bool covers = false;
    for (int y = 0; y < std::min(source.height, target.height - corner.y()); ++y) {
        quint32 *row = target.cells.data() + size_t(corner.y() + y) * target.width + corner.x();
        for (int x = 0; x < std::min(source.width, target.width - corner.x()); ++x) {
            if (source.at(x, y) & tileBits)
                covers |= std::exchange(row[x], source.at(x, y)) != 0;
        }
    }
    return covers;
}

QString listed(const QStringList &items, qsizetype mostShown)
{
    return items.mid(0, mostShown).join(u", ") + (items.size() > mostShown ? u", …"_s : QString());
}

} // namespace stowpix::level
