#include "kinds/vehicle/Vehicle.h"

#include "base/Limits.h"
#include "model/Creation.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace stowpix::vehicle {
namespace {

const Node *firstMember(const Node &content, std::initializer_list<std::string_view> names)
{
    for (const std::string_view name : names) {
        if (const Node *member = content.find(name))
            return member;
    }
    return nullptr;
}

std::optional<Cell> cellIn(const Node &position)
{
    Cell cell{};
    for (int axis = 0; axis < 3; ++axis) {
        const Node &member = position[std::string_view("xyz").substr(axis, 1)];
        const std::optional<double> value = member.real();
        if (member.type != Node::Number || !value || std::abs(*value) > furthestCell)
            return {};
        cell[axis] = int(std::lround(*value));
    }
    return cell;
}

const StockBlock *stockFor(std::optional<qint64> id, std::string_view name)
{
    return id ? stockBlock(*id) : stockBlock(name);
}

/// Numbers a vehicle's parts as its blocks are read.
class PartList {
public:
    explicit PartList(std::vector<Part> &parts) : m_parts(parts) {}

    int add(std::optional<qint64> id, std::string_view name)
    {
        const StockBlock *stock = stockFor(id, name);
        const auto [entry, isNew] =
            m_places.try_emplace(stock ? Key(stock->id, {}) : Key(id, name), int(m_parts.size()));
        if (isNew)
            m_parts.push_back(partOf(id, name));
        ++m_parts[entry->second].count;
        return entry->second;
    }

private:
    using Key = std::pair<std::optional<qint64>, std::string_view>;

    std::vector<Part> &m_parts;
    std::map<Key, int> m_places;
};

Result<Block> readBlock(const Node &block, bool inSnapshot, qsizetype number, PartList &parts)
{
    const Node &type = block[inSnapshot ? "m_BlockType" : "t"], &named = inSnapshot ? block["block"] : type;
    const std::optional<qint64> id = type.integer();
    const bool hasName = named.type == Node::String && !named.text.empty() && (inSnapshot || !id);
    if (!id && !hasName)
        return fail(Text::tr("Block %1 has neither a name nor an id.").arg(number));

    const std::optional<Cell> position = cellIn(block[inSnapshot ? "position" : "p"]);
    if (!position)
        return fail(Text::tr("Block %1 needs a position with x, y and z, each within a million cells.").arg(number));

    const qint64 rotation =
        inSnapshot ? unpackedRotation(block["orthoRotation"].integer().value_or(0)) : block["r"].integer().value_or(-1);
    if (rotation < 0 || rotation >= rotationCount)
        return fail(Text::tr("Block %1 needs a rotation from 0 to 23.").arg(number));
    return Block{parts.add(id, hasName ? named.text : std::string_view()), *position, int(rotation)};
}

bool isTypeMember(const Node &node)
{
    return node.key == "$type";
}

/// The game matches member names in any letter case.
bool isProfile(const Node &node)
{
    return node.type != Node::Null && QByteArrayView(node.key).compare("m_UserProfile", Qt::CaseInsensitive) == 0;
}

} // namespace

Part partOf(std::optional<qint64> id, std::string_view name)
{
    if (const StockBlock *stock = stockFor(id, name))
        return {std::string(stock->name()), stock->id, stock, stock->box};
    return {std::string(name), id, nullptr, boxIn(name)};
}

Box Vehicle::boxOf(const Block &block) const
{
    return rotations[block.rotation](parts[block.part].box).moved(block.position);
}

Box Vehicle::bounds() const
{
    Box all = boxOf(blocks.front());
    for (const Block &block : blocks)
        all = all.united(boxOf(block));
    return all;
}

Result<Vehicle> vehicleIn(const Node &content)
{
    const Node *list = blocksIn(content);
    if (!list || list->type != Node::Array || list->children.empty())
        return fail(Text::tr("The vehicle has no blocks."));
    TRY(within(Limit::Items, qint64(list->children.size())));
    const bool inSnapshot = isSnapshot(content);
    Vehicle vehicle;
    vehicle.blocks.reserve(list->children.size());
    PartList parts(vehicle.parts);
    for (const Node &child : list->children) {
        TRY_LET(block, readBlock(child, inSnapshot, qsizetype(vehicle.blocks.size()) + 1, parts));
        vehicle.blocks.push_back(block);
    }
    return vehicle;
}

bool isSnapshot(const Node &content)
{
    return content.type == Node::Object && content.find("m_BlockSpecs");
}

const Node *blocksIn(const Node &content)
{
    return content.type == Node::Array ? &content : firstMember(content, {"m_BlockSpecs", "savedTech", "Blueprint"});
}

Node *blocksIn(Node &content)
{
    return const_cast<Node *>(blocksIn(std::as_const(content)));
}

const Node *nameIn(const Node &content)
{
    const Node *name = content.type == Node::Object ? firstMember(content, {"m_Name", "techName", "Name"}) : nullptr;
    return name && name->type == Node::String ? name : nullptr;
}

QString nameOf(const Node &content)
{
    const Node *name = nameIn(content);
    return name ? tidyName(QString::fromStdString(name->text)) : QString();
}

std::vector<const Node *> settingsByBlock(const Node &content)
{
    const std::vector<Node> &blocks = blocksIn(content)->children;
    std::vector<const Node *> settings(blocks.size());
    const auto note = [&](qint64 index, const Node &lines) {
        if (index >= 0 && index < qint64(blocks.size()) && lines.type == Node::Array && !lines.children.empty())
            settings[size_t(index)] = &lines;
    };
    if (isSnapshot(content)) {
        for (size_t i = 0; i < blocks.size(); ++i)
            note(qint64(i), blocks[i]["textSerialData"]);
    } else {
        for (const Node &lines : content["serialDataBlock"].children)
            note(Node::ofString({}, lines.key).integer().value_or(-1), lines);
    }
    return settings;
}

qint64 skinOf(const Node &block)
{
    const Node *skin = firstMember(block, {"m_SkinIndex", "m_SkinID"});
    return skin ? skin->integer().value_or(0) : 0;
}

QString shortList(const QStringList &names)
{
    constexpr qsizetype most = 12;
    QStringList shown = names.mid(0, most);
    std::transform(shown.begin(), shown.end(), shown.begin(), tidyName);
    return shown.join(u", ") + (names.size() > most ? u", …"_s : QString());
}

Node renamed(Node content, const QString &name)
{
    // A name that differs only by tidying keeps its spelling.
    if (const Node *member = nameIn(content); member && (name.isEmpty() || nameOf(content) != name))
        const_cast<Node *>(member)->text = name.toStdString();
    return content;
}

void makeShareable(Node &content)
{
    std::erase_if(content.children, isTypeMember);
    for (Node &child : content.children) {
        if (isProfile(child))
            child = {Node::Null, child.key};
        makeShareable(child);
    }
}

bool isShareable(const Node &content)
{
    return !isTypeMember(content) && !isProfile(content) &&
           std::all_of(content.children.begin(), content.children.end(), isShareable);
}

} // namespace stowpix::vehicle
