#pragma once

#include <QImage>
#include <QWidget>

namespace stowpix::desktop {

/// Shows a picture with a frame over it. Dragging or the arrow keys move the frame.
class CoverFramer : public QWidget {
    Q_OBJECT

public:
    /// `shape` gives the frame's proportions.
    explicit CoverFramer(QSizeF shape);

    void setCover(const QImage &cover);

    /// At 1 the frame is as large as fits.
    void setZoom(double zoom);

    /// In the cover's pixels.
    QRectF framing() const;

signals:
    void framingChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QTransform coverToWidget() const;
    void moveFrame(QPointF widgetDistance);

    QSizeF m_shape;
    QImage m_cover;
    double m_zoom = 1;
    QPointF m_centre;
    QPointF m_lastPoint;
};

} // namespace stowpix::desktop
