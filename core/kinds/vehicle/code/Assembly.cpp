#include "kinds/vehicle/code/Assembly.h"

#include "code/Contexts.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

/// Stops when `visit` returns false.
template <typename Visit>
void visitCells(const Box &box, Visit visit)
{
    for (int y = box.low[1]; y <= box.high[1]; ++y) {
        for (int z = box.low[2]; z <= box.high[2]; ++z) {
            for (int x = box.low[0]; x <= box.high[0]; ++x) {
                if (!visit(Assembly::indexOf(x, y, z)))
                    return;
            }
        }
    }
}

} // namespace

void Assembly::addPart(Part part)
{
    const Family family = familyOf(part.name);
    const quint32 key = part.stock ? quint32(part.stock->id) : hashOf(part.name, part.id.value_or(0));
    uses.push_back({std::move(part), family, key});
}

void Assembly::add(const Block &block)
{
    const Box box = boxOf(block);
    bounds = blocks.empty() ? box : bounds.united(box);
    uses[block.part].blocks.push_back(size());
    blocks.push_back({block, box, contactOf(box)});
    visitCells(box, [&](size_t cell) {
        m_owners[cell] = quint16(size());
        return true;
    });
}

int Assembly::overlapOf(const Box &box) const
{
    const int most = box.volume() / 4;
    int taken = 0;
    visitCells(box, [&](size_t cell) { return (taken += m_owners[cell] != 0) <= most; });
    return taken <= most ? taken : -1;
}

Contact Assembly::contactOf(const Box &box) const
{
    // This is the model's inner loop, so it has no branches. A free cell's owner is 0.
    int area = 0, sides = 0, newest = 0;
    unsigned oldest = ~0U;
    const auto touch = [&](int side, int x, int y, int z) {
        const int owner = m_owners[indexOf(x, y, z)];
        area += owner != 0;
        sides |= int(owner != 0) << side;
        newest = std::max(newest, owner * 8 + side);
        oldest = std::min(oldest, unsigned(owner - 1));
    };
    const auto &[low, high] = box;
    for (int z = low[2]; z <= high[2]; ++z) {
        for (int y = low[1]; y <= high[1]; ++y) {
            touch(0, low[0] - 1, y, z);
            touch(1, high[0] + 1, y, z);
        }
        for (int x = low[0]; x <= high[0]; ++x) {
            touch(2, x, low[1] - 1, z);
            touch(3, x, high[1] + 1, z);
        }
    }
    for (int y = low[1]; y <= high[1]; ++y) {
        for (int x = low[0]; x <= high[0]; ++x) {
            touch(4, x, y, low[2] - 1);
            touch(5, x, y, high[2] + 1);
        }
    }
    return {area, sides, newest / 8 - 1, int(oldest), newest % 8};
}

} // namespace stowpix::vehicle
