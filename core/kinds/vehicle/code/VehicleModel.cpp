#include "kinds/vehicle/code/VehicleModel.h"

#include "kinds/vehicle/code/PartModel.h"
#include "kinds/vehicle/code/PlaceModel.h"
#include "kinds/vehicle/code/SpellingModel.h"

#include <algorithm>
#include <map>
#include <utility>

namespace stowpix::vehicle {
namespace {

/// More blocks would run out of the coder's work.
constexpr size_t mostModelledBlocks = 20'000;

/// The plane across an axis that pairs the most blocks, and how many pairs that is.
std::pair<Mirror, int> bestMirror(const Vehicle &vehicle, int axis)
{
    // A block's image is in its row: the same part, at the same place on the other two axes.
    std::map<std::tuple<int, Cell, Cell>, std::vector<int>> rows;
    for (const Block &block : vehicle.blocks) {
        Box box = vehicle.boxOf(block);
        const int middle = std::exchange(box.low[axis], 0) + std::exchange(box.high[axis], 0);
        if (std::vector<int> &row = rows[{block.part, box.low, box.high}]; row.size() < Assembly::span)
            row.push_back(middle);
    }
    std::map<int, int> pairs;
    for (const auto &[place, row] : rows) {
        for (size_t i = 0; i < row.size(); ++i) {
            for (size_t j = 0; j < i; ++j)
                pairs[(row[i] + row[j]) / 2] += row[i] != row[j];
        }
    }
    const auto best =
        std::max_element(pairs.begin(), pairs.end(), [](auto &a, auto &b) { return a.second < b.second; });
    return best == pairs.end() ? std::pair(Mirror{axis}, 0) : std::pair(Mirror{axis, best->first}, best->second);
}

std::vector<Mirror> codeMirrors(Coder &coder, const Vehicle &vehicle)
{
    Predictor planes(coder, "vehicle/mirror");
    std::vector<Mirror> mirrors;
    for (const int axis : {0, 2, 1}) {
        const auto [mirror, pairs] = bestMirror(vehicle, axis);
        // Nearly every vehicle has a left and a right; other planes must pair a third of the blocks.
        const bool pays = pairs >= (axis == 0 ? 1 : std::max(3, int(vehicle.blocks.size()) / 6));
        if (!planes.flag(pays, {axis}))
            continue;
        const qint64 sum = planes.signedNumber(mirror.sum, {3 + axis});
        if (coder.require(sum >= -4 * furthestCell && sum <= 4 * furthestCell))
            mirrors.push_back({axis, int(sum)});
    }
    return mirrors;
}

/// When decoding, `vehicle` and `json` are empty.
std::vector<Node> codeBlocks(Coder &coder, const Vehicle &vehicle, const std::vector<Node> &json,
                             SpellingModel &spellings)
{
    const quint64 count = Predictor(coder, "vehicle/count").number(json.size(), {0});
    if (!coder.require(count > 0 && count <= mostModelledBlocks))
        return {};
    Assembly assembly;
    assembly.mirrors = codeMirrors(coder, vehicle);
    EchoModel echoes(coder, assembly);
    PartModel parts(coder, assembly, int(count));
    PlaceModel places(coder, assembly, int(count));

    const Part noPart;
    const Node noJson;
    std::vector<Node> coded;
    for (size_t i = 0; i < count && coder.ok(); ++i) {
        Block block = coder.isDecoding() ? Block() : vehicle.blocks[i];
        const Part &part = coder.isDecoding() ? noPart : vehicle.parts[block.part];
        if (const Echo *echo = echoes.code(rotations[block.rotation](part.box).moved(block.position), part)) {
            block.part = echo->twin ? parts.placeOf(*echo->twin) : assembly.blocks[echo->source].part;
            block = places.codeEcho(block, *echo);
        } else {
            block.part = parts.code(part, echoes.history());
            block = places.codeFree(block, echoes);
        }
        coder.require(std::ranges::all_of(block.position, [](int at) { return std::abs(at) <= furthestCell; }));
        assembly.add(block);
        coded.push_back(spellings.code(coder.isDecoding() ? noJson : json[i], block, assembly.uses[block.part].part));
    }
    return coded;
}

/// The content less its blocks, without copying them.
Node withoutBlocks(const Node &content)
{
    Node rest{content.type, content.key};
    for (const Node &member : content.children)
        rest.children.push_back(&member == blocksIn(content) ? Node{member.type, member.key} : member);
    return rest;
}

class VehicleModel : public ContentModel {
public:
    Node code(Coder &coder, const Format &, const Node &content) const override
    {
        const Node *list = coder.isDecoding() ? &content : blocksIn(content);
        if (list->children.size() > mostModelledBlocks)
            return {};
        TreeModel trees(coder);
        const bool isBlueprint = coder.flag(content.type == Node::Array, certain * 3 / 4);
        Node coded = isBlueprint ? Node{Node::Array} : trees.tree(withoutBlocks(content));
        Node *blocks = blocksIn(coded);
        if (!coder.require(blocks != nullptr))
            return {};
        SpellingModel spellings(coder, trees, isSnapshot(coded));
        blocks->children = codeBlocks(coder, vehicleIn(content).value_or(Vehicle()), list->children, spellings);
        return coded;
    }
};

} // namespace

const ContentModel &vehicleModel()
{
    static const VehicleModel model;
    return model;
}

} // namespace stowpix::vehicle
