#pragma once

#include "base/Error.h"

namespace stowpix {

class Database;

/// False for a file that is still empty. A newer library is a `TooNew` error, and anything else with other tables
/// than ours is `Invalid`. Writes nothing.
Result<bool> hasSchema(Database &database);

Status createSchema(Database &database);

} // namespace stowpix
