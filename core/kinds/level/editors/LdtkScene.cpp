#include "base/Limits.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/editors/EditorScenes.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>

namespace stowpix::level {
namespace {

QPointF pairOf(const Node &array)
{
    return array.children.size() < 2 ? QPointF() : QPointF(measure(array.children[0]), measure(array.children[1]));
}

QSizeF levelSize(const Node &level)
{
    return QSizeF(measure(level["pxWid"]), measure(level["pxHei"])).expandedTo({1, 1});
}

/// The editor notes each tile's average colour as four hexadecimal digits: alpha, red, green and blue.
QHash<quint32, QRgb> averageColours(const std::string &digits)
{
    QHash<quint32, QRgb> colours;
    for (size_t at = 0; at + 4 <= digits.size(); at += 4) {
        const int argb = QByteArrayView(digits).sliced(qsizetype(at), 4).toInt(nullptr, 16);
        // An average is duller than the tile looks, so it is lightened.
        const auto channel = [&](int shift) { return int(255 * std::pow((argb >> shift & 15) / 15.0, 0.7)); };
        colours.insert(quint32(at / 4), qRgba(channel(8), channel(4), channel(0), channel(12)));
    }
    return colours;
}

/// Where the levels of a world lie. Those of a linear world have no place of their own, so they are set in rows.
std::vector<QRectF> levelBoxes(const Node &world)
{
    const std::vector<Node> &levels = world["levels"].children;
    const bool isLinear = world["worldLayout"].text.starts_with("Linear") || !world.find("worldLayout");
    double area = 0;
    for (const Node &level : levels)
        area += levelSize(level).width() * levelSize(level).height();
    const double gap = std::sqrt(area / double(levels.size() + 1)) / 12;
    std::vector<QRectF> boxes;
    QPointF next;
    double bottom = 0;
    for (const Node &level : levels) {
        const QPointF own(measure(level["worldX"]), measure(level["worldY"]));
        const QRectF &box = boxes.emplace_back(isLinear ? next : own, levelSize(level));
        bottom = std::max(bottom, box.bottom());
        next = box.right() < std::sqrt(area) ? QPointF(box.right() + gap, next.y()) : QPointF(0, bottom + gap);
    }
    return boxes;
}

class LdtkReader {
public:
    Scene read(const Node &project)
    {
        m_scene.hasSettings = true;
        for (const Node &tileset : project["defs"]["tilesets"].children)
            addTileset(tileset);
        for (const Node &layer : project["defs"]["layers"].children)
            m_layerDefinitions[layer["uid"].text] = &layer;
        if (project.find("layerInstances"))
            addLevel(project, QRectF({}, levelSize(project)));
        addWorld(project);
        for (const Node &world : project["worlds"].children)
            addWorld(world);

        // The commonest size of cell stands for the whole.
        if (const auto usual = std::ranges::max_element(m_cellSizes, {}, [](auto pair) { return pair.second; });
            usual != m_cellSizes.end())
            m_scene.lattice.cell = {usual->first, usual->first};
        else
            m_scene.lattice.cell = cellSize(project["defaultGridSize"], project["defaultGridSize"]);
        m_scene.size = (m_scene.bounds().size() / m_scene.lattice.cell.width()).boundedTo({1e9, 1e9}).toSize();
        m_scene.offsetsPlaceLayers = m_scene.rooms.size() > 1;
        return std::move(m_scene);
    }

private:
    /// Each tileset gets a range of tile numbers, as in Tiled.
    size_t addSheet(Sheet sheet, double tiles)
    {
        sheet.firstTile = m_nextTile;
        m_nextTile = quint32(std::min<double>(m_nextTile + std::max(tiles, 1.0), tileBits));
        m_scene.sheets.push_back(std::move(sheet));
        return m_scene.sheets.size() - 1;
    }

