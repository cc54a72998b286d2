#include "kinds/vehicle/VehiclePortrait.h"

#include <QPainter>

#include <algorithm>

namespace stowpix::vehicle {
namespace {

class VehiclePortrait : public Portrait {
public:
    explicit VehiclePortrait(const Vehicle &vehicle) : m_bounds(vehicle.bounds())
    {
        for (const Block &block : vehicle.blocks)
            m_boxes.push_back(vehicle.boxOf(block));
        std::sort(m_boxes.begin(), m_boxes.end(), [](const Box &a, const Box &b) {
            return a.low[0] + a.low[1] + a.low[2] < b.low[0] + b.low[1] + b.low[2];
        });
    }

    QColor backdrop() const override { return 0xdce6f0; }

    void paint(QPainter &painter, const QRectF &area, const View &) const override
    {
        const auto corner = [](const Box &box, int which) {
            const auto at = [&](int axis) { return which >> axis & 1 ? box.high[axis] + 1 : box.low[axis]; };
            return QPointF((at(2) - at(0)) * 0.87, (at(0) + at(2)) * 0.5 - at(1));
        };
        QPolygonF outline;
        for (int which = 0; which < 8; ++which)
            outline << corner(m_bounds, which);
        const QRectF extent = outline.boundingRect();
        const double scale = std::min(area.width() / extent.width(), area.height() / extent.height());
        const std::array<std::array<int, 4>, 3> faces{{{2, 3, 7, 6}, {4, 5, 7, 6}, {1, 3, 7, 5}}};
        painter.setPen(QColor(0x303840));
        for (const Box &box : m_boxes) {
            for (int face = 0; face < 3; ++face) {
                QPolygonF points;
                for (const int which : faces[face])
                    points << area.center() + (corner(box, which) - extent.center()) * scale;
                painter.setBrush(QColor(0x8fb4d9).darker(100 + 30 * face));
                painter.drawPolygon(points);
            }
        }
    }

private:
    Box m_bounds;
    std::vector<Box> m_boxes;
};

} // namespace

std::unique_ptr<Portrait> portraitOf(const Vehicle &vehicle)
{
    return std::make_unique<VehiclePortrait>(vehicle);
}

} // namespace stowpix::vehicle
