#pragma once

#include "base/Error.h"

#include <chrono>
#include <stop_token>

class QEventLoop;

namespace stowpix {

enum class Waited { Done, TimedOut };

/// Runs a loop until something quits it or the time is up. A request to stop, from any thread, is a `Cancelled` error.
/// This is how network code reads from top to bottom: it runs on a worker thread, and waits here.
Result<Waited> runLoop(QEventLoop &loop, std::chrono::milliseconds patience, const std::stop_token &stop);

} // namespace stowpix
