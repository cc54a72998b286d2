#pragma once

#include "base/Error.h"

namespace stowpix {

/// The largest inputs that Stowpix takes. Check one before allocating or expanding anything.
enum class Limit { FileBytes, ExpandedBytes, Cells, Items, Pixels, Nesting, Values };

constexpr qint64 most(Limit limit)
{
    switch (limit) {
    case Limit::FileBytes:
    case Limit::ExpandedBytes:
    case Limit::Pixels:
        return 64 << 20;
    case Limit::Cells:
        return 16 << 20;
    case Limit::Items:
        return 200'000;
    case Limit::Nesting:
        return 256;
    case Limit::Values: // Nodes of a tree; a tile layer counts as one.
        return 5'000'000;
    }
    return 0;
}

/// The refusal that names a limit.
Error past(Limit limit);

inline Status within(Limit limit, qint64 amount)
{
    if (amount > most(limit))
        return fail(past(limit));
    return {};
}

} // namespace stowpix
