#pragma once

#include "model/Kind.h"

namespace stowpix {

/// The formats that a creation can be saved in, its own first.
std::vector<const Format *> formatsFor(const Creation &creation);

/// The format that a file name asks for: the creation's own if the suffix suits it, or there is none.
Result<const Format *> formatForFile(const Creation &creation, const QString &fileName);

Result<GameFile> writeAs(const Creation &creation, const Format &format, const Companions &companions = {});

} // namespace stowpix
