#pragma once

#include "kinds/vehicle/Geometry.h"

#include <QString>

#include <string_view>
#include <vector>

namespace stowpix::vehicle {

/// The makers of blocks, by the game's own numbers.
enum class Corporation { None, Gso, GeoCorp, Reticule, Venture, Hawkeye, Special, BetterFuture, SpaceJunkers };
constexpr int corporationCount = 9;

/// A block of the unmodified game.
struct StockBlock {
    int id = 0;
    std::string_view enumName;
    std::string_view prefabName; ///< Empty for blocks that game version 1.6.1 does not have.
    Box box;                     ///< The cells that it takes, unrotated, around its origin.
    bool isFitted = false;       ///< Its box comes from real vehicles, not only from its name.

    std::string_view name() const { return prefabName.empty() ? enumName : prefabName; }
};

/// Every stock block, by id. The table is read when first asked for.
const std::vector<StockBlock> &stockBlocks();

/// Null if there is none. Either of a block's names finds it.
const StockBlock *stockBlock(qint64 id);
const StockBlock *stockBlock(std::string_view name);

// A block's name says a good deal, and mods follow the game's habits: "HE_ArmourPlate_221".

Corporation corporationIn(std::string_view name);

/// The box that the name's last three digits suggest, or one cell.
Box boxIn(std::string_view name);

/// The name without corporation or size: "ArmourPlate".
std::string_view stemOf(std::string_view name);

QString corporationName(Corporation corporation);

} // namespace stowpix::vehicle
