#include "kinds/level/tiled/TiledScene.h"

#include <algorithm>

namespace stowpix::level {
namespace {

Node field(std::string key, std::string text)
{
    return {Node::Attribute, std::move(key), std::move(text)};
}

Node field(std::string key, qint64 number)
{
    return field(std::move(key), std::to_string(number));
}

Node tag(std::string name, std::vector<Node> children)
{
    return {Node::Element, std::move(name), {}, std::move(children)};
}

Node tilesetOf(const Sheet &sheet, QSize cell)
{
    const QSize tile = sheet.tileSize.isEmpty() ? cell : sheet.tileSize;
    Node tileset = tag("tileset", {field("firstgid", sheet.firstTile), field("name", sheet.name.toStdString()),
                                   field("tilewidth", tile.width()), field("tileheight", tile.height())});
    std::vector<Node> &children = tileset.children;
    if (!sheet.picture.path.isEmpty()) {
        children.insert(children.end(), {field("spacing", sheet.spacing), field("margin", sheet.margin)});
        children.push_back(
            tag("image", {field("source", sheet.picture.path.toStdString()), field("width", sheet.pictureSize.width()),
                          field("height", sheet.pictureSize.height())}));
        return tileset;
    }
    QList<quint32> ids = sheet.colours.keys();
    std::ranges::sort(ids);
    for (const quint32 id : ids) {
        const std::string colour = QColor::fromRgba(sheet.colours[id]).name(QColor::HexArgb).toStdString();
        const Node property = tag("property", {field("name", "color"), field("type", "color"), field("value", colour)});
        children.push_back(tag("tile", {field("id", id), tag("properties", {property})}));
    }
    return tileset;
}

} // namespace

Node newTmx(const Lattice &lattice, const std::vector<Sheet> &sheets, const std::vector<Node> &namedGrids)
{
    const Grid &first = *namedGrids.front().grid;
    const Node width = field("width", first.width), height = field("height", first.height);
    const QSize cell = lattice.cell.toSize();
    Node map = tag("map", {field("version", "1.8"), field("orientation", "orthogonal"),
                           field("renderorder", "right-down"), width, height, field("tilewidth", cell.width()),
                           field("tileheight", cell.height()), field("infinite", "0"),
                           field("nextlayerid", std::ssize(namedGrids) + 1), field("nextobjectid", 1)});
    if (sheets.empty()) // Tiled opens no map whose tiles belong to no tileset.
        map.children.push_back(tilesetOf({.name = QStringLiteral("tiles")}, cell));
    for (const Sheet &sheet : sheets)
        map.children.push_back(tilesetOf(sheet, cell));
    int id = 0;
    for (const Node &named : namedGrids) {
        const Node data = tag("data", {field("encoding", "csv"), {Node::Cells, {}, {}, {}, named.grid}});
        map.children.push_back(tag("layer", {field("id", ++id), field("name", named.key), width, height, data}));
    }
    return map;
}

} // namespace stowpix::level