    void addTileset(const Node &tileset)
    {
        const QString path = textOf(tileset["relPath"]);
        noteFile(tileset["relPath"]);
        m_tilesets[tileset["uid"].text] =
            addSheet({.name = textOf(tileset["identifier"]),
                      .picture = {path},
                      .pictureSize = levelSize(tileset).toSize(),
                      .tileSize = cellSize(tileset["tileGridSize"], tileset["tileGridSize"]).toSize(),
                      .margin = std::max(int(measure(tileset["padding"])), 0),
                      .spacing = std::max(int(measure(tileset["spacing"])), 0),
                      .colours = averageColours(tileset["cachedPixelData"]["averageColors"].text)},
                     measure(tileset["__cWid"], 256) * measure(tileset["__cHei"], 256));
    }

    void noteFile(const Node &path)
    {
        if (!path.text.empty())
            m_scene.files << textOf(path);
    }

    void addWorld(const Node &world)
    {
        const std::vector<QRectF> boxes = levelBoxes(world);
        if (boxes.empty())
            return;
        QRectF all;
        for (const QRectF &box : boxes)
            all |= box;
        const QPointF shift = QPointF(0, m_worldTop) - all.topLeft();
        m_worldTop += all.height() * 1.05;
        for (size_t i = 0; i < boxes.size(); ++i)
            addLevel(world["levels"].children[i], boxes[i].translated(shift));
    }

    void addLevel(const Node &level, const QRectF &box)
    {
        m_scene.rooms.push_back({box, colourOf(level["__bgColor"])});
        noteFile(level["externalRelPath"]);
        noteFile(level["bgRelPath"]);
        const std::vector<Node> &layers = level["layerInstances"].children;
        std::for_each(layers.rbegin(), layers.rend(), [&](const Node &layer) { addLayer(layer, box.topLeft()); });
    }

    Layer &layerNamed(const QString &name, const Layer &settings)
    {
        const auto [group, isNew] = m_groups.try_emplace(name, int(m_scene.groups.size()));
        if (isNew)
            m_scene.groups << name;
        Layer &layer = m_scene.layers.emplace_back(settings);
        layer.group = group->second;
        return layer;
    }

    void addLayer(const Node &source, QPointF corner)
    {
        const QString name = textOf(source["__identifier"]);
        const Layer settings{
            .lattice = {.cell = cellSize(source["__gridSize"], source["__gridSize"])},
            .offset = corner + QPointF(measure(source["__pxTotalOffsetX"]), measure(source["__pxTotalOffsetY"])),
            .opacity = std::clamp(measure(source["__opacity"], 1), 0.0, 1.0),
            .isVisible = source["visible"].text != "false",
        };
        const Node &tiles = source[source["gridTiles"].children.empty() ? "autoLayerTiles" : "gridTiles"];
        if (const Grid *grid = source["intGridCsv"].grid.get(); grid && !grid->cells.empty()) {
            // The editor shows the tiles that rules made from the values in their place.
            const bool isCovered = !tiles.children.empty();
            Layer &values = layerNamed(isCovered ? name + u" (IntGrid)"_s : name, settings);
            values.isVisible &= !isCovered;
            addValues(values, source);
        }
        if (!tiles.children.empty())
            addTiles(layerNamed(name, settings), source, tiles);
        if (const Node &entities = source["entityInstances"]; !entities.children.empty())
            addEntities(layerNamed(name, settings), entities);
    }

    void addValues(Layer &layer, const Node &source)
    {
        const std::string &uid = source["layerDefUid"].text;
        if (!m_valueSheets.contains(uid)) {
            Sheet sheet{.name = textOf(source["__identifier"])};
            double highest = 255;
            if (const auto definition = m_layerDefinitions.find(uid); definition != m_layerDefinitions.end()) {
                highest = 0;
                for (const Node &value : (*definition->second)["intGridValues"].children) {
                    highest = std::max(highest, measure(value["value"], highest + 1));
                    sheet.colours.insert(quint32(value["value"].integer().value_or(qint64(highest)) - 1),
                                         colourOf(value["color"]).rgba());
                }
            }
            m_valueSheets[uid] = addSheet(std::move(sheet), highest);
        }
        Grid grid = *source["intGridCsv"].grid;
        const quint32 before = m_scene.sheets[m_valueSheets[uid]].firstTile - 1;
        for (quint32 &cell : grid.cells)
            cell = cell == 0 ? 0 : (before + cell) & tileBits;
        addBlock(layer, std::move(grid));
    }

