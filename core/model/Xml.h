#pragma once

#include "base/Error.h"
#include "model/Node.h"

namespace stowpix {

/// Reads XML in UTF-8, or else as it declares, within the limits for nesting and values, and gives the root element.
/// White space between elements is dropped, and a document that defines entities is refused.
Result<Node> readXml(QByteArrayView bytes);

/// Indented UTF-8, with a declaration. `Cells` are written as comma-separated rows.
QByteArray writeXml(const Node &root);

/// True if a tree that came from elsewhere would be written as well-formed XML that holds just that tree.
bool isXml(const Node &root);

} // namespace stowpix
