#include "model/Portrait.h"

#include <QPainter>

namespace stowpix {

QImage Portrait::picture(QSize size, const View &view, double zoom, QPointF pan) const
{
    QImage picture(size, QImage::Format_RGB32);
    const QRectF whole = picture.rect();
    QPainter painter(&picture);
    QLinearGradient light(whole.topLeft(), whole.bottomLeft());
    light.setColorAt(0, backdrop().lighter(108));
    light.setColorAt(1, backdrop().darker(108));
    painter.fillRect(whole, light);

    const double margin = 0.06 * std::min(whole.width(), whole.height());
    QRectF area({}, (whole.size() - QSizeF(2 * margin, 2 * margin)) * zoom);
    area.moveCenter(whole.center() + pan);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, area, view);
    return picture;
}

} // namespace stowpix
