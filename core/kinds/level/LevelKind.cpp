#include "kinds/level/LevelKind.h"

#include "kinds/level/LevelFormat.h"
#include "kinds/level/Tiles.h"
#include "model/Portrait.h"

#include <QPainter>

namespace stowpix::level {
namespace {

const Grid *firstGrid(const Node &node)
{
    for (const Node &child : node.children) {
        if (const Grid *grid = firstGrid(child))
            return grid;
    }
    return node.grid.get();
}

class GridPortrait : public Portrait {
public:
    explicit GridPortrait(const Grid &grid) : m_cells(grid.width, grid.height, QImage::Format_RGB32)
    {
        for (int y = 0; y < grid.height; ++y) {
            for (int x = 0; x < grid.width; ++x)
                m_cells.setPixelColor(x, y,
                                      QColor::fromHsv(int((grid.at(x, y) & tileBits) % 360 * 137 % 360), 110, 210));
        }
    }

    QColor backdrop() const override { return 0x232a3d; }

    void paint(QPainter &painter, const QRectF &area, const View &) const override
    {
        QRectF target({}, QSizeF(m_cells.size()).scaled(area.size(), Qt::KeepAspectRatio));
        target.moveCenter(area.center());
        painter.drawImage(target, m_cells);
    }

private:
    QImage m_cells;
};

class LevelKind : public Kind {
public:
    Info info() const override { return {2, u"level"_s, Text::tr("Level"), Text::tr("Levels"), 0xff3fa66b}; }

    std::vector<const Format *> formats() const override
    {
        return {&tmxFormat(), &tmjFormat(), &ldtkFormat(), &constructFormat(), &csvFormat(), &textFormat()};
    }

    Status check(const Creation &level) const override { return LevelFormat::of(level).check(*level.content); }

    QString nameInContent(const Creation &level) const override
    {
        return tidyName(LevelFormat::of(level).titleIn(*level.content));
    }

    std::optional<Node> withoutName(const Creation &level) const override
    {
        return LevelFormat::of(level).essence(*level.content);
    }

    Description describe(const Creation &level) const override { return {{level.format->info().title}}; }

    std::unique_ptr<Portrait> portrait(const Creation &level) const override
    {
        const Grid *grid = firstGrid(*level.content);
        return std::make_unique<GridPortrait>(grid ? *grid : Grid());
    }
};

} // namespace

const Kind &kind()
{
    static const LevelKind kind;
    return kind;
}

} // namespace stowpix::level
