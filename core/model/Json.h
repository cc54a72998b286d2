#pragma once

#include "base/Error.h"
#include "model/Node.h"

namespace stowpix {

/// From this length, an array of unsigned 32-bit numbers is read as one row of `Cells`, to save memory.
constexpr size_t shortestCellArray = 64;

/// Reads UTF-8 JSON, within the limits for nesting and values. An error names the line and column.
Result<Node> readJson(QByteArrayView utf8);

enum class JsonLayout { OneLine, Indented };

/// `Cells` are written as one flat array.
QByteArray writeJson(const Node &root, JsonLayout layout = JsonLayout::OneLine);

/// True if a tree that came from elsewhere would be written as valid JSON.
bool isJson(const Node &root);

} // namespace stowpix
