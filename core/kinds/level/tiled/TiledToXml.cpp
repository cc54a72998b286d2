#include "kinds/level/tiled/TiledSyntax.h"

#include <cctype>
#include <map>
#include <span>

namespace stowpix::level {
namespace {

bool isXmlName(std::string_view name)
{
    const auto isPart = [](uchar c) { return c < 128 && (std::isalnum(c) || c == '_' || c == '-' || c == '.'); };
    return !name.empty() && std::ranges::all_of(name, isPart) && (std::isalpha(uchar(name[0])) || name[0] == '_');
}

Node attributeOf(std::string_view key, const Node &value)
{
    return {Node::Attribute, std::string(key),
            value.type != Node::Boolean ? value.text
            : value.text == "true"      ? "1"
                                        : "0"};
}

/// Attributes come first, and Tiled wants its tilesets before its layers.
void putInOrder(Node &element)
{
    const auto rank = [](const Node &child) {
        if (child.type == Node::Attribute)
            return 0;
        if (isOneOf(child.key, {"editorsettings", "tileoffset", "grid", "transformations"}))
            return 1;
        if (child.key == "properties")
            return 2;
        return isOneOf(child.key, {"tileset", "image", "terraintypes"}) ? 3 : 4;
    };
    std::ranges::stable_sort(element.children, {}, rank);
}

template <typename Spell>
std::string joinedItems(const Node &array, char separator, Spell spell)
{
    std::string text;
    for (const Node &item : array.children)
        text += (&item == array.children.data() ? "" : std::string(1, separator)) + spell(item);
    return text;
}

/// The type of a class's member, which JSON does not state.
std::string typeOfValue(const Node &value)
{
    if (value.type == Node::Number)
        return value.text.find_first_of(".eE") == std::string::npos ? "int" : "float";
    if (value.hasChildren())
        return value.type == Node::Array ? "list" : "class";
    return value.type == Node::Boolean ? "bool" : "string";
}

class XmlTranslator {
public:
    Node element(const Node &object, const std::string &tag)
    {
        Node element{Node::Element, tag};
        const std::vector<Node> defaults = tiledDefaults(tag, object);
        if (tag == "layer")
            element.children.push_back(dataOf(object));
        if (!object["image"].text.empty())
            element.children.push_back(imageOf(object));
        for (const Node &member : object.children) {
            if (!isSpokenFor(tag, object, member) && std::ranges::find(defaults, member) == defaults.end())
                addMember(element, object, member);
        }
        putInOrder(element);
        return element;
    }

    QStringList dropped;

private:
    static bool isSpokenFor(std::string_view tag, const Node &object, const Node &member)
    {
        const std::string &key = member.key;
        if (key == "type")
            return isOneOf(tag, {"map", "tileset"}) || isTiledLayer(tag);
        if (std::ranges::any_of(tiledImageFields, [&](auto field) { return field.second == key; }))
            return !object["image"].text.empty();
        return key == "propertytypes" ||
               (tag == "layer" && isOneOf(key, {"data", "chunks", "encoding", "compression", "startx", "starty"}));
    }

    void addMember(Node &element, const Node &object, const Node &member)
    {
        const std::string &tag = element.key, &key = member.key;
        std::vector<Node> &out = element.children;
        const auto list =
            std::ranges::find_if(tiledLists, [&](auto one) { return one.parent == tag && one.member == key; });
        if (list != tiledLists.end() && member.hasChildren()) {
            addList(element, *list, member);
        } else if (key == "layers" && isOneOf(tag, {"map", "group"})) {
            for (const Node &layer : member.children) {
                const std::string &type = layer["type"].text;
                const std::string layerTag = type == "tilelayer" ? "layer" : type;
                isXmlName(layerTag) ? out.push_back(this->element(layer, layerTag)) : drop(member);
            }
        } else if (key == "properties" && member.hasChildren()) {
            out.push_back(propertiesOf(member, object["propertytypes"]));
        } else if (tag == "object" && isTiledShape(key)) {
            if (member.text == "true")
                out.push_back({Node::Element, key});
        } else if (tag == "object" && isOneOf(key, {"polygon", "polyline"})) {
            const auto point = [](const Node &item) { return item["x"].text + ',' + item["y"].text; };
            out.push_back({Node::Element, key, {}, {{Node::Attribute, "points", joinedItems(member, ' ', point)}}});
        } else if (member.type == Node::Array && (key == "wangid" || (tag == "tile" && key == "terrain"))) {
            const auto number = [](const Node &item) { return item.text == "-1" ? "" : item.text; };
            out.push_back({Node::Attribute, key, joinedItems(member, ',', number)});
        } else if (key == "text" && member.type == Node::String && !isOneOf(tag, {"map", "object"}) &&
                   !isTiledLayer(tag)) {
            if (!member.text.empty())
                out.push_back(Node::ofString({}, member.text));
        } else {
            addByGeneralRule(out, member);
        }
    }

