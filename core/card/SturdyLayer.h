#pragma once

#include "card/Cargo.h"

#include <QImage>

// The sturdy layer: an envelope, with error correction, in the slow waves of brightness within a card's frame.

namespace stowpix {

/// The largest envelope that it holds.
constexpr qsizetype sturdyRoom = 11'517;

/// `mostError` is the mean squared error that it may add to the picture.
/// An empty envelope leaves only a label, which tells a reader that the card had to be sent as a file.
void writeSturdyLayer(QImage &card, const Cargo &cargo, double mostError);

/// An intact envelope from the card whose frame `luma` shows at `frame`. `Unrecognised` if nothing is marked there.
Result<Cargo> readSturdyLayer(const QImage &luma, const QRectF &frame);

} // namespace stowpix