    void addTiles(Layer &layer, const Node &source, const Node &tiles)
    {
        const std::string &uid = source["__tilesetDefUid"].text;
        const QSizeF cell = layer.lattice.cell;
        if (!m_tilesets.contains(uid)) { // A level on its own has no definitions.
            noteFile(source["__tilesetRelPath"]);
            m_tilesets[uid] =
                addSheet({.picture = {textOf(source["__tilesetRelPath"])}, .tileSize = cell.toSize()}, 1 << 16);
        }
        const quint32 firstTile = m_scene.sheets[m_tilesets[uid]].firstTile;
        const Grid shape = gridShape(source["__cWid"], source["__cHei"], {}).value_or(Grid());
        std::vector<Grid> stack;
        for (const Node &tile : tiles.children) {
            const qint64 flips = tile["f"].integer().value_or(0);
            const quint32 number = ((firstTile + quint32(tile["t"].integer().value_or(0))) & tileBits) |
                                   (flips & 1 ? mirrorX : 0) | (flips & 2 ? mirrorY : 0);
            const QPointF position = pairOf(tile["px"]), place = position / cell.width();
            if (place != place.toPoint() || !putOnStack(stack, shape, place.toPoint(), number))
                layer.things.push_back({.shape = Thing::Picture,
                                        .position = position,
                                        .box = {{}, cell},
                                        .tile = number,
                                        .isScenery = true});
        }
        for (Grid &grid : stack)
            addBlock(layer, std::move(grid));
    }

    /// Several tiles can share a cell: each goes to the lowest grid that is empty there.
    bool putOnStack(std::vector<Grid> &stack, const Grid &shape, QPoint place, quint32 tile)
    {
        constexpr size_t deepest = 8;
        if (!QRect(0, 0, shape.width, shape.height).contains(place) || shape.width == 0 || shape.height == 0)
            return false;
        auto free = std::ranges::find_if(stack, [&](const Grid &grid) { return grid.at(place.x(), place.y()) == 0; });
        if (free == stack.end()) {
            const qint64 cells = qint64(shape.width) * shape.height;
            if (stack.size() == deepest || !within(Limit::Cells, m_stackedCells + cells))
                return false;
            m_stackedCells += cells;
            free = stack.insert(stack.end(), {shape.width, shape.height, std::vector<quint32>(cells)});
        }
        free->cells[size_t(place.y()) * shape.width + place.x()] = tile;
        return true;
    }

    void addBlock(Layer &layer, Grid grid)
    {
        ++m_cellSizes[layer.lattice.cell.width()];
        layer.blocks.push_back({std::make_shared<const Grid>(std::move(grid))});
    }

    void addEntities(Layer &layer, const Node &entities)
    {
        for (const Node &entity : entities.children) {
            const QSizeF size = cellSize(entity["width"], entity["height"]);
            const QPointF pivot = pairOf(entity["__pivot"]);
            Thing thing{.sort = textOf(entity["__identifier"]),
                        .position = pairOf(entity["px"]),
                        .box = {{-pivot.x() * size.width(), -pivot.y() * size.height()}, size},
                        .colour = colourOf(entity["__smartColor"])};
            const Node &tile = entity["__tile"];
            if (const auto sheet = m_tilesets.find(tile["tilesetUid"].text);
                tile.hasChildren() && sheet != m_tilesets.end()) {
                const QRectF part({measure(tile["x"]), measure(tile["y"])}, cellSize(tile["w"], tile["h"]));
                thing.shape = Thing::Picture;
                thing.picture = {m_scene.sheets[sheet->second].picture.path, part.toRect()};
            }
            layer.things.push_back(std::move(thing));
        }
    }

    Scene m_scene;
    std::unordered_map<std::string, size_t> m_tilesets, m_valueSheets; ///< Places in the scene's sheets, by uid.
    std::unordered_map<std::string, const Node *> m_layerDefinitions;
    std::map<QString, int> m_groups;
    std::map<double, int> m_cellSizes;
    quint32 m_nextTile = 1;
    qint64 m_stackedCells = 0;
    double m_worldTop = 0;
};

} // namespace

Scene sceneOfLdtk(const Node &project)
{
    return LdtkReader().read(project);
}

} // namespace stowpix::level
