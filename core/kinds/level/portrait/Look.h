#pragma once

#include "kinds/level/Lattice.h"

#include <QImage>

namespace stowpix::level {

/// How a tile is drawn when there is no picture of it.
struct Look {
    enum Form : quint8 {
        None,
        Floor, ///< Flat, and lies under the figures next to it.
        Paint, ///< Flat, in just the colour that the level gives.
        Wall,  ///< Raised, and one piece with its neighbours of the same material.
        Brick, ///< Raised, and each a piece of its own.
        // The rest are figures, which stand on a floor.
        SlopeUp,
        SlopeDown,
        Ladder,
        Rope,
        Spikes,
        Crate,
        Goal,
        CrateOnGoal,
        Player,
        PlayerOnGoal,
        Monster,
        Door,
        Coin,
        Gem,
        Star,
        Ring,
        Pebble,
    };

    Form form = None;
    QRgb colour = 0;
    QRgb cap = 0; ///< What grows on top of a wall that is seen from the side, or 0.
    int material = 0;

    bool isRaised() const { return form == Wall || form == Brick; }
    bool isFigure() const { return form > Brick; }
};

/// What lies beside a cell, as sets of `Side`.
struct Surroundings {
    enum Side : quint8 { Up = 1, Right = 2, Down = 4, Left = 8 };

    quint8 joined = 0; ///< The same material.
    quint8 raised = 0;
};

/// A wall, brick or figure on squares. The picture is premultiplied.
QImage drawLook(const Look &look, Surroundings around, QSize size);

/// A floor or wall in a diamond or hexagon. A wall reaches above its cell, so its picture is taller than `size`.
QImage drawPrism(const Look &look, const QPolygonF &outline, QSize size);

/// A figure in the square from 0,0 to 1,1.
void drawFigure(QPainter &painter, Look::Form form, const QColor &colour);

/// The colour moved towards white, or for a negative amount towards a cool black, by up to 1.
QColor shaded(const QColor &colour, float amount);

} // namespace stowpix::level
