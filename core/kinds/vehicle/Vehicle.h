#pragma once

#include "base/Error.h"
#include "kinds/vehicle/BlockTable.h"
#include "model/Node.h"

#include <QStringList>

/// A vehicle's content is its game's own JSON, in one of three layouts:
/// - a RawTech blueprint: an array of blocks;
/// - a RawTech record: an object, with such an array in place of its blueprint string;
/// - a snapshot: the object that the game hides in the picture.
namespace stowpix::vehicle {

/// One sort of block that a vehicle uses.
struct Part {
    std::string name;                  ///< A stock block's usual name, else as the file spells it. May be empty.
    std::optional<qint64> id;          ///< Missing when the file gives only a name that the game does not have.
    const StockBlock *stock = nullptr; ///< Null for a mod's block.
    Box box;
    int count = 0;

    QString label() const { return QString::fromStdString(name.empty() ? std::to_string(id.value_or(0)) : name); }
};

/// The id selects a stock block; only without one does the name.
Part partOf(std::optional<qint64> id, std::string_view name);

struct Block {
    int part = 0; ///< Its place in `Vehicle::parts`.
    Cell position{};
    int rotation = 0; ///< Its place in `rotations`.
};

/// What is built, whichever format it came in.
struct Vehicle {
    std::vector<Part> parts;
    std::vector<Block> blocks;

    Box boxOf(const Block &block) const;
    Box bounds() const;
};

/// No block is further from the origin. The game's largest vehicles are 256 cells across.
constexpr int furthestCell = 1'000'000;

/// Reads the blocks. An error names the first that is wrong.
Result<Vehicle> vehicleIn(const Node &content);

bool isSnapshot(const Node &content);

/// The member that holds the blocks or the name, or null. A bare blueprint is its own list of blocks.
const Node *blocksIn(const Node &content);
Node *blocksIn(Node &content);
const Node *nameIn(const Node &content);

/// The name that the content holds, tidied, or nothing.
QString nameOf(const Node &content);

/// For each block, its array of settings, or null if it has none.
std::vector<const Node *> settingsByBlock(const Node &content);

/// The skin of a snapshot's block; 0 is its corporation's usual one.
qint64 skinOf(const Node &block);

/// Names for a sentence: the first few, then an ellipsis.
QString shortList(const QStringList &names);

/// The content, with this name if it has a place for one.
Node renamed(Node content, const QString &name);

/// Removes what is never shared: the player's profile, and `$type` members, which make the game build any .NET type.
void makeShareable(Node &content);
bool isShareable(const Node &content);

} // namespace stowpix::vehicle
