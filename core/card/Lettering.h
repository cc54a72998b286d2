#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

// Setting a card's words, in any script, into the room that there is.

namespace stowpix {

QFont cardFont(int pixelSize, QFont::Weight weight);

/// One line at the left of `box`, in smaller type if it must be, and at last cut short.
void drawFittedLine(QPainter &painter, const QRectF &box, const QString &text, QFont font);

/// As large as it fits, on as few lines as it can.
void drawName(QPainter &painter, const QRectF &box, const QString &name);

} // namespace stowpix
