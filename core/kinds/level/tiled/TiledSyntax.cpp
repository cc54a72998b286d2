#include "kinds/level/tiled/TiledSyntax.h"

namespace stowpix::level {

std::vector<Node> tiledDefaults(std::string_view tag, const Node &node)
{
    const auto zero = [](const char *key) { return Node::ofInteger(key, 0); };
    const auto blank = [](const char *key) { return Node::ofString(key, {}); };
    const auto none = [](const char *key) { return Node{Node::Array, key}; };
    const Node visible = Node::ofBoolean("visible", true);
    if (tag == "map")
        return {none("layers"), none("tilesets")};
    if (tag == "tileset" && !node.find("source"))
        return {zero("margin"), zero("spacing")};
    if (tag == "object" && !node.find("template")) // What such an object leaves out comes from its template.
        return {blank("name"), blank("type"), zero("width"), zero("height"), zero("rotation"), visible};
    if (!isTiledLayer(tag))
        return {};
    std::vector<Node> usual{blank("name"), zero("x"), zero("y"), Node::ofInteger("opacity", 1), visible};
    if (tag == "objectgroup")
        usual.insert(usual.end(), {Node::ofString("draworder", "topdown"), none("objects")});
    else if (tag == "group")
        usual.push_back(none("layers"));
    else if (tag == "imagelayer")
        usual.push_back(blank("image"));
    return usual;
}

std::vector<std::string> partsOf(const std::string &text, char separator)
{
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator)
            parts.emplace_back();
        else
            parts.back() += c;
    }
    return parts;
}

} // namespace stowpix::level
