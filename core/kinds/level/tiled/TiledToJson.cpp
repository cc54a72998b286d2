#include "kinds/level/Scene.h"
#include "kinds/level/tiled/TiledSyntax.h"
#include "model/Json.h"

#include <QByteArray>

#include <map>
#include <span>

namespace stowpix::level {
namespace {

bool isNumberField(std::string_view name)
{
    return isOneOf(name, {"x",        "y",           "width",         "height",          "id",
                          "gid",      "firstgid",    "tilewidth",     "tileheight",      "tilecount",
                          "columns",  "margin",      "spacing",       "nextlayerid",     "nextobjectid",
                          "opacity",  "offsetx",     "offsety",       "parallaxx",       "parallaxy",
                          "rotation", "probability", "hexsidelength", "parallaxoriginx", "parallaxoriginy",
                          "tileid",   "duration",    "tile",          "pixelsize",       "compressionlevel",
                          "skewx",    "skewy"});
}

bool isFlagField(std::string_view name)
{
    return isOneOf(name, {"infinite", "visible", "locked", "repeatx", "repeaty", "wrap", "bold", "italic", "underline",
                          "strikeout", "kerning", "hflip", "vflip", "dflip", "rotate", "preferuntransformed"});
}

Node numberOrString(const std::string &key, const std::string &text)
{
    Node number{Node::Number, key, text};
    if (isJson(number))
        return number;
    const std::optional<double> value = number.real();
    return value ? Node::ofReal(key, *value) : Node::ofString(key, text);
}

Node flagOrString(const std::string &key, const std::string &text)
{
    return isOneOf(text, {"0", "1", "true", "false"}) ? Node::ofBoolean(key, text == "1" || text == "true")
                                                      : Node::ofString(key, text);
}

Node numberList(const Node &attribute)
{
    Node list{Node::Array, attribute.key};
    if (attribute.text.starts_with("0x")) { // Before Tiled 1.5 a Wang id was eight digits, last first.
        const uint digits = QByteArray::fromStdString(attribute.text).toUInt(nullptr, 16);
        for (int shift = 0; shift < 32; shift += 4)
            list.children.push_back(Node::ofInteger({}, digits >> shift & 15));
        return list;
    }
    for (const std::string &part : partsOf(attribute.text, ','))
        list.children.push_back(numberOrString({}, part.empty() ? "-1" : part));
    return list;
}

Node memberOf(const Node &attribute, std::string_view tag)
{
    if ((tag == "tile" && attribute.key == "terrain") || attribute.key == "wangid")
        return numberList(attribute);
    if (isNumberField(attribute.key))
        return numberOrString(attribute.key, attribute.text);
    return isFlagField(attribute.key) ? flagOrString(attribute.key, attribute.text)
                                      : Node::ofString(attribute.key, attribute.text);
}

Node pointList(const Node &shape)
{
    Node list{Node::Array, shape.key};
    for (const std::string &point : partsOf(shape["points"].text, ' ')) {
        if (const std::vector<std::string> xy = partsOf(point, ','); xy.size() == 2)
            list.children.push_back({Node::Object, {}, {}, {numberOrString("x", xy[0]), numberOrString("y", xy[1])}});
    }
    return list;
}

/// Gathers an object's members, and the items of its arrays.
class Members {
public:
    void add(Node member)
    {
        m_places.try_emplace(member.key, m_object.children.size());
        m_object.children.push_back(std::move(member));
    }

    bool has(const std::string &key) const { return m_places.contains(key); }

    /// The array of that name. A member that is not an array yet becomes its first item.
    std::vector<Node> &list(std::string_view name)
    {
        const std::string key(name);
        if (!has(key))
            add({Node::Array, key});
        Node &member = m_object.children[m_places[key]];
        if (member.type != Node::Array) {
            member.key.clear();
            member = {Node::Array, key, {}, {member}};
        }
        return member.children;
    }

    Node take(std::string key = {})
    {
        m_object.key = std::move(key);
        return std::move(m_object);
    }

private:
    Node m_object{Node::Object};
    std::map<std::string, size_t> m_places;
};

class JsonTranslator {
public:
    Node object(const Node &element, std::string key = {})
    {
        Members members;
        const std::string &tag = element.key;
        if (tag == "map" || isTiledLayer(tag))
            members.add(Node::ofString("type", tag == "layer" ? "tilelayer" : tag));
        for (const Node &child : element.children) {
            if (child.type == Node::Attribute && !members.has(child.key))
                members.add(memberOf(child, tag));
            else if (child.type == Node::Element)
                addElement(members, tag, child);
            else if (child.type == Node::String && !members.has("text"))
                members.add(Node::ofString("text", child.text));
            else
                drop(child);
        }
        for (Node &usual : tiledDefaults(tag, element)) {
            if (!members.has(usual.key))
                members.add(std::move(usual));
        }
        return members.take(std::move(key));
    }

