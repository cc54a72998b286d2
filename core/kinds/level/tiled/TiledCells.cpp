#include "kinds/level/tiled/TiledCells.h"

#include "base/Compression.h"
#include "kinds/level/Tiles.h"
#include "model/Json.h"
#include "model/Xml.h"

#include <QtEndian>

#include <algorithm>
#include <charconv>
#include <span>

namespace stowpix::level {
namespace {

/// The key of `Cells` that were one `tile` element each, with `gid="0"` spelled out.
constexpr std::string_view zerosSpelled = "gid";

/// One rectangle of a tile layer: all of it, or a chunk.
struct Piece {
    Node *holder = nullptr;
    Grid shape;
    QString place;
    bool isBase64 = false;
    bool isElements = false;
    std::optional<Packing> packing;

    bool isXml() const { return holder->type == Node::Element; }

    /// The `Cells`, if it is unpacked. In JSON, whatever stands in their place.
    Node *cells() const
    {
        if (!isXml())
            return holder->find("data");
        return !holder->children.empty() && holder->children.back().grid ? &holder->children.back() : nullptr;
    }
};

Status readEncoding(const Node &settings, Piece &piece)
{
    const std::string &encoding = settings["encoding"].text, &compression = settings["compression"].text;
    const auto unknown = [&](const std::string &name) {
        return fail(Text::tr("%1 is stored as “%2”, which Stowpix does not know.")
                        .arg(piece.place, QString::fromStdString(name)));
    };
    piece.isBase64 = encoding == "base64";
    piece.isElements = encoding.empty() && settings.type == Node::Element;
    if (!piece.isBase64)
        return encoding.empty() || encoding == "csv" ? Status() : unknown(encoding);
    if (compression == "zlib")
        piece.packing = Packing::Zlib;
    else if (compression == "gzip")
        piece.packing = Packing::Gzip;
    else if (compression == "zstd")
        piece.packing = Packing::Zstd;
    else if (!compression.empty())
        return unknown(compression);
    return {};
}

/// Finds the pieces of a map and checks their sizes, without reading a cell.
class PieceFinder {
public:
    explicit PieceFinder(Node &map)
        : m_map(map), m_isXml(map.type == Node::Element), m_isInfinite(map["infinite"].text == (m_isXml ? "1" : "true"))
    {
    }

    Result<std::vector<Piece>> find()
    {
        TRY(addGroup(m_map));
        return std::move(m_pieces);
    }

private:
    Status addGroup(Node &group)
    {
        Node *list = m_isXml ? &group : group.find("layers");
        if (!list)
            return {};
        for (Node &layer : list->children) {
            const std::string &type = m_isXml ? layer.key : layer["type"].text;
            if (type == "group")
                TRY(addGroup(layer));
            else if (type == (m_isXml ? "layer" : "tilelayer"))
                TRY(addLayer(layer));
        }
        return {};
    }

    Status addLayer(Node &layer)
    {
        Node *data = m_isXml ? layer.find("data") : &layer;
        if (!data || !data->hasChildren())
            return {};
        Piece piece{.place = Text::tr("The layer “%1”").arg(textOf(layer["name"]))};
        TRY(readEncoding(*data, piece));
        if (Node *chunks = m_isXml ? (data->find("chunk") ? data : nullptr) : layer.find("chunks")) {
            for (Node &chunk : chunks->children) {
                if (!m_isXml || chunk.key == "chunk")
                    TRY(add(piece, chunk, chunk));
            }
            return {};
        }
        const bool isBlank = std::ranges::all_of(data->children, [&](const Node &child) {
            return m_isXml ? child.type == Node::Attribute || child.type == Node::Markup : child.key != "data";
        });
        if (isBlank && m_isInfinite)
            return {};
        return add(piece, *data, layer.find("width") ? layer : m_map);
    }

