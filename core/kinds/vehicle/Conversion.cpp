#include "kinds/vehicle/Conversion.h"

#include "kinds/vehicle/RawTech.h"
#include "kinds/vehicle/Vehicle.h"
#include "model/Json.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

/// Where the game starts to number the blocks of mods, which it then finds by name.
constexpr qint64 firstModId = 1'000'000;

template <typename... Members>
Node objectOf(std::string key, Members... members)
{
    Node object{Node::Object, std::move(key)};
    object.children.reserve(sizeof...(members));
    (object.children.push_back(std::move(members)), ...);
    return object;
}

Node keyed(std::string key, Node node)
{
    node.key = std::move(key);
    return node;
}

Node cellNode(std::string key, const Cell &cell, std::string_view ending)
{
    const auto member = [&](const char *name, int value) {
        return Node{Node::Number, name, std::to_string(value).append(ending)};
    };
    return objectOf(std::move(key), member("x", cell[0]), member("y", cell[1]), member("z", cell[2]));
}

/// The blocks' JSON. They are made and written one at a time, since a tree takes many times the room of its text.
template <typename BlockAt>
std::string joined(size_t count, char separator, BlockAt blockAt)
{
    std::string text;
    for (size_t i = 0; i < count; ++i)
        text.append(i > 0, separator).append(writeJson(blockAt(i)).toStdString());
    return text;
}

/// An array whose members are written already. A number is the one node that is written just as it is spelled.
Node writtenArray(std::string key, const std::string &members)
{
    return {Node::Number, std::move(key), '[' + members + ']'};
}

/// A vehicle in the format that it came in.
GameFile unconverted(const Creation &creation)
{
    const Node &content = *creation.content, &list = *blocksIn(content);
    const bool isArray = isSnapshot(content);
    const std::string blocks =
        joined(list.children.size(), isArray ? ',' : '|', [&](size_t i) -> const Node & { return list.children[i]; });
    if (&list == &content)
        return {QByteArray::fromStdString(blocks)};
    Node root{Node::Object};
    for (const Node &member : content.children) {
        if (&member != &list)
            root.children.push_back(member);
        else
            root.children.push_back(isArray ? writtenArray(list.key, blocks) : Node::ofString(list.key, blocks));
    }
    return {writeJson(creation.name.isEmpty() ? std::move(root) : renamed(std::move(root), creation.name))};
}

/// The first block of a fixed base holds it to the ground.
bool isAnchoredBase(const Node &record, const Vehicle &vehicle)
{
    return record["IsAnchored"].text == "true" && vehicle.parts.front().name.find("Anchor") != std::string::npos;
}

/// RawTech's `t` for a part. A name outlasts a mod block's id, which changes between games.
Node rawTypeOf(const Part &part)
{
    Node name = Node::ofString("t", part.name);
    const bool findsPart =
        !name.text.empty() && !name.integer() && fitsBlueprint(name) && stockBlock(part.name) == part.stock;
    return findsPart ? name : Node::ofInteger("t", part.id.value_or(firstModId));
}

} // namespace

Node rawTechBlock(Node type, const Cell &position, int rotation)
{
    return objectOf({}, keyed("t", std::move(type)), cellNode("p", position, ".0"), Node::ofInteger("r", rotation));
}

Node snapshotBlock(qint64 id, std::string name, const Cell &position, int rotation)
{
    return objectOf(
        {}, cellNode("position", position, {}), Node::ofInteger("orthoRotation", rotations[rotation].packed),
        Node::ofString("block", std::move(name)), Node::ofInteger("m_BlockType", id), Node::ofInteger("m_VisibleID", 0),
        Node::ofInteger("m_SkinID", 0), objectOf("saveState"), Node{Node::Array, "textSerialData"});
}

GameFile toRawTech(const Creation &creation)
{
    const Node &snapshot = *creation.content;
    if (!isSnapshot(snapshot))
        return unconverted(creation);

    const Vehicle vehicle = vehicleIn(snapshot).value();
    const std::vector<Node> &specs = blocksIn(snapshot)->children;
    const std::vector<const Node *> lines = settingsByBlock(snapshot);
    const std::string blueprint = joined(specs.size(), '|', [&](size_t i) {
        const Block &block = vehicle.blocks[i];
        return rawTechBlock(rawTypeOf(vehicle.parts[block.part]), block.position, block.rotation);
    });
    Node settings{Node::Object, "serialDataBlock"};
    for (size_t i = 0; i < lines.size(); ++i) {
        if (lines[i])
            settings.children.push_back(keyed(std::to_string(i), *lines[i]));
    }

    QStringList losses;
    if (std::any_of(specs.begin(), specs.end(), [](const Node &spec) { return skinOf(spec) != 0; }))
        losses << Text::tr("RawTech cannot hold skins.");
    if (!snapshot["m_ControlSchemes"].children.empty())
        losses << Text::tr("RawTech cannot hold control schemes.");
    if (!snapshot["m_CreationData"]["m_Creator"].text.empty())
        losses << Text::tr("RawTech cannot hold the creator's name.");
    if (settings.children.empty())
        return {QByteArray::fromStdString(blueprint), losses};
    return {writeJson(objectOf({}, Node::ofString("techName", creation.name.toStdString()),
                               Node::ofString("savedTech", blueprint), std::move(settings))),
            losses};
}

GameFile toSnapshot(const Creation &creation)
{
    const Node &record = *creation.content;
    if (isSnapshot(record))
        return unconverted(creation);

    const Vehicle vehicle = vehicleIn(record).value();
    const std::vector<const Node *> settings = settingsByBlock(record);
    const std::string specs = joined(vehicle.blocks.size(), ',', [&](size_t i) {
        const Block &block = vehicle.blocks[i];
        const Part &part = vehicle.parts[block.part];
        Node spec = snapshotBlock(part.id.value_or(firstModId + block.part), part.name, block.position, block.rotation);
        if (settings[i])
            spec.children.back().children = settings[i]->children;
        else if (i == 0 && isAnchoredBase(record, vehicle))
            spec.children.back().children = {Node::ofString({}, "ModuleAnchor anchored true")};
        return spec;
    });

    QStringList unnumbered, losses;
    for (const Part &part : vehicle.parts) {
        if (!part.id)
            unnumbered << part.label();
    }
    if (!unnumbered.isEmpty())
        losses << Text::tr("These blocks have no known id and are kept by name: %1.").arg(shortList(unnumbered));

    const Box bounds = vehicle.bounds();
    return {writeJson(objectOf({}, Node::ofString("m_Name", creation.name.toStdString()), objectOf("m_CreationData"),
                               writtenArray("m_BlockSpecs", specs),
                               cellNode("m_Bounds", {bounds.side(0) - 1, bounds.side(1) - 1, bounds.side(2) - 1}, {}),
                               Node{Node::Null, "m_SkinIndices"}, Node{Node::Null, "m_ControlSchemes"},
                               Node::ofInteger("m_EnabledModuleCategoriesFlags", -1))),
            losses};
}

} // namespace stowpix::vehicle
