#pragma once

#include <QImage>

#include <vector>

namespace stowpix {

/// Places where a picture may show a card's frame, a thin light square on a dark ground, to a small fraction of a
/// pixel. One side may be missing, or two opposite ones. Whole frames come first, the larger of them before the
/// smaller.
std::vector<QRectF> findFrames(const QImage &luma);

} // namespace stowpix
