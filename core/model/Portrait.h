#pragma once

#include <QColor>
#include <QImage>
#include <QSet>

class QPainter;

namespace stowpix {

/// How a portrait is being looked at.
struct View {
    double turn = 0;        ///< Degrees about the vertical, from the usual pose.
    QSet<int> hiddenLayers; ///< Places in `Description::layers`.
};

/// A creation made ready for drawing, so that turning and zooming do not read its content again.
/// Used from one thread at a time, not necessarily the window's.
class Portrait {
public:
    /// What dragging the portrait does.
    enum class Handling { Still, Turns, Zooms };

    virtual ~Portrait() = default;

    virtual Handling handling() const { return Handling::Still; }

    /// The colour that suits the space behind it, whatever the theme.
    virtual QColor backdrop() const = 0;

    /// Draws the creation, without a background, as large as fits `area`.
    /// When zoomed, `area` is much larger than the painter's device.
    virtual void paint(QPainter &painter, const QRectF &area, const View &view) const = 0;

    /// An opaque picture: the creation on its backdrop, scaled by `zoom` about the centre and then moved by `pan`.
    QImage picture(QSize size, const View &view = {}, double zoom = 1, QPointF pan = {}) const;
};

} // namespace stowpix
