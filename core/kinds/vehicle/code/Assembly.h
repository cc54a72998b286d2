#pragma once

#include "kinds/vehicle/Family.h"
#include "kinds/vehicle/Vehicle.h"

#include <algorithm>

namespace stowpix::vehicle {

/// A plane that a vehicle is largely symmetric about.
struct Mirror {
    int axis = 0;
    int sum = 0; ///< Of a cell's coordinate and its image's.

    Box operator()(const Box &box) const
    {
        Box image;
        for (int each = 0; each < 3; ++each) {
            image.low[each] = each == axis ? sum - box.high[each] : box.low[each];
            image.high[each] = each == axis ? sum - box.low[each] : box.high[each];
        }
        return image;
    }
};

/// What a box would rest against.
struct Contact {
    int area = 0;    ///< Squares of its surface that meet a block.
    int sides = 0;   ///< One bit for each side that does: low x, high x, low y and so on.
    int newest = -1; ///< The last and the first block that it meets.
    int oldest = -1;
    int newestSide = 0;
};

/// Cells between two boxes along all axes: 1 if they share a face.
inline int gapBetween(const Box &a, const Box &b)
{
    const auto along = [&](int axis) {
        return std::max(0, std::max(a.low[axis] - b.high[axis], b.low[axis] - a.high[axis]));
    };
    return along(0) + along(1) + along(2);
}

/// The blocks that have been coded so far, and the cells that they take.
class Assembly {
public:
    /// A part, and how the vehicle has used it.
    struct Use {
        Part part;
        Family family = Family::Machine;
        quint32 key = 0; ///< The same in every vehicle.
        std::vector<int> blocks;
    };

    struct Placed : Block {
        Box box;
        Contact contact;
    };

    std::vector<Use> uses;
    std::vector<Placed> blocks;
    std::vector<Mirror> mirrors;
    Box bounds;

    int size() const { return int(blocks.size()); }
    const Use &useOf(int block) const { return uses[blocks[block].part]; }
    Box boxOf(const Block &block) const
    {
        return rotations[block.rotation](uses[block.part].part.box).moved(block.position);
    }

    void addPart(Part part);
    void add(const Block &block);

    /// Cells are kept in a cube of this side that wraps around, which only costs a larger vehicle some bits.
    static constexpr int span = 64;
    static size_t indexOf(int x, int y, int z)
    {
        return (x & (span - 1)) + span * ((z & (span - 1)) + span * (y & (span - 1)));
    }

    /// The block that takes a cell, or -1.
    int ownerOf(const Cell &cell) const { return m_owners[indexOf(cell[0], cell[1], cell[2])] - 1; }

    /// How many of its cells are taken, or -1 if that is more than the roughness of the blocks' boxes explains.
    int overlapOf(const Box &box) const;

    Contact contactOf(const Box &box) const;

private:
    std::vector<quint16> m_owners = std::vector<quint16>(size_t(span) * span * span);
};

} // namespace stowpix::vehicle
