#pragma once

#include "kinds/plot/ItemSchema.h"
#include "model/Format.h"

namespace stowpix::plot {

/// The most characters that a game's datastore takes in one value.
constexpr qsizetype datastoreLimit = 260'000;

/// Checked items as a datastore string. A value that does not fit is an error that names its item.
Result<GameFile> writeDatastore(const std::vector<Node> &items, const ItemSchema &schema);

/// The array of items in a datastore string. Any white space parts them.
Result<Node> readDatastore(std::string_view text, const ItemSchema &schema);

/// The schema that a plot's content holds, or else the standard one.
Result<ItemSchema> schemaOf(const Node &content);

} // namespace stowpix::plot
