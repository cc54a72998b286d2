#include "kinds/level/portrait/Look.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace stowpix::level {
namespace {

using Side = Surroundings::Side;
using Points = QList<QPointF>;

constexpr QRgb ink = 0xff232238;

QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QPen roundPen(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void fillRound(QPainter &painter, const QRectF &box, double radius, const QColor &colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
}

void fillDisc(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    fillRound(painter, {centre - QPointF(radius, radius), centre + QPointF(radius, radius)}, radius, colour);
}

void fillSoft(QPainter &painter, const Points &corners, const QColor &colour)
{
    painter.setPen(roundPen(colour, 0.08));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF(corners));
}

void stroke(QPainter &painter, const Points &ends, const QColor &colour, double width)
{
    painter.setPen(roundPen(colour, width));
    painter.drawLines(ends);
}

void drawWall(QPainter &painter, const Look &look, Surroundings around)
{
    const auto isOpen = [&](Side side) { return !(around.raised & side); };
    const auto isSeam = [&](Side side) { return look.form == Look::Brick || !(around.joined & side); };
    // A side that touches another wall runs on past the picture's edge, which leaves its corners square.
    const QRectF body(QPointF(isOpen(Side::Left) ? 0 : -1, isOpen(Side::Up) ? 0 : -1),
                      QPointF(isOpen(Side::Right) ? 1 : 2, isOpen(Side::Down) ? 1 : 2));
    const double radius = look.form == Look::Brick ? 0.14 : 0.26;
    const QColor colour = QColor::fromRgba(look.colour);
    fillRound(painter, body, radius, colour);

    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    if (isOpen(Side::Down)) {
        QPainterPath front;
        front.addRect(-2, -2, 5, 5);
        front.addRoundedRect(QRectF(QPointF(body.left(), -1), QPointF(body.right(), 0.76)), radius, radius);
        painter.setClipRect(QRectF(0, 0.3, 1, 1));
        painter.fillPath(front, shaded(colour, -0.3F));
        painter.setClipping(false);
    } else if (isSeam(Side::Down)) {
        painter.fillRect(QRectF(0, 0.92, 1, 1), shaded(colour, -0.18F));
    }
    if (isSeam(Side::Right) && !isOpen(Side::Right))
        painter.fillRect(QRectF(0.93, 0, 1, 1), shaded(colour, -0.18F));
    if (isOpen(Side::Up) && look.cap != 0) {
        painter.fillRect(QRectF(0, 0, 1, 0.42), shaded(colour, -0.2F));
        painter.fillRect(QRectF(0, 0, 1, 0.32), look.cap);
    } else if (isSeam(Side::Up)) {
        painter.fillRect(QRectF(0, 0, 1, 0.09), shaded(colour, 0.24F));
    }
}

void drawCrate(QPainter &painter, const QColor &colour)
{
    fillRound(painter, {0.08, 0.12, 0.84, 0.82}, 0.1, shaded(colour, -0.38F));
    fillRound(painter, {0.08, 0.05, 0.84, 0.77}, 0.1, shaded(colour, 0.12F));
    fillRound(painter, {0.2, 0.17, 0.6, 0.53}, 0.03, shaded(colour, -0.2F));
    stroke(painter, {{0.21, 0.18}, {0.79, 0.69}, {0.79, 0.18}, {0.21, 0.69}}, shaded(colour, 0.12F), 0.11);
}

void drawCreature(QPainter &painter, const QColor &colour, bool isFriend)
{
    for (const double x : {0.24, 0.54})
        fillRound(painter, {x, 0.74, 0.22, 0.2}, 0.09, shaded(colour, -0.4F));
    if (!isFriend)
        fillSoft(painter, {{0.17, 0.45}, {0.17, 0.1}, {0.5, 0.4}, {0.83, 0.1}, {0.83, 0.45}}, shaded(colour, -0.25F));
    const double top = isFriend ? 0.08 : 0.22;
    fillRound(painter, {0.12, top, 0.76, 0.86 - top}, 0.33, shaded(colour, -0.18F));
    fillRound(painter, {0.12, top, 0.76, 0.78 - top}, 0.33, colour);
    for (const double x : {0.36, 0.64}) {
        fillDisc(painter, {x, top + 0.29}, 0.115, Qt::white);
        fillDisc(painter, {x + 0.02, top + 0.3}, 0.06, ink);
    }
    if (isFriend) {
        painter.setPen(roundPen(QColor(ink), 0.04));
        painter.drawArc(QRectF(0.4, 0.47, 0.2, 0.15), 200 * 16, 140 * 16);
    }
}

void drawRing(QPainter &painter, const QColor &colour, double radius, double width)
{
    painter.setPen(roundPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(0.5, 0.5), radius, radius);
}

Points starCorners()
{
    Points corners;
    for (int i = 0; i < 10; ++i) {
        const double angle = i * std::numbers::pi / 5, radius = i % 2 ? 0.19 : 0.38;
        corners << QPointF(0.5 + radius * std::sin(angle), 0.53 - radius * std::cos(angle));
    }
    return corners;
}

} // namespace

