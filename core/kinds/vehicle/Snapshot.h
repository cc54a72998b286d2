#pragma once

#include "model/Kind.h"

namespace stowpix::vehicle {

/// The game's own format: gzipped JSON in the low bits of a picture. The `.tdc` files of its cache are read too.
const Format &snapshotFormat();

/// What the game reads from a picture, as one run of bits from the bottom left pixel.
Result<QByteArray> snapshotBits(const Creation &creation);

/// The game's snapshot folders that exist, one for each account.
std::vector<GameFolder> snapshotFolders(const QString &home, const QString &documents);

} // namespace stowpix::vehicle
