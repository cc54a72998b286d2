#pragma once

#include "base/Error.h"

namespace stowpix {

/// What a layer of a card holds.
struct Cargo {
    QByteArray envelope;
    bool hasCover = false; ///< The card shows the player's own picture.
};

inline Error noCard()
{
    return {Error::Unrecognised, Text::tr("The picture holds no creation.")};
}

inline Error laterCard()
{
    return {Error::TooNew, Text::tr("A newer version made this card: update Stowpix to open it.")};
}

inline Error damagedCard()
{
    return {Error::Invalid,
            Text::tr("This card is too small or too damaged to read. Ask for the full-size picture, or for the code.")};
}

} // namespace stowpix
