#pragma once

#include "kinds/level/portrait/Palette.h"
#include "kinds/level/portrait/TileArt.h"

#include <QPainter>

namespace stowpix::level {

/// One drawing of a level's layers: what they are drawn on and with, and how much work is still allowed.
struct Canvas {
    QPainter &painter; ///< In the pixels of its device.
    const Palette &palette;
    TileArt &art;
    QTransform toDevice; ///< From the level's pixels. It only scales and moves.
    QRectF visible;      ///< In device pixels.
    double pixelsLeft;   ///< Bounds the time that any level can take.

    double scale() const { return toDevice.m11(); }

    bool spend(double pixels)
    {
        if (pixels > pixelsLeft)
            return false;
        pixelsLeft -= pixels;
        return true;
    }
};

void paintBlock(Canvas &canvas, const Scene &scene, const Layer &layer, const Block &block);
void paintThings(Canvas &canvas, const Scene &scene, const Layer &layer);

} // namespace stowpix::level
