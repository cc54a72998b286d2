#pragma once

#include "model/Node.h"

#include <QStringList>

#include <algorithm>
#include <array>

/// Tiled's two syntaxes, one into the other, with the layers unpacked. What Stowpix does not know goes across by
/// a general rule: attributes are members, and elements are objects.
namespace stowpix::level {

struct Translation {
    Node root;
    QStringList dropped; ///< The names of what the other syntax has no place for.
};

Translation tiledToJson(const Node &element);
Translation tiledToXml(const Node &object, const std::string &tag);

/// Elements that JSON gathers in an array. In TMX they may stand in a wrapper element.
struct TiledList {
    std::string_view parent, wrapper, tag, member;
};

inline constexpr std::array<TiledList, 10> tiledLists{{
    {"map", "", "tileset", "tilesets"},
    {"objectgroup", "", "object", "objects"},
    {"tileset", "", "tile", "tiles"},
    {"tileset", "terraintypes", "terrain", "terrains"},
    {"tileset", "wangsets", "wangset", "wangsets"},
    {"tile", "animation", "frame", "animation"},
    {"wangset", "", "wangcolor", "colors"},
    {"wangset", "", "wangcornercolor", "cornercolors"},
    {"wangset", "", "wangedgecolor", "edgecolors"},
    {"wangset", "", "wangtile", "wangtiles"},
}};

/// The attributes of an `image` element, and the members that JSON spreads them into.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 4> tiledImageFields{
    {{"source", "image"}, {"trans", "transparentcolor"}, {"width", "imagewidth"}, {"height", "imageheight"}}};

inline bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

inline bool isTiledLayer(std::string_view tag)
{
    return isOneOf(tag, {"layer", "objectgroup", "imagelayer", "group"});
}

inline bool isTiledShape(std::string_view tag)
{
    return isOneOf(tag, {"ellipse", "point", "capsule"});
}

/// The members that Tiled always writes in JSON and leaves out of TMX when they have these values.
std::vector<Node> tiledDefaults(std::string_view tag, const Node &node);

/// The text between separators, empty parts included.
std::vector<std::string> partsOf(const std::string &text, char separator);

} // namespace stowpix::level
