#pragma once

#include "base/Limits.h"

namespace stowpix {

enum class Packing { Zlib, Gzip, Zstd };

/// `level` is the library's own; 0 takes its default.
QByteArray compress(QByteArrayView bytes, Packing packing, int level = 0);

/// Expands the first stream in `bytes` and ignores what follows it. Output past `mostBytes` is a `TooLarge` error.
/// Zlib and Gzip each read both wrappers.
Result<QByteArray> expand(QByteArrayView bytes, Packing packing, qint64 mostBytes = most(Limit::ExpandedBytes));

} // namespace stowpix
