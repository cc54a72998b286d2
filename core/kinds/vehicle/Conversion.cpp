#include "kinds/vehicle/Conversion.h"

#include "kinds/vehicle/RawTech.h"
#include "kinds/vehicle/Vehicle.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

/// Where the game starts to number the blocks of mods, which it then finds by name.
constexpr qint64 firstModId = 1'000'000;

Converted unconverted(const Creation &creation)
{
    return {creation.name.isEmpty() ? *creation.content : renamed(*creation.content, creation.name)};
}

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

Converted toRawTech(const Creation &creation)
{
    const Node &snapshot = *creation.content;
    if (!isSnapshot(snapshot))
        return unconverted(creation);

    const Vehicle vehicle = vehicleIn(snapshot).value();
    const std::vector<Node> &specs = blocksIn(snapshot)->children;
    const std::vector<const Node *> lines = settingsByBlock(snapshot);
    Node blocks{Node::Array}, settings{Node::Object, "serialDataBlock"};
    for (size_t i = 0; i < specs.size(); ++i) {
        const Block &block = vehicle.blocks[i];
        blocks.children.push_back(rawTechBlock(rawTypeOf(vehicle.parts[block.part]), block.position, block.rotation));
        if (lines[i])
            settings.children.push_back(keyed(std::to_string(i), *lines[i]));
    }

    QStringList losses;
    if (std::any_of(specs.begin(), specs.end(), [](const Node &spec) { return skinOf(spec) != 0; }))
        losses << Text::tr("RawTech cannot hold skins.");
    if (!snapshot["m_ControlSchemes"].children.empty())
        losses << Text::tr("RawTech cannot hold control schemes.");
    if (settings.children.empty())
        return {std::move(blocks), losses};
    return {objectOf({}, Node::ofString("techName", creation.name.toStdString()), keyed("savedTech", std::move(blocks)),
                     std::move(settings)),
            losses};
}

Converted toSnapshot(const Creation &creation)
{
    const Node &record = *creation.content;
    if (isSnapshot(record))
        return unconverted(creation);

    const Vehicle vehicle = vehicleIn(record).value();
    const std::vector<const Node *> settings = settingsByBlock(record);
    Node specs{Node::Array, "m_BlockSpecs"};
    for (size_t i = 0; i < vehicle.blocks.size(); ++i) {
        const Block &block = vehicle.blocks[i];
        const Part &part = vehicle.parts[block.part];
        Node &spec = specs.children.emplace_back(
            snapshotBlock(part.id.value_or(firstModId + block.part), part.name, block.position, block.rotation));
        if (settings[i])
            spec.children.back().children = settings[i]->children;
        else if (i == 0 && isAnchoredBase(record, vehicle))
            spec.children.back().children = {Node::ofString({}, "ModuleAnchor anchored true")};
    }

    QStringList unnumbered, losses;
    for (const Part &part : vehicle.parts) {
        if (!part.id)
            unnumbered << part.label();
    }
    if (!unnumbered.isEmpty())
        losses << Text::tr("These blocks have no known id and are kept by name: %1.").arg(shortList(unnumbered));

    const Box bounds = vehicle.bounds();
    return {objectOf({}, Node::ofString("m_Name", creation.name.toStdString()), objectOf("m_CreationData"),
                     std::move(specs),
                     cellNode("m_Bounds", {bounds.side(0) - 1, bounds.side(1) - 1, bounds.side(2) - 1}, {}),
                     Node{Node::Null, "m_SkinIndices"}, Node{Node::Null, "m_ControlSchemes"},
                     Node::ofInteger("m_EnabledModuleCategoriesFlags", -1)),
            losses};
}

} // namespace stowpix::vehicle