    Status add(Piece piece, Node &holder, const Node &sized)
    {
        TRY_LET(shape, gridShape(sized["width"], sized["height"], piece.place));
        TRY(within(Limit::Cells, m_cells += qint64(shape.width) * shape.height));
        if (!m_isXml && !holder.find("data"))
            return fail(wrongCellCount(piece.place, shape, 0));
        piece.holder = &holder;
        piece.shape = shape;
        m_pieces.push_back(std::move(piece));
        return {};
    }

    Node &m_map;
    bool m_isXml, m_isInfinite;
    qint64 m_cells = 0;
    std::vector<Piece> m_pieces;
};

Result<Grid> counted(const Piece &piece, Grid grid)
{
    if (qint64(grid.cells.size()) != qint64(grid.width) * grid.height)
        return fail(wrongCellCount(piece.place, grid, qint64(grid.cells.size())));
    return grid;
}

Result<Grid> decodeDecimals(const Piece &piece, std::string_view text)
{
    Grid grid = piece.shape;
    const size_t size = size_t(grid.width) * grid.height;
    grid.cells.reserve(std::min(size, text.size()));
    const auto isGap = [](char c) { return c == ',' || uchar(c) <= ' '; };
    const char *end = text.data() + text.size();
    for (const char *at = text.data(); (at = std::find_if_not(at, end, isGap)) != end && grid.cells.size() <= size;) {
        const auto [stop, error] = std::from_chars(at, end, grid.cells.emplace_back());
        if (error != std::errc() || (stop != end && !isGap(*stop)))
            return fail(notATile(piece.place, {at, std::find_if(at, end, isGap)}));
        at = stop;
    }
    return counted(piece, std::move(grid));
}

Result<Grid> decodeBase64(const Piece &piece, std::string text)
{
    std::erase_if(text, [](uchar c) { return c <= ' '; });
    const auto decoded = QByteArray::fromBase64Encoding(QByteArray::fromRawData(text.data(), qsizetype(text.size())),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    Grid grid = piece.shape;
    const qint64 count = qint64(grid.width) * grid.height;
    const Result<QByteArray> bytes = piece.packing ? expand(*decoded, *piece.packing, 4 * count) : *decoded;
    if (!bytes && bytes.error().cause == Error::TooLarge)
        return fail(wrongCellCount(piece.place, grid, count + 1));
    if (!decoded || !bytes || bytes->size() % 4 != 0)
        return fail(Text::tr("%1 has packed cells that are damaged or cut short.").arg(piece.place));
    grid.cells.resize(bytes->size() / 4);
    qFromLittleEndian<quint32>(bytes->data(), bytes->size() / 4, grid.cells.data());
    return counted(piece, std::move(grid));
}

Result<Grid> decodeElements(const Piece &piece)
{
    Grid grid = piece.shape;
    for (const Node &tile : piece.holder->children) {
        if (tile.key != "tile")
            continue;
        const qint64 cell = tile.find("gid") ? tile["gid"].integer().value_or(-1) : 0;
        if (cell != quint32(cell))
            return fail(notATile(piece.place, tile["gid"].text));
        grid.cells.push_back(quint32(cell));
    }
    return counted(piece, std::move(grid));
}

Result<Grid> decode(const Piece &piece)
{
    if (!piece.isXml())
        return piece.isBase64 ? decodeBase64(piece, piece.cells()->text)
                              : gridOfArray(*piece.cells(), piece.shape, piece.place);
    if (piece.isElements)
        return decodeElements(piece);
    std::string text;
    for (const Node &child : piece.holder->children) {
        if (child.type == Node::String)
            text += child.text;
    }
    return piece.isBase64 ? decodeBase64(piece, std::move(text)) : decodeDecimals(piece, text);
}

Node tileElement(quint32 cell, bool spellsZero)
{
    Node tile{Node::Element, "tile"};
    if (cell != 0 || spellsZero)
        tile.children.push_back({Node::Attribute, "gid", std::to_string(cell)});
    return tile;
}

/// The key for the `Cells`, or nothing if writing them would spell the piece differently.
std::optional<std::string> keyIfRegular(const Piece &piece, const Grid &grid)
{
    if (!piece.isXml()) {
        const auto isSigned = [](const Node &item) { return item.text.starts_with('-'); };
        return std::ranges::any_of(piece.cells()->children, isSigned) ? std::nullopt : std::optional("data");
    }
    if (!piece.isElements)
        return "";
    const auto tiles = std::span(piece.holder->children).last(grid.cells.size());
    for (const bool spellsZero : {false, true}) {
        const auto isSame = [&](const Node &tile, quint32 cell) { return tile == tileElement(cell, spellsZero); };
        if (std::ranges::equal(tiles, grid.cells, isSame))
            return std::string(spellsZero ? zerosSpelled : "");
    }
    return {};
}

void store(const Piece &piece, std::string key, Grid grid)
{
    Node cells = Node::ofGrid(std::move(key), std::move(grid));
    if (!piece.isXml()) {
        *piece.cells() = std::move(cells);
        return;
    }
    std::erase_if(piece.holder->children, [&](const Node &child) {
        return piece.isElements ? child.key == "tile" : child.type == Node::String;
    });
    piece.holder->children.push_back(std::move(cells));
    piece.holder->children.shrink_to_fit();
}

std::string encodeBase64(const Piece &piece, const Grid &grid)
{
    QByteArray bytes(qsizetype(4 * grid.cells.size()), Qt::Uninitialized);
    qToLittleEndian<quint32>(grid.cells.data(), qsizetype(grid.cells.size()), bytes.data());
    return (piece.packing ? compress(bytes, *piece.packing) : bytes).toBase64().toStdString();
}

bool holdsCells(const Node &node)
{
    return node.grid || std::ranges::any_of(node.children, holdsCells);
}

/// The pieces of a map that was checked.
std::vector<Piece> piecesOf(Node &map)
{
    return PieceFinder(map).find().value_or(std::vector<Piece>());
}

} // namespace

Status unpackLayers(Node &map)
{
    TRY_LET(pieces, PieceFinder(map).find());
    for (const Piece &piece : pieces) {
        TRY_LET(grid, decode(piece));
        if (auto key = keyIfRegular(piece, grid))
            store(piece, std::move(*key), std::move(grid));
    }
    return {};
}

void unpackEveryLayer(Node &map)
{
    for (const Piece &piece : piecesOf(map)) {
        if (piece.cells() && piece.cells()->grid)
            continue;
        if (Result<Grid> grid = decode(piece))
            store(piece, piece.isXml() ? "" : "data", std::move(*grid));
    }
}

void packLayers(Node &map)
{
    for (const Piece &piece : piecesOf(map)) {
        Node *cells = piece.cells();
        if (!cells || !cells->grid)
            continue;
        if (piece.isBase64) {
            *cells = Node::ofString(cells->key, encodeBase64(piece, *cells->grid));
        } else if (piece.isElements) {
            const Node taken = std::move(*cells);
            piece.holder->children.pop_back();
            for (const quint32 cell : taken.grid->cells)
                piece.holder->children.push_back(tileElement(cell, taken.key == zerosSpelled));
        }
    }
}

Status checkLayers(const Node &map)
{
    Node outline = map;
    TRY_LET(pieces, PieceFinder(outline).find());
    for (const Piece &piece : pieces) {
        const Node *cells = piece.cells();
        if (!cells || !cells->grid) {
            if (piece.isBase64)
                return fail(malformed());
            TRY(decode(piece));
            continue;
        }
        if (cells->grid->width != piece.shape.width || cells->grid->height != piece.shape.height)
            return fail(malformed());
        if (piece.isXml())
            piece.holder->children.pop_back();
    }
    const bool isSound = map.type == Node::Element ? !holdsCells(outline) && isXml(outline) : isJson(outline);
    return isSound ? Status() : fail(malformed());
}

} // namespace stowpix::level
