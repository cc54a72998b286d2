#include "kinds/vehicle/code/PlaceModel.h"

#include <algorithm>
#include <utility>

namespace stowpix::vehicle {
namespace {

using enum Trait::Sort;

/// How many of a part's earlier blocks are looked at.
constexpr size_t mostAlike = 40;

/// What the first round of places may cost, in cells looked at. Each later round may cost four times more.
constexpr int firstEffort = 1000;

size_t cornerIndex(const Box &box)
{
    return Assembly::indexOf(box.low[0], box.low[1], box.low[2]);
}

/// The block's own side that a rotation turns to this side of the vehicle.
int ownSide(int side, int rotation)
{
    const int from = rotations[rotation].from[side / 2];
    return 2 * (std::abs(from) - 1) + (side % 2 != (from < 0));
}

int ownSides(int sides, int rotation)
{
    int own = 0;
    for (int side = 0; side < 6; ++side)
        own |= (sides >> side & 1) << ownSide(side, rotation);
    return own;
}

/// How a block differs, in its own frame, from one that is turned as `source` and perhaps mirrored across an axis.
int likeness(int rotation, int source, int mirroredAxis)
{
    Cell moves{};
    for (int axis = 0; axis < 3; ++axis) {
        const int side = 2 * axis + 1, own = ownSide(side, rotation);
        moves[own / 2] = ownSide(side, source) ^ (own % 2) ^ (axis == mirroredAxis);
    }
    return moves[0] + 6 * moves[1] + 36 * moves[2];
}

int surfaceOf(const Box &box)
{
    return 2 * (box.side(0) * box.side(1) + box.side(1) * box.side(2) + box.side(2) * box.side(0));
}

/// One bit for each axis on which two boxes start and end alike.
int alignment(const Box &a, const Box &b)
{
    int axes = 0;
    for (int axis = 0; axis < 3; ++axis)
        axes |= int(a.low[axis] == b.low[axis] && a.high[axis] == b.high[axis]) << axis;
    return axes;
}

int flushSides(const Box &a, const Box &b)
{
    int count = 0;
    for (int axis = 0; axis < 3; ++axis)
        count += int(a.low[axis] == b.low[axis]) + int(a.high[axis] == b.high[axis]);
    return count;
}

} // namespace

PlaceModel::PlaceModel(Coder &coder, const Assembly &assembly, int blockCount)
    : m_coder(coder), m_assembly(assembly), m_turns(coder, "vehicle/turn", 15), m_spots(coder, "vehicle/place", 16),
      m_steps(coder, "vehicle/step"), m_rounds(blockCount <= 2000   ? 4
                                               : blockCount <= 6000 ? 3
                                                                    : 2),
      m_tried(size_t(Assembly::span) * Assembly::span * Assembly::span), m_isBuried(blockCount)
{
}

Block PlaceModel::codeEcho(const Block &block, const Echo &echo)
{
    Block coded{block.part, {}, codeRotation(block, &echo)};
    coded.position = stepBetween(m_assembly.boxOf(coded).low, echo.box.low);
    return coded;
}

Block PlaceModel::codeFree(const Block &block, const EchoModel &echoes)
{
    Block coded{block.part, {}, codeRotation(block, nullptr)};
    const Box shape = m_assembly.boxOf(coded), box = m_assembly.boxOf(block);
    ruleOut(echoes, block.part, shape);

    // Most blocks go next to a recent one, so places are offered in rounds that reach ever further back.
    int neighbour = m_assembly.size() - 1;

    for (int round = 0; round < m_rounds && neighbour >= 0; ++round) {
        m_places.clear();
        int effort = 0;
        for (; neighbour >= 0 && effort < firstEffort << 2 * round; --neighbour)
            effort += m_isBuried[neighbour] ? 1 : addPlacesAround(neighbour, shape);
        m_coder.work(effort / 8);
        describePlaces(coded);
        describeElsewhere(coded, round, neighbour + 1);
        const auto place =
            std::find_if(m_places.begin(), m_places.end(), [&](const Place &each) { return each.box == box; });
        if (const size_t chosen = m_spots.choose(place - m_places.begin()); chosen < m_places.size()) {
            coded.position = stepBetween(shape.low, m_places[chosen].box.low);
            return coded;
        }
    }
    coded.position = codeAnywhere(block.position);
    return coded;
}

int PlaceModel::codeRotation(const Block &block, const Echo *echo)
{
    const Assembly::Use &use = m_assembly.uses[block.part];
    std::array<int, rotationCount> counts{}, ages{};
    for (size_t back = std::min(use.blocks.size(), mostAlike); back > 0; --back) {
        const int rotation = m_assembly.blocks[use.blocks[use.blocks.size() - back]].rotation;
        ++counts[rotation];
        ages[rotation] = int(back);
    }
    const bool isFirst = m_assembly.blocks.empty(), follows = !isFirst && m_assembly.blocks.back().part == block.part;
    const int previous = isFirst ? 0 : m_assembly.blocks.back().rotation;
    const int known = std::min(stepOf(int(use.blocks.size())), 6);

    std::vector<int> offered;
    for (int rotation = 0; rotation < rotationCount; ++rotation) {
        const Box shape = rotations[rotation](use.part.box);
        if (echo && shape.moved(stepBetween(shape.low, echo->box.low)) != echo->box)
            continue;
        offered.push_back(rotation);
        m_turns.offer(echo != nullptr, {
                                           {Common, stepOf(counts[rotation]), known},
                                           {Common, stepOf(ages[rotation]), follows},
                                           {Common, rotation, isFirst, known > 0},
                                           {Rare, use.key, rotation},
                                       });
        if (echo) {
            const bool isMirrored = echo->reasons != Echo::Repeat;
            const int source = m_assembly.blocks[echo->source].rotation;
            const int change = likeness(rotation, source, isMirrored ? echo->axis : -1);
            const int sides = ownSides(echo->contact.sides, rotation);
            m_turns.describe({
                {Common, change, echo->reasons},
                {Common, rotation == source, echo->reasons, use.family},
                {Rare, use.family, change},
                {Rare, use.key, change},
                {Rare, use.family, sides},
                {Own, block.part, change},
                {Own, change},
                {Rare, use.key, sides},
            });
        } else {
            const int up = ownSide(3, rotation);
            m_turns.describe({
                {Common, use.family, rotation},
                {Common, likeness(rotation, previous, -1), follows},
                {Common, likeness(rotation, previous, 0), follows},
                {Common, rotation == previous, !isFirst && m_assembly.useOf(m_assembly.size() - 1).family == use.family,
                 known > 0},
                {Rare, use.key, up},
                {Own, rotation},
                {Own, use.family, up},
                {Own, block.part, shape.side(0), shape.side(1)},
            });
        }
    }
    if (!m_coder.require(!offered.empty()))
        return 0;
    return offered[m_turns.choose(std::find(offered.begin(), offered.end(), block.rotation) - offered.begin())];
}

void PlaceModel::ruleOut(const EchoModel &echoes, int part, const Box &shape)
{
    for (const Echo &echo : echoes.offered()) {
        if (!echo.twin && m_assembly.blocks[echo.source].part == part &&
            shape.moved(stepBetween(shape.low, echo.box.low)) == echo.box)
            m_tried[cornerIndex(echo.box)] = quint16(m_assembly.size());
    }
}

/// Returns the effort that it took.
int PlaceModel::addPlacesAround(int neighbour, const Box &shape)
{
    const Box &other = m_assembly.blocks[neighbour].box;
    int effort = surfaceOf(other);
    if (m_assembly.contactOf(other).area == effort) {
        m_isBuried[neighbour] = true;
        return effort;
    }
    for (int side = 0; side < 6; ++side) {
        const int axis = side / 2, across = (axis + 1) % 3, up = (axis + 2) % 3;
        Cell low{};
        low[axis] = side % 2 ? other.high[axis] + 1 : other.low[axis] - shape.side(axis);
        for (low[across] = other.low[across] - shape.side(across) + 1; low[across] <= other.high[across];
             ++low[across]) {
            for (low[up] = other.low[up] - shape.side(up) + 1; low[up] <= other.high[up]; ++low[up]) {
                const Box box = shape.moved(stepBetween(shape.low, low));
                ++effort;
                if (std::exchange(m_tried[cornerIndex(box)], quint16(m_assembly.size())) == m_assembly.size())
                    continue;
                effort += shape.volume() / 2;
                if (const int overlap = m_assembly.overlapOf(box); overlap >= 0) {
                    m_places.push_back({box, overlap});
                    effort += 40 + surfaceOf(shape) / 2;
                }
            }
        }
    }
    return effort;
}

void PlaceModel::describePlaces(const Block &block)
{
    const int size = m_assembly.size(), rotation = block.rotation;
    const Assembly::Use &use = m_assembly.uses[block.part];
    const Assembly::Placed &last = m_assembly.blocks.back();
    const Assembly::Placed &lastAlike = use.blocks.empty() ? last : m_assembly.blocks[use.blocks.back()];
    const int kinship = use.blocks.empty() ? 0 : &lastAlike != &last ? 1 : last.rotation == rotation ? 2 : 3;
    const int lastSupport = std::min(stepOf(size - 1 - last.contact.newest), 4);
    const Mirror mirror = m_assembly.mirrors.empty() ? Mirror{} : m_assembly.mirrors.front();
    const int lastHalf = std::clamp(last.box.low[mirror.axis] + last.box.high[mirror.axis] - mirror.sum, -1, 1);

    // The rows, layers and slices that the part is already in.
    std::array<std::array<bool, 2 * Assembly::span>, 3> isUsed{};
    const auto lineOf = [](const Box &box, int axis) {
        return (box.low[axis] + box.high[axis]) & (2 * Assembly::span - 1);
    };
    for (size_t back = std::min(use.blocks.size(), mostAlike); back > 0; --back) {
        for (int axis = 0; axis < 3; ++axis)
            isUsed[axis][lineOf(m_assembly.blocks[use.blocks[use.blocks.size() - back]].box, axis)] = true;
    }
    std::array<int, 64> ownSidesOf{};
    for (int sides = 0; sides < 64; ++sides)
        ownSidesOf[sides] = ownSides(sides, rotation);

    for (const auto &[box, overlap] : m_places) {
        const Contact contact = m_assembly.contactOf(box);
        const int supporter = std::max(contact.newest, 0), sides = ownSidesOf[contact.sides];
        const Assembly::Placed &support = m_assembly.blocks[supporter];
        const int side = ownSide(contact.newestSide, rotation),
                  sideOfSupport = ownSide(contact.newestSide ^ 1, support.rotation);
        const Cell step = stepBetween(last.box.low, box.low), fromSupport = stepBetween(support.position, box.low);
        const Box image = mirror(box), &bounds = m_assembly.bounds;
        const int half = std::clamp(box.low[mirror.axis] - image.low[mirror.axis], -1, 1);
        const int opposite = m_assembly.ownerOf(image.low);
        const int symmetry = half == 0                                  ? 0
                             : gapBetween(box, image) == 0              ? 1
                             : opposite < 0                             ? 2
                             : m_assembly.blocks[opposite].box == image ? 3
                                                                        : 4;
        const int outside = int(box.low[1] < bounds.low[1]) + 2 * int(box.high[1] > bounds.high[1]) +
                            4 * int(box.low[0] < bounds.low[0] || box.high[0] > bounds.high[0]) +
                            8 * int(box.low[2] < bounds.low[2] || box.high[2] > bounds.high[2]);

        m_spots.offer(
            0, {
                   {Common, stepOf(size - supporter), lastSupport},
                   {Common, stepOf(contact.oldest - last.contact.oldest)},
                   {Common, stepOf(gapBetween(box, last.box)), kinship},
                   {Common, alignment(box, last.box), kinship},
                   {Common, alignment(box, lastAlike.box), std::min(stepOf(gapBetween(box, lastAlike.box)), 6),
                    kinship > 0},
                   {Common, isUsed[0][lineOf(box, 0)] || isUsed[0][lineOf(image, 0)], isUsed[1][lineOf(box, 1)],
                    isUsed[2][lineOf(box, 2)], std::min(stepOf(int(use.blocks.size())), 6)},
                   {Common, contact.area * 12 / surfaceOf(box), std::popcount(unsigned(sides)), box.volume() > 1},
                   {Common, stepOf(overlap), stepOf(box.volume()) / 2},
                   {Common, symmetry, half * lastHalf, m_assembly.mirrors.empty()},
                   {Common, flushSides(box, support.box), support.part == block.part, support.rotation == rotation,
                    box.volume() > 1},
                   {Common, contact.sides},
                   {Common, outside, use.family},
                   {Common, use.family, side},
                   {Rare, use.family, sides},
                   {Rare, use.key, sides},
                   {Rare, m_assembly.useOf(supporter).family, sideOfSupport},
                   {Rare, m_assembly.useOf(supporter).key, sideOfSupport},
                   {Rare, use.family, m_assembly.useOf(supporter).family},
                   {Own, step[0], step[1], step[2]},
                   {Own, block.part, rotation, support.part, support.rotation, fromSupport[0], fromSupport[1],
                    fromSupport[2]},
                   {Own, block.part, side},
                   {Own, half},
               });
    }
}

void PlaceModel::describeElsewhere(const Block &block, int round, int blocksLeft)
{
    const Assembly::Use &use = m_assembly.uses[block.part];
    const int size = m_assembly.size(), left = stepOf(blocksLeft);
    m_spots.offer(1,
                  {
                      {Rare, round, left},
                      {Rare, left > 0, use.part.stock && use.part.stock->isFitted, stepOf(use.part.box.volume()) / 2},
                      {Rare, left > 0, use.family},
                      {Rare, left > 0, use.blocks.empty() ? 0 : stepOf(size - use.blocks.back())},
                      {Rare, left > 0, stepOf(size - m_assembly.blocks.back().contact.newest)},
                      {Own, left > 0, round},
                      {Own, left > 0, block.part},
                  });
}

Cell PlaceModel::codeAnywhere(const Cell &position)
{
    const bool isFirst = m_assembly.blocks.empty();
    Cell coded = isFirst ? Cell{} : m_assembly.blocks.back().position;
    int still = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const qint64 step =
            m_steps.signedNumber(position[axis] - coded[axis], {isFirst, hashOf(isFirst, axis, still),
                                                                hashOf(axis, stepOf(m_assembly.bounds.side(axis)))});
        still += step == 0;
        if (m_coder.require(step >= -furthestCell - coded[axis] && step <= furthestCell - coded[axis]))
            coded[axis] += int(step);
    }
    return coded;
}

} // namespace stowpix::vehicle
