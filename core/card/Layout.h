#pragma once

#include <QRectF>

// Where things are on a card, in units of 1/1024 of its side. Readers rely on these.

namespace stowpix::layout {

constexpr int side = 1024;

/// The middle of the light line that runs round a card. The sturdy layer fills this square.
constexpr QRectF frame(32, 32, 960, 960);
constexpr double frameLineWidth = 6;

/// The portrait, or the player's own picture.
constexpr QRectF window(48, 48, 928, 672);

/// Where a part of the card lies in a picture that shows the frame at `frameInPicture`.
constexpr QRectF place(const QRectF &part, const QRectF &frameInPicture)
{
    const double across = frameInPicture.width() / frame.width(), down = frameInPicture.height() / frame.height();
    return {frameInPicture.x() + (part.x() - frame.x()) * across, frameInPicture.y() + (part.y() - frame.y()) * down,
            part.width() * across, part.height() * down};
}

/// The frame of a whole card of this many pixels a side.
constexpr QRectF frameOfCard(int pixels)
{
    const double scale = double(pixels) / side;
    return {frame.topLeft() * scale, frame.size() * scale};
}

} // namespace stowpix::layout
