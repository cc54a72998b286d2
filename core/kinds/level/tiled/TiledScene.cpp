#include "kinds/level/tiled/TiledScene.h"

#include "base/Limits.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/tiled/TiledSyntax.h"

namespace stowpix::level {
namespace {

QSize sizeOf(const Node &width, const Node &height)
{
    return QSizeF(measure(width), measure(height)).toSize().expandedTo({0, 0});
}

QPointF pointOf(const Node &x, const Node &y)
{
    return {measure(x), measure(y)};
}

Lattice latticeOf(const Node &map)
{
    const std::string &orientation = map["orientation"].text;
    Lattice lattice{.cell = cellSize(map["tilewidth"], map["tileheight"])};
    if (orientation == "isometric") {
        lattice.shape = Lattice::Diamonds;
        lattice.originX = measure(map["height"]) * lattice.cell.width() / 2;
    } else if (orientation == "staggered" || orientation == "hexagonal") {
        lattice.shape = map["staggeraxis"].text == "x" ? Lattice::StaggeredColumns : Lattice::StaggeredRows;
        lattice.staggersEven = map["staggerindex"].text == "even";
        lattice.hexSide = orientation == "hexagonal" ? std::max(measure(map["hexsidelength"]), 0.0) : 0;
    }
    return lattice;
}

std::optional<QPointF> anchorOf(const std::string &alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return {};
    const double x = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
    return QPointF(x, alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5);
}

QPolygonF polygonOf(const Node &shape)
{
    QPolygonF polygon;
    for (const std::string &point : partsOf(shape["points"].text, ' ')) {
        if (const std::vector<std::string> xy = partsOf(point, ','); xy.size() == 2)
            polygon << pointOf(Node::ofString({}, xy[0]), Node::ofString({}, xy[1]));
    }
    return polygon;
}

/// Neighbours can be looked up only within a block, so chunks that lie close together become one.
void joinChunks(std::vector<Block> &chunks, qint64 &cellsLeft)
{
    QRect all;
    qint64 cells = 0;
    for (const Block &chunk : chunks) {
        all |= chunk.cells();
        cells += std::ssize(chunk.grid->cells);
    }
    const qint64 joinedCells = qint64(all.width()) * all.height();
    if (chunks.size() < 2 || joinedCells > std::min(16 * cells, cellsLeft))
        return;
    cellsLeft -= joinedCells;
    Grid joined{all.width(), all.height(), std::vector<quint32>(joinedCells)};
    for (const Block &chunk : chunks)
        stamp(joined, *chunk.grid, chunk.origin - all.topLeft());
    chunks = {{std::make_shared<const Grid>(std::move(joined)), all.topLeft()}};
}

class TmxReader {
public:
    explicit TmxReader(NamedFiles &files) : m_files(files) {}

    Scene read(const Node &map)
    {
        m_scene.size = sizeOf(map["width"], map["height"]);
        m_scene.lattice = latticeOf(map);
        if (m_scene.lattice.shape == Lattice::Squares) {
            m_scene.drawsLeftwards = map["renderorder"].text.starts_with("left");
            m_scene.drawsUpwards = map["renderorder"].text.ends_with("up");
        }
        m_scene.rooms.push_back({m_scene.lattice.boxOf(QRect({}, m_scene.size)), colourOf(map["backgroundcolor"])});
        for (const Node &child : map.children) {
            if (child.key == "tileset")
                addSheet(child);
        }
        std::ranges::stable_sort(m_scene.sheets, {}, &Sheet::firstTile);
        addLayers(map, {});
        noteFiles(map);
        if (map["infinite"].text == "1" || m_scene.size.isEmpty())
            m_scene.fitToContent();
        return std::move(m_scene);
    }

private:
    void noteFiles(const Node &element)
    {
        m_scene.hasSettings |= element.key == "property";
        const Node &path = element[element.key == "object" ? "template" : "source"];
        if (!path.text.empty() && isOneOf(element.key, {"tileset", "image", "object"}))
            m_scene.files << textOf(path);
        for (const Node &child : element.children) {
            if (child.type == Node::Element)
                noteFiles(child);
        }
    }

    static Cutout pictureOf(const Node &image, const QString &base)
    {
        return {NamedFiles::beside(base, textOf(image["source"])), {}, colourOf(image["trans"])};
    }

