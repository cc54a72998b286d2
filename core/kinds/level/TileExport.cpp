#include "kinds/level/TileExport.h"

#include "base/Limits.h"
#include "kinds/level/LevelFormat.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/tiled/TiledScene.h"

#include <algorithm>
#include <map>

namespace stowpix::level {
namespace {

/// A level's blocks of tiles on one rectangle of cells, and what does not come along.
class Export {
public:
    explicit Export(const Creation &level) : scene(sceneOf(level))
    {
        if (scene.isText)
            numberSigns();
        const auto hasThings = [](const Layer &layer) { return !layer.things.empty(); };
        if (std::ranges::any_of(scene.layers, hasThings))
            losses << Text::tr("Objects and pictures are left out.");
        if (scene.hasSettings)
            losses << Text::tr("Properties and settings are left out.");
        for (const Layer &layer : scene.layers)
            place(layer);
        losses.removeDuplicates();
    }

    struct Placed {
        const Layer *layer = nullptr;
        const Grid *grid = nullptr;
        QPoint origin;
    };

    /// Room for `count` grids.
    Result<Grid> blank(qint64 count) const
    {
        if (placed.empty())
            return fail(Text::tr("It has no layer of tiles to write."));
        const qint64 cells = qint64(area.width()) * area.height();
        TRY(within(Limit::Cells, cells));
        TRY(within(Limit::Cells, cells * count));
        return Grid{area.width(), area.height(), std::vector<quint32>(cells)};
    }

    Scene scene;
    std::vector<Placed> placed;
    QRect area;
    QStringList losses;

private:
    void place(const Layer &layer)
    {
        constexpr double farthest = 1 << 28;
        const QSizeF cell = scene.lattice.cell;
        const QPointF shift(layer.offset.x() / cell.width(), layer.offset.y() / cell.height());
        for (const Block &block : layer.blocks) {
            if (layer.lattice.cell != cell || shift.manhattanLength() > farthest) {
                losses << Text::tr("The layer “%1” is left out, as it lies on another grid.")
                              .arg(scene.groups[layer.group]);
                return;
            }
            const QRect cells = block.cells().translated(scene.offsetsPlaceLayers ? shift.toPoint() : QPoint());
            placed.push_back({&layer, block.grid.get(), cells.topLeft()});
            area |= cells;
        }
    }

    void numberSigns()
    {
        Block &block = scene.layers.front().blocks.front();
        std::map<quint32, quint32> numbers;
        for (const quint32 sign : block.grid->cells)
            numbers.try_emplace(sign, 0);
        QStringList legend;
        for (auto &[sign, number] : numbers) {
            if (sign == 0 || sign == ' ')
                continue;
            legend << QStringView(QChar::fromUcs4(sign)).toString() + u" = "_s + QString::number(legend.size());
            number = quint32(legend.size());
        }
        Grid grid = *block.grid;
        for (quint32 &cell : grid.cells)
            cell = numbers[cell];
        block.grid = std::make_shared<const Grid>(std::move(grid));
        losses << Text::tr("The characters become tiles, counted from 0: %1.").arg(listed(legend, 100));
    }
};

} // namespace

Result<ExportedMap> exportLayers(const Creation &level)
{
    Export source(level);
    // The rooms of a world share layers. Tiles that are stacked in one cell need a layer each.
    std::map<std::pair<int, int>, std::vector<Export::Placed>> layers;
    int depth = 0;
    for (size_t i = 0; i < source.placed.size(); ++i) {
        const Export::Placed &placed = source.placed[i];
        depth = i > 0 && source.placed[i - 1].layer == placed.layer ? depth + 1 : 0;
        layers[{placed.layer->group, depth}].push_back(placed);
    }
    TRY_LET(blank, source.blank(std::ssize(layers)));
    std::vector<Node> grids;
    for (const auto &[place, blocks] : layers) {
        Grid grid = blank;
        for (const Export::Placed &placed : blocks)
            stamp(grid, *placed.grid, placed.origin - source.area.topLeft());
        const QString name = tidyName(source.scene.groups[place.first]);
        grids.push_back(Node::ofGrid(name.isEmpty() ? "Tiles" : name.toStdString(), std::move(grid)));
    }
    return ExportedMap{newTmx(source.scene.lattice, source.scene.sheets, grids), source.losses};
}

Result<ExportedGrid> exportGrid(const Creation &level, quint32 keptFlags)
{
    Export source(level);
    TRY_LET(grid, source.blank(1));
    QStringList &losses = source.losses;
    const auto isShown = [](const Export::Placed &placed) { return placed.layer->isVisible; };
    const bool showsAny = std::ranges::any_of(source.placed, isShown);
    bool isMerged = false;
    for (const Export::Placed &placed : source.placed) {
        isMerged |= placed.layer != source.placed.front().layer;
        if (isShown(placed) || !showsAny)
            isMerged |= stamp(grid, *placed.grid, placed.origin - source.area.topLeft());
    }
    if (isMerged)
        losses.prepend(Text::tr("The layers are merged: each cell keeps its topmost visible tile."));
    if (!source.scene.sheets.empty() || source.scene.lattice.shape != Lattice::Squares)
        losses << Text::tr("Tilesets and the shape of the cells are left out.");

    const quint32 kept = tileBits | keptFlags;
    if (std::ranges::any_of(grid.cells, [&](quint32 cell) { return cell & ~kept; }))
        losses << Text::tr("Tiles lose flips or turns that the format cannot hold.");
    for (quint32 &cell : grid.cells)
        cell &= kept;
    return ExportedGrid{std::move(grid), losses};
}

Status requireTilesUpTo(const Grid &grid, quint32 highest)
{
    const auto cell = std::ranges::find_if(grid.cells, [&](quint32 one) { return (one & tileBits) > highest + 1; });
    if (cell == grid.cells.end())
        return {};
    const qint64 index = cell - grid.cells.begin();
    return fail(Text::tr("The tile in row %1, column %2 does not fit: this format holds tiles 0 to %3.")
                    .arg(QString::number(index / grid.width + 1), QString::number(index % grid.width + 1),
                         QString::number(highest)));
}

} // namespace stowpix::level
