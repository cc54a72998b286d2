#pragma once

#include "base/Error.h"
#include "model/Node.h"

// A world's content is its JSON: "days", each with "objects" (each with "entries"), "inventory" and "stats".

namespace stowpix::world {

/// Refuses a save in which one of those is of the wrong sort, naming it. Any of them but "days" may be missing.
Status checkSave(const Node &save);

/// The days in order: by number, and then those that are not numbered.
std::vector<const Node *> daysOf(const Node &save);

/// The names that lead from the top of a save to one value.
using Path = std::vector<std::string>;

Path entryPath(const std::string &day, const std::string &object, const std::string &key);
Path inventoryPath(const std::string &day);
Path dayStatPath(const std::string &day, const std::string &key);
Path worldStatPath(const std::string &key);
Path gameStatPath(const std::string &key);

enum class Mode {
    Get,       ///< The stored value, or else the given one. Never changes the save.
    Set,       ///< Stores the given value; an error if there is one already.
    Overwrite, ///< Stores the given value.
    Auto,      ///< The stored value; if there is none, stores the given one.
};

/// Gets or sets a value in a checked save, making the day and the object if it must, and gives the value.
/// `given` may be a `Null` node for `Get`, and then a missing value is an error.
Result<Node> getSet(Node &save, const Path &path, Mode mode, Node given);

} // namespace stowpix::world
