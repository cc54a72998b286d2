#include "desktop/sharing/CoverFramer.h"

#include "base/Text.h"
#include "desktop/shell/Widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace stowpix::desktop {

CoverFramer::CoverFramer(QSizeF shape) : m_shape(shape)
{
    named(this, "framer", Text::tr("Drag to frame the picture"));
    setToolTip(accessibleName());
    setCursor(Qt::SizeAllCursor);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(180);
}

void CoverFramer::setCover(const QImage &cover)
{
    m_cover = cover;
    m_centre = QRectF(cover.rect()).center();
    moveFrame({});
}

void CoverFramer::setZoom(double zoom)
{
    m_zoom = zoom;
    moveFrame({});
}

QRectF CoverFramer::framing() const
{
    QRectF frame({}, m_shape.scaled(m_cover.size(), Qt::KeepAspectRatio) / m_zoom);
    frame.moveCenter(m_centre);
    return frame;
}

QTransform CoverFramer::coverToWidget() const
{
    const QSizeF fitted = QSizeF(m_cover.size()).scaled(size(), Qt::KeepAspectRatio);
    const double scale = fitted.width() / std::max(1, m_cover.width());
    return QTransform::fromTranslate((width() - fitted.width()) / 2, (height() - fitted.height()) / 2)
        .scale(scale, scale);
}

void CoverFramer::moveFrame(QPointF widgetDistance)
{
    const QSizeF half = framing().size() / 2;
    const QPointF wanted = m_centre + widgetDistance / coverToWidget().m11();
    m_centre = {std::max(half.width(), std::min(wanted.x(), m_cover.width() - half.width())),
                std::max(half.height(), std::min(wanted.y(), m_cover.height() - half.height()))};
    update();
    emit framingChanged();
}

void CoverFramer::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF whole = coverToWidget().mapRect(QRectF(m_cover.rect())), frame = coverToWidget().mapRect(framing());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(whole, m_cover);
    QPainterPath outside;
    outside.addRect(whole);
    outside.addRect(frame);
    painter.fillPath(outside, QColor(0, 0, 0, 140));
    painter.setPen(QPen(hasFocus() ? palette().link() : QBrush(Qt::white), 2));
    painter.drawRect(frame.adjusted(1, 1, -1, -1));
}

void CoverFramer::mousePressEvent(QMouseEvent *event)
{
    m_lastPoint = event->position();
}

void CoverFramer::mouseMoveEvent(QMouseEvent *event)
{
    moveFrame(event->position() - std::exchange(m_lastPoint, event->position()));
}

void CoverFramer::keyPressEvent(QKeyEvent *event)
{
    if (const QPointF direction = arrowDirection(event->key()); !direction.isNull())
        moveFrame(6 * direction);
    else
        QWidget::keyPressEvent(event);
}

} // namespace stowpix::desktop
