#include "kinds/dog/DogPortrait.h"

#include "kinds/dog/Traits.h"

#include <QPainter>

namespace stowpix::dog {
namespace {

class DogPortrait final : public Portrait {
public:
    explicit DogPortrait(const Record &record) : m_traits(record) {}

    QColor backdrop() const override { return {0x6B, 0x8F, 0xA8}; }

    void paint(QPainter &painter, const QRectF &area, const View &) const override
    {
        const double unit = std::min(area.width(), area.height()) / 10;
        painter.save();
        painter.translate(area.center());
        painter.scale(unit, unit);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_traits.limbs.colour());
        for (int leg = 0; leg < m_traits.legCount(); ++leg)
            painter.drawRoundedRect(QRectF(-2.4 + 6.4 * leg / m_traits.legCount(), 0, 0.8, 3.5), 0.4, 0.4);
        painter.setBrush(m_traits.body.colour());
        painter.drawRoundedRect(QRectF(-2.6, -1.5, 6.6, 3), 1, 1);
        painter.setBrush(m_traits.limbs.colour());
        painter.drawEllipse(QPointF(-2.8, -1.8), 1.6, 1.5);
        painter.setBrush(m_traits.trim.colour());
        painter.drawEllipse(QPointF(-4.4, -1.6), 0.4, 0.4);
        painter.drawEllipse(QPointF(-1.8, -2.2), 0.5, 1.2);
        painter.restore();
    }

private:
    Traits m_traits;
};

} // namespace

std::unique_ptr<Portrait> makePortrait(const Record &record)
{
    return std::make_unique<DogPortrait>(record);
}

} // namespace stowpix::dog