    QStringList dropped;

private:
    void drop(const Node &node)
    {
        dropped << QString::fromStdString(node.type == Node::Markup ? "<!-- -->" : node.key);
    }

    void addElement(Members &members, std::string_view parent, const Node &element)
    {
        const std::string &tag = element.key;
        for (const TiledList &list : tiledLists) {
            if (list.parent != parent || tag != (list.wrapper.empty() ? list.tag : list.wrapper))
                continue;
            std::vector<Node> &items = members.list(list.member);
            for (const Node &item : list.wrapper.empty() ? std::span(&element, 1) : element.children)
                item.type == Node::Element ? items.push_back(object(item)) : drop(item);
            return;
        }
        if (isTiledLayer(tag) && isOneOf(parent, {"map", "group"}))
            members.list("layers").push_back(object(element));
        else if (tag == "properties")
            addProperties(members.list(tag), element);
        else if (tag == "data" && parent == "layer")
            addData(members, element);
        else if (tag == "image")
            addImage(members, element);
        else if (parent == "object" && isTiledShape(tag))
            members.add(Node::ofBoolean(tag, true));
        else if (parent == "object" && isOneOf(tag, {"polygon", "polyline"}))
            members.add(pointList(element));
        else if (members.has(tag))
            members.list(tag).push_back(object(element));
        else
            members.add(object(element, tag));
    }

    void addImage(Members &members, const Node &image)
    {
        for (const Node &child : image.children) {
            const auto field =
                std::ranges::find_if(tiledImageFields, [&](auto pair) { return pair.first == child.key; });
            if (field == tiledImageFields.end()) {
                drop(child);
                continue;
            }
            Node member = memberOf(child, image.key);
            member.key = field->second;
            if (child.key == "trans" && !member.text.starts_with('#'))
                member.text.insert(0, 1, '#');
            members.add(std::move(member));
        }
    }

    /// For `data` and for `chunk`.
    void addData(Members &members, const Node &data)
    {
        QRect chunks;
        for (const Node &child : data.children) {
            if (child.grid) {
                members.add({Node::Cells, "data", {}, {}, child.grid});
            } else if (child.type == Node::Attribute) {
                if (child.text != "csv")
                    members.add(memberOf(child, data.key));
            } else if (child.key == "chunk") {
                Members chunk;
                addData(chunk, child);
                members.list("chunks").push_back(chunk.take());
                chunks |=
                    QRectF(measure(child["x"]), measure(child["y"]), measure(child["width"]), measure(child["height"]))
                        .toRect();
            } else {
                drop(child);
            }
        }
        if (!members.has("data")) {
            members.list("chunks");
            members.add(Node::ofInteger("startx", chunks.x()));
            members.add(Node::ofInteger("starty", chunks.y()));
        }
    }

    void addProperties(std::vector<Node> &list, const Node &properties)
    {
        for (const Node &child : properties.children) {
            if (child.type != Node::Element) {
                if (child.type != Node::Attribute || properties.key == "properties")
                    drop(child);
                continue;
            }
            Node &property = list.emplace_back(Node{Node::Object});
            for (const Node &field : child.children) {
                if (field.type == Node::Attribute && field.key != "value")
                    property.children.push_back(Node::ofString(field.key, field.text));
            }
            if (!child.find("type"))
                property.children.push_back(Node::ofString("type", "string"));
            property.children.push_back(valueOf(child, "value"));
        }
    }

    Node valueOf(const Node &property, const std::string &key)
    {
        const std::string &type = property["type"].text;
        const std::string &text = property[property.find("value") ? "value" : ""].text;
        if (isOneOf(type, {"int", "float", "object"}))
            return numberOrString(key, text);
        if (type == "bool")
            return flagOrString(key, text);
        if (!isOneOf(type, {"class", "list"}))
            return Node::ofString(key, text);
        Node value{type == "list" ? Node::Array : Node::Object, key};
        if (type == "list")
            addProperties(value.children, property);
        // JSON leaves the types of a class's members to the Tiled project.
        for (const Node &member : property["properties"].children) {
            if (member.type == Node::Element && type == "class")
                value.children.push_back(valueOf(member, member["name"].text));
        }
        return value;
    }
};

} // namespace

Translation tiledToJson(const Node &element)
{
    JsonTranslator translator;
    Node root = translator.object(element);
    return {std::move(root), translator.dropped};
}

} // namespace stowpix::level
