#include "kinds/level/Scene.h"

#include "kinds/level/Tiles.h"

#include <algorithm>
#include <span>

namespace stowpix::level {

QRect Block::cellsUnlike(quint32 background) const
{
    const auto isUsed = [&](quint32 cell) { return (cell & tileBits) != background; };
    QRect used;
    for (int y = 0; y < grid->height; ++y) {
        const std::span row(grid->cells.data() + size_t(y) * grid->width, size_t(grid->width));
        const auto first = std::ranges::find_if(row, isUsed),
                   end = std::find_if(row.rbegin(), row.rend(), isUsed).base();
        if (first < end)
            used |= QRect(int(first - row.begin()), y, int(end - first), 1);
    }
    return used.translated(origin);
}

Scene Scene::ofGrid(std::shared_ptr<const Grid> grid)
{
    Scene scene{.size = {grid->width, grid->height}};
    scene.rooms.push_back({scene.lattice.boxOf(QRect({}, scene.size))});
    scene.addLayer({}).blocks.push_back({std::move(grid)});
    return scene;
}

Layer &Scene::addLayer(const QString &name)
{
    groups << name;
    return layers.emplace_back(Layer{.group = int(groups.size() - 1), .lattice = lattice});
}

void Scene::fitToContent()
{
    QRect cells;
    QRectF box;
    for (const Layer &layer : layers) {
        for (const Block &block : layer.blocks) {
            const QRect used = block.cellsUnlike(0);
            cells |= used;
            box |= layer.lattice.boxOf(used).translated(layer.offset);
        }
    }
    if (cells.isEmpty())
        return;
    size = cells.size();
    rooms.front().box = box;
}

const Sheet *Scene::sheetOf(quint32 cell) const
{
    const auto after = std::ranges::upper_bound(sheets, cell & tileBits, {}, &Sheet::firstTile);
    return after == sheets.begin() ? nullptr : &after[-1];
}

QRectF Scene::bounds() const
{
    QRectF box;
    for (const Room &room : rooms)
        box |= room.box;
    return box;
}

double measure(const Node &node, double fallback)
{
    constexpr double farthest = 1 << 25;
    return std::clamp(node.real().value_or(fallback), -farthest, farthest);
}

QSizeF cellSize(const Node &width, const Node &height)
{
    const QSizeF usual = Lattice().cell;
    return QSizeF(measure(width, usual.width()), measure(height, usual.height())).expandedTo({1, 1});
}

QColor colourOf(const Node &node)
{
    if (node.text.empty())
        return {};
    return QColor::fromString(node.text.starts_with('#') ? textOf(node) : u'#' + textOf(node));
}

} // namespace stowpix::level
