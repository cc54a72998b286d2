#pragma once

#include "card/Cargo.h"
#include "model/Input.h"

// The exact layer: an envelope in the low bits from the top row down, so that a reader inflates only the first rows.

namespace stowpix {

constexpr qsizetype exactHeaderSize = 14;

/// The bytes to write into the low bits.
QByteArray exactLayerBytes(const Cargo &cargo);

/// An intact envelope, or `Unrecognised` if the input has no exact layer.
Result<Cargo> findExactLayer(Input &input);

} // namespace stowpix
