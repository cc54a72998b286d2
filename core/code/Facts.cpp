#include "code/Facts.h"

#include <algorithm>

namespace stowpix {
namespace {

constexpr size_t mostTilesets = 64;

constexpr quint32 itemKey(std::string_view name, int index)
{
    return hashOf(hashOf(name), index);
}

qint64 quotient(qint64 dividend, qint64 divisor)
{
    return dividend / std::max<qint64>(divisor, 1);
}

} // namespace

void Facts::note(quint32 key, qint64 value)
{
    m_latest[key] = value;
    switch (key) {
    case hashOf("width"):
    case hashOf("__cWid"):
        m_gridWidth = value;
        break;
    case hashOf("height"):
    case hashOf("__cHei"):
        m_gridHeight = value;
        break;
    case hashOf("tilewidth"):
        m_tileSize = m_tileSize > 0 ? m_tileSize : value; // The map's own comes first.
        break;
    case hashOf("__gridSize"):
    case hashOf("tileGridSize"):
    case hashOf("tile-width"):
        m_tileSize = value;
        break;
    case hashOf("firstgid"):
        if (m_tilesets.size() < mostTilesets)
            m_tilesets.push_back({value});
        break;
    case hashOf("columns"):
        if (!m_tilesets.empty())
            m_tilesets.back().columns = value;
        break;
    case hashOf("uid"):
        m_columnsByUid[value] = m_gridWidth;
        break;
    case hashOf("__tilesetDefUid"):
        m_latest[hashOf("columns")] = m_columnsByUid[value];
        break;
    default:
        break;
    }
}

void Facts::noteGrid(int width, int height)
{
    m_gridWidth = m_latest[hashOf("width")] = width;
    m_gridHeight = m_latest[hashOf("height")] = height;
}

std::optional<qint64> Facts::expected(quint32 key) const
{
    const Facts &facts = *this;
    const qint64 size = tileSize();
    const auto cellOf = [&](std::string_view point, qint64 columns) {
        return item(point, 0) / size + item(point, 1) / size * columns;
    };
    switch (key) {
    // Tiled
    case hashOf("firstgid"):
        return std::max<qint64>(facts["firstgid"] + facts["tilecount"], 1);
    case hashOf("width"):
    case hashOf("imagewidth"):
        return facts["columns"] * facts["tilewidth"];
    case hashOf("height"):
        return quotient(facts["tilecount"], facts["columns"]) * facts["tileheight"];
    case hashOf("tilecount"):
        return quotient(facts["imageheight"], facts["tileheight"]) * facts["columns"];
    case hashOf("tileheight"):
        return facts["tilewidth"];
    case hashOf("tilewidth"):
        return facts["tileheight"];
    case hashOf("id"):
        return facts["id"] + 1;
    // LDtk
    case hashOf("t"):
        return cellOf("src", facts["columns"]);
    case itemKey("d", 0):
    case itemKey("d", 1):
        return cellOf("px", facts["__cWid"]);
    case itemKey("px", 0):
        return item("__grid", 0) * size;
    case itemKey("px", 1):
        return item("__grid", 1) * size;
    case hashOf("__worldX"):
        return facts["worldX"] + item("px", 0);
    case hashOf("__worldY"):
        return facts["worldY"] + item("px", 1);
    case hashOf("__cWid"):
        return facts["pxWid"] / size;
    case hashOf("__cHei"):
        return facts["pxHei"] / size;
    case hashOf("pxWid"):
        return facts["__cWid"] * size;
    case hashOf("pxHei"):
        return facts["__cHei"] * size;
    default:
        return {};
    }
}

qint64 Facts::tileSize() const
{
    constexpr qint64 usual = 16, largest = 1024;
    return m_tileSize > 0 && m_tileSize <= largest ? m_tileSize : usual;
}

qint64 Facts::columnsAround(quint32 tile) const
{
    const auto found = std::find_if(m_tilesets.rbegin(), m_tilesets.rend(),
                                    [&](const Tileset &tileset) { return tileset.firstTile <= tile; });
    return found == m_tilesets.rend() ? 0 : found->columns;
}

qint64 Facts::latest(quint32 key) const
{
    const auto found = m_latest.find(key);
    return found == m_latest.end() ? 0 : found->second;
}

} // namespace stowpix
