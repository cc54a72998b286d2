#pragma once

#include "model/Input.h"
#include "model/Kinds.h"
#include "model/Portrait.h"

// Making and reading cards. All of it may be called from any thread; making a card needs a QGuiApplication for fonts.

namespace stowpix {

struct CardOptions {
    QImage cover;   ///< Null: `Creation::cover`, else the portrait.
    QRectF framing; ///< The part of the cover to show, in its pixels. Empty: the middle.
    View view;
    bool pictureOnly = false; ///< The very same picture, with nothing hidden in it.
    bool finish = true;       ///< False: no paper grain, for a smaller file.
};

/// A picture of a creation with the creation hidden in it.
struct Card {
    QByteArray png;
    QImage picture;
    bool isSturdy = false;
    bool hasGameLayer = false;
    QString survival; ///< A sentence on what it will survive.
};

/// Every layer is read back before the card is handed over.
Result<Card> makeCard(const Kinds &kinds, const Creation &creation, const CardOptions &options = {});

/// The proportions of a card's picture area.
QSizeF cardWindowShape();

enum class Covers {
    Skip,
    Keep, ///< A card made on a player's own picture gives that picture, as a JPEG, in `Creation::cover`.
};

/// Takes any input. `Unrecognised`, cheaply, if it is no picture or has no such layer.
/// After any other error the picture may still have a sturdy layer.
Result<Creation> readExactLayer(const Kinds &kinds, Input &input, Covers covers);

/// Every card in a picture that may have been recompressed, resized or taken from a screen.
/// `Unrecognised` for an ordinary picture; `Invalid`, with advice, for a card too damaged to read.
Result<std::vector<Creation>> readSturdyLayers(const Kinds &kinds, const QImage &picture, Covers covers);

} // namespace stowpix