    void addSheet(const Node &reference)
    {
        const QString source = textOf(reference["source"]);
        const std::optional<Node> external = source.isEmpty() ? std::nullopt : m_files.tileset(source);
        const Node &tileset = external ? *external : reference;
        Sheet sheet{
            .firstTile = quint32(reference["firstgid"].integer().value_or(1)) & tileBits,
            .name = tileset.find("name") ? textOf(tileset["name"]) : source.section(u'/', -1).section(u'.', 0, 0),
            .picture = pictureOf(tileset["image"], source),
            .pictureSize = sizeOf(tileset["image"]["width"], tileset["image"]["height"]),
            .tileSize = sizeOf(tileset["tilewidth"], tileset["tileheight"]),
            .margin = std::max(int(measure(tileset["margin"])), 0),
            .spacing = std::max(int(measure(tileset["spacing"])), 0),
            .shift = pointOf(tileset["tileoffset"]["x"], tileset["tileoffset"]["y"]).toPoint(),
            .anchor = anchorOf(tileset["objectalignment"].text),
        };
        for (const Node &tile : tileset.children) {
            if (tile.key != "tile")
                continue;
            const auto id = quint32(tile["id"].integer().value_or(0));
            if (const Node *image = tile.find("image")) {
                Cutout &picture = sheet.pictures[id] = pictureOf(*image, source);
                picture.part = {pointOf(tile["x"], tile["y"]).toPoint(), sizeOf(tile["width"], tile["height"])};
            }
            for (const Node &property : tile["properties"].children) {
                if (property["name"].text == "color" && colourOf(property["value"]).isValid())
                    sheet.colours.insert(id, colourOf(property["value"]).rgba());
            }
        }
        m_scene.sheets.push_back(std::move(sheet));
    }

    void addLayers(const Node &group, const Layer &inherited)
    {
        for (const Node &element : group.children) {
            if (element.type != Node::Element || !isTiledLayer(element.key))
                continue;
            Layer nested;
            Layer &layer = element.key == "group" ? nested : m_scene.addLayer(textOf(element["name"]));
            layer.offset = inherited.offset + pointOf(element["offsetx"], element["offsety"]);
            layer.opacity = inherited.opacity * std::clamp(measure(element["opacity"], 1), 0.0, 1.0);
            layer.isVisible = inherited.isVisible && element["visible"].text != "0";
            layer.tint = element.find("tintcolor") ? colourOf(element["tintcolor"]) : inherited.tint;
            if (element.key == "group")
                addLayers(element, layer);
            else if (element.key == "layer")
                addBlocks(layer, element["data"]);
            else if (element.key == "objectgroup")
                addThings(layer, element);
            else
                layer.things.push_back(
                    {.shape = Thing::Picture, .picture = pictureOf(element["image"], {}), .isScenery = true});
        }
    }

    void addBlocks(Layer &layer, const Node &data)
    {
        for (const Node &child : data.children) {
            const Node &cells = child.key == "chunk" && !child.children.empty() ? child.children.back() : child;
            if (cells.grid && !cells.grid->cells.empty())
                layer.blocks.push_back({cells.grid, pointOf(child["x"], child["y"]).toPoint()});
        }
        joinChunks(layer.blocks, m_joinableCells);
    }

    void addThings(Layer &layer, const Node &group) const
    {
        for (const Node &object : group.children) {
            if (object.key == "object" && object["visible"].text != "0")
                layer.things.push_back(thingOf(object));
        }
        if (group["draworder"].text != "index")
            std::ranges::stable_sort(layer.things, {}, [](const Thing &thing) { return thing.position.y(); });
    }

    Thing thingOf(const Node &object) const
    {
        const Lattice &lattice = m_scene.lattice;
        Thing thing{
            .position = lattice.objectTransform().map(pointOf(object["x"], object["y"])),
            .box = {0, 0, measure(object["width"]), measure(object["height"])},
            .degrees = measure(object["rotation"]),
            .tile = quint32(object["gid"].integer().value_or(0)),
        };
        for (const char *key : {"type", "class", "name", "template"}) {
            if (thing.sort.isEmpty())
                thing.sort = textOf(object[key]);
        }
        if (thing.tile != 0) {
            const Sheet *sheet = m_scene.sheetOf(thing.tile);
            const QPointF usual(lattice.shape == Lattice::Diamonds ? 0.5 : 0, 1);
            const QPointF anchor = sheet ? sheet->anchor.value_or(usual) : usual;
            if (thing.box.isEmpty())
                thing.box.setSize(sheet && !sheet->tileSize.isEmpty() ? sheet->tileSize : lattice.cell);
            thing.box.translate(-anchor.x() * thing.box.width(), -anchor.y() * thing.box.height());
            thing.shape = Thing::Picture;
        } else if (object.find("polygon") || object.find("polyline")) {
            thing.shape = object.find("polygon") ? Thing::Polygon : Thing::Line;
            thing.points = polygonOf(object[thing.shape == Thing::Polygon ? "polygon" : "polyline"]);
            thing.box = thing.points.boundingRect();
        } else if (thing.box.isNull()) {
            thing.shape = Thing::Point;
        } else if (object.find("ellipse") || object.find("capsule")) {
            thing.shape = Thing::Ellipse;
        }
        return thing;
    }

    NamedFiles &m_files;
    Scene m_scene;
    qint64 m_joinableCells = most(Limit::Cells);
};

} // namespace

Scene sceneOfTmx(const Node &map, NamedFiles &files)
{
    return TmxReader(files).read(map);
}

} // namespace stowpix::level