QColor shaded(const QColor &colour, float amount)
{
    const QColor goal = amount > 0 ? QColor(0xfffdf2) : QColor(0x1c1636);
    const auto mixed = [&](float from, float to) { return from + (to - from) * std::abs(amount); };
    return QColor::fromRgbF(mixed(colour.redF(), goal.redF()), mixed(colour.greenF(), goal.greenF()),
                            mixed(colour.blueF(), goal.blueF()), colour.alphaF());
}

void drawFigure(QPainter &painter, Look::Form form, const QColor &colour)
{
    const QColor dark = shaded(colour, -0.3F), light = shaded(colour, 0.45F);
    switch (form) {
    case Look::SlopeUp:
    case Look::SlopeDown:
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        return painter.drawPolygon(QPolygonF(Points{{0, 1}, {1, 1}, {form == Look::SlopeUp ? 1.0 : 0.0, 0}}));
    case Look::Ladder:
        stroke(painter, {{0.2, 0.25}, {0.8, 0.25}, {0.2, 0.75}, {0.8, 0.75}}, shaded(colour, -0.12F), 0.13);
        return stroke(painter, {{0.2, 0}, {0.2, 1}, {0.8, 0}, {0.8, 1}}, colour, 0.14);
    case Look::Rope:
        return stroke(painter, {{0, 0.25}, {1, 0.25}}, colour, 0.13);
    case Look::Spikes:
        return fillSoft(painter, {{0.04, 0.96}, {0.27, 0.35}, {0.5, 0.96}, {0.73, 0.35}, {0.96, 0.96}}, colour);
    case Look::Crate:
    case Look::CrateOnGoal:
        return drawCrate(painter, colour);
    case Look::Goal:
        drawRing(painter, colour, 0.23, 0.07);
        return fillDisc(painter, {0.5, 0.5}, 0.1, colour);
    case Look::PlayerOnGoal:
        drawRing(painter, light, 0.45, 0.07);
        [[fallthrough]];
    case Look::Player:
    case Look::Monster:
        return drawCreature(painter, colour, form != Look::Monster);
    case Look::Door:
        fillRound(painter, {0.12, 0.04, 0.76, 2}, 0.38, colour);
        return fillRound(painter, {0.26, 0.18, 0.48, 2}, 0.24, shaded(colour, -0.6F));
    case Look::Gem:
        fillSoft(painter, {{0.5, 0.12}, {0.84, 0.5}, {0.5, 0.88}, {0.16, 0.5}}, dark);
        fillSoft(painter, {{0.5, 0.12}, {0.84, 0.5}, {0.5, 0.62}, {0.16, 0.5}}, colour);
        return fillDisc(painter, {0.43, 0.36}, 0.07, light);
    case Look::Star:
        fillSoft(painter, QPolygonF(starCorners()).translated(0, 0.06), dark);
        return fillSoft(painter, starCorners(), colour);
    case Look::Ring:
        drawRing(painter, dark, 0.27, 0.2);
        return drawRing(painter, colour, 0.27, 0.12);
    case Look::Pebble:
        fillRound(painter, {0.2, 0.3, 0.6, 0.52}, 0.24, dark);
        return fillRound(painter, {0.2, 0.22, 0.6, 0.5}, 0.24, colour);
    default:
        fillDisc(painter, {0.5, 0.54}, 0.33, dark);
        fillDisc(painter, {0.5, 0.47}, 0.33, colour);
        return stroke(painter, {{0.5, 0.35}, {0.5, 0.59}}, light, 0.11);
    }
}

QImage drawLook(const Look &look, Surroundings around, QSize size)
{
    QImage image = clearImage(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width(), size.height());
    if (look.isRaised())
        drawWall(painter, look, around);
    else
        drawFigure(painter, look.form, QColor::fromRgba(look.colour));
    return image;
}

QImage drawPrism(const Look &look, const QPolygonF &outline, QSize size)
{
    const int rise = look.isRaised() ? std::max(std::min(size.width() / 4, size.height() / 2), 1) : 0;
    QImage image = clearImage(size + QSize(0, rise));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPolygonF top = QTransform::fromScale(size.width(), size.height()).map(outline);
    const QColor colour = QColor::fromRgba(look.colour);
    const auto fill = [&](const QPolygonF &face, const QColor &shade) {
        painter.setPen(QPen(shade, 0.8)); // Closes the hairlines between neighbours.
        painter.setBrush(shade);
        painter.drawPolygon(face);
    };
    for (qsizetype i = 0; rise > 0 && i < top.size(); ++i) {
        const QPointF from = top[i], to = top[(i + 1) % top.size()], down(0, rise);
        if (to.x() < from.x())
            fill(Points{from, to, to + down, from + down}, shaded(colour, to.y() > from.y() ? -0.36F : -0.18F));
    }
    fill(top, colour);
    return image;
}

} // namespace stowpix::level