    void addByGeneralRule(std::vector<Node> &out, const Node &member)
    {
        const auto isObject = [](const Node &item) { return item.type == Node::Object; };
        const bool isObjects = member.type == Node::Array && std::ranges::all_of(member.children, isObject);
        if (!isXmlName(member.key) || !(member.hasText() || isObject(member) || isObjects))
            return drop(member);
        if (member.hasText())
            return out.push_back(attributeOf(member.key, member));
        for (const Node &item : isObjects ? member.children : std::span(&member, 1))
            out.push_back(element(item, member.key));
    }

    void addList(Node &parent, const TiledList &list, const Node &items)
    {
        Node &holder = list.wrapper.empty()
                           ? parent
                           : parent.children.emplace_back(Node{Node::Element, std::string(list.wrapper)});
        for (const Node &item : items.children) {
            Node &added = holder.children.emplace_back(element(item, std::string(list.tag)));
            if (!item.key.empty() && !added.find("id")) // Before Tiled 1.2, tiles were keyed by their ids.
                added.children.insert(added.children.begin(), {Node::Attribute, "id", item.key});
        }
    }

    static Node imageOf(const Node &object)
    {
        Node image{Node::Element, "image"};
        for (const auto &[attribute, member] : tiledImageFields) {
            if (const Node *value = object.find(member))
                image.children.push_back(attributeOf(attribute, *value));
        }
        if (Node *clear = image.find("trans"); clear && clear->text.starts_with('#'))
            clear->text.erase(0, 1);
        return image;
    }

    static Node dataOf(const Node &layer)
    {
        const bool isBase64 = layer["encoding"].text == "base64";
        Node data{Node::Element, "data", {}, {{Node::Attribute, "encoding", isBase64 ? "base64" : "csv"}}};
        if (isBase64 && !layer["compression"].text.empty())
            data.children.push_back(attributeOf("compression", layer["compression"]));
        const auto addCells = [](Node &holder, const Node &source) {
            if (source["data"].grid)
                holder.children.push_back({Node::Cells, {}, {}, {}, source["data"].grid});
        };
        for (const Node &source : layer["chunks"].children) {
            Node &chunk = data.children.emplace_back(Node{Node::Element, "chunk"});
            for (const Node &member : source.children) {
                if (member.hasText() && isXmlName(member.key))
                    chunk.children.push_back(attributeOf(member.key, member));
            }
            addCells(chunk, source);
        }
        if (!layer.find("chunks"))
            addCells(data, layer);
        return data;
    }

    /// From an array of properties, or from an object of values: a class's members, or properties before Tiled 1.2.
    Node propertiesOf(const Node &source, const Node &types)
    {
        Node properties{Node::Element, "properties"};
        std::map<std::string_view, std::string> stated;
        for (const Node &type : types.children)
            stated.emplace(type.key, type.text);
        for (const Node &item : source.children) {
            if (source.type == Node::Array) {
                properties.children.push_back(propertyOf("property", item, item["value"]));
                continue;
            }
            const std::string type = stated.contains(item.key) ? stated[item.key] : typeOfValue(item);
            const Node fields{Node::Object, {}, {}, {Node::ofString("name", item.key), Node::ofString("type", type)}};
            properties.children.push_back(propertyOf("property", fields, item));
        }
        return properties;
    }

    Node propertyOf(const std::string &tag, const Node &fields, const Node &value)
    {
        Node property{Node::Element, tag};
        std::vector<Node> &out = property.children;
        for (const Node &field : fields.children) {
            if (field.key != "value" && !(field.key == "type" && field.text == "string"))
                addByGeneralRule(out, field);
        }
        if (value.type == Node::Array) {
            for (const Node &item : value.children)
                item.find("value") ? out.push_back(propertyOf("item", item, item["value"])) : drop(value);
        } else if (value.type == Node::Object) {
            if (!value.children.empty())
                out.push_back(propertiesOf(value, {}));
        } else if (value.text.find('\n') != std::string::npos &&
                   value.text.find_first_not_of(" \t\r\n") != std::string::npos) {
            out.push_back(Node::ofString({}, value.text));
        } else {
            out.push_back({Node::Attribute, "value", value.text});
        }
        putInOrder(property);
        return property;
    }

    void drop(const Node &member) { dropped << QString::fromStdString(member.key); }
};

} // namespace

Translation tiledToXml(const Node &object, const std::string &tag)
{
    XmlTranslator translator;
    Node root = translator.element(object, tag);
    return {std::move(root), translator.dropped};
}

} // namespace stowpix::level
