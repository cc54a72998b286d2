#pragma once

#include "base/Error.h"
#include "model/Node.h"

namespace stowpix {

/// A tree as plain bytes, quick to write and read: what ids hash and what general compressors are given.
/// Equal trees give equal bytes.
QByteArray flatten(const Node &root);

/// The tree again, within the limits. The bytes may come from anywhere.
Result<Node> unflatten(QByteArrayView bytes);

} // namespace stowpix
