#pragma once

#include "kinds/dog/Traits.h"

class QPainter;
class QRectF;

/// What is painted on a dog, rather than sculpted.
namespace stowpix::dog {

/// On the front of a head, in radians from its centre.
void paintEyes(QPainter &painter, Eyes eyes, Age age, const QColor &fur);

/// On the front of a snout, in radians from its tip.
void paintMouth(QPainter &painter, Mouth mouth, const QColor &fur);

void paintToes(QPainter &painter, const QColor &fur);

/// The body's pattern. It has the game's kind, colour and opacity, but its marks are placed in our own way.
void paintPattern(QPainter &painter, const QRectF &area, const Traits &dog);

} // namespace stowpix::dog
