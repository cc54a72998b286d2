#pragma once

#include <QtGlobal>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stowpix {

/// A rectangle of cells, row by row from the top left.
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<quint32> cells;

    quint32 at(int x, int y) const { return cells[size_t(y) * width + x]; }
    bool operator==(const Grid &) const = default;
};

/// The content of every creation: one ordered tree for JSON, XML and tile grids.
/// It keeps the order of members, repeated keys and the spelling of numbers. Strings are UTF-8.
struct Node {
    /// The values are part of the stored formats.
    enum Type : quint8 {
        Null,
        Boolean,   ///< `text` is "true" or "false".
        Number,    ///< `text` is its spelling.
        String,    ///< A JSON string, or character data in an element.
        Array,     ///< Its children have no keys.
        Object,    ///< Its children are the members.
        Element,   ///< `key` is the tag. Its attributes come first among its children.
        Attribute, ///< `key` and `text`.
        Markup,    ///< A comment, instruction or doctype, verbatim. Keyed "before" or "after" outside the root.
        Cells,     ///< `grid`: a tile layer, or a long JSON array of unsigned 32-bit numbers.
    };

    Type type = Null;
    std::string key;
    std::string text;
    std::vector<Node> children;
    std::shared_ptr<const Grid> grid;

    static Node ofString(std::string key, std::string text);
    static Node ofInteger(std::string key, qint64 value);
    static Node ofReal(std::string key, double value);
    static Node ofBoolean(std::string key, bool value);
    static Node ofGrid(std::string key, Grid grid);

    bool hasText() const { return type != Null && !hasChildren() && type != Cells; }
    bool hasChildren() const { return type == Array || type == Object || type == Element; }

    /// The first member, attribute or child element of that name, or null.
    const Node *find(std::string_view name) const;
    Node *find(std::string_view name);

    /// The same, but a missing one reads as a `Null` node, so that look-ups can be chained.
    const Node &operator[](std::string_view name) const;

    /// `text` as a number, if all of it is one. "2.0" is an integer; infinity is not a number.
    std::optional<qint64> integer() const;
    std::optional<double> real() const;

    bool operator==(const Node &other) const;
};

} // namespace stowpix
