#include "kinds/plot/Furniture.h"

#include "base/Text.h"

#include <QPainter>
#include <QRegularExpression>

namespace stowpix::plot {
namespace {

/// Towards white, or towards black for a negative amount. Unlike `QColor::lighter`, it shows on black too.
QColor tinted(const QColor &colour, float amount)
{
    const auto mix = [&](float level) { return amount > 0 ? level + (1 - level) * amount : level * (1 + amount); };
    return QColor::fromRgbF(mix(colour.redF()), mix(colour.greenF()), mix(colour.blueF()));
}

/// Fills a part of `whole`, given in fractions of it.
void pad(QPainter &painter, const QRectF &whole, const QRectF &part, const QColor &colour, double rounding = 0.05)
{
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(whole.x() + part.x() * whole.width(), whole.y() + part.y() * whole.height(),
                                   part.width() * whole.width(), part.height() * whole.height()),
                            rounding, rounding);
}

void disc(QPainter &painter, QPointF centre, double radius, const QColor &colour)
{
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
}

void paintFloor(QPainter &painter, const QRectF &outline, const QColor &colour)
{
    pad(painter, outline, {0, 0, 1, 1}, tinted(colour, -0.1F), 0);
    pad(painter, outline, {0.015, 0.015, 0.97, 0.97}, colour, 0.02);
    pad(painter, outline, {0.015, 0.34, 0.97, 0.32}, tinted(colour, 0.07F), 0);
}

void paintRug(QPainter &painter, const QRectF &outline, const QColor &colour)
{
    pad(painter, outline, {0.06, 0.08, 0.88, 0.84}, tinted(colour, 0.45F));
    pad(painter, outline, {0.1, 0.135, 0.8, 0.73}, colour);
}

void paintSeat(QPainter &painter, const QRectF &outline, const QColor &colour)
{
    const int cushions = outline.width() > 1 ? 3 : 1;
    const double arm = 0.12 / outline.width(), each = (1 - 2 * arm) / cushions;
    pad(painter, outline, {0, 0, 1, 1}, tinted(colour, -0.28F), 0.12);
    for (int i = 0; i < cushions; ++i) {
        pad(painter, outline, {arm + i * each + 0.008, 0.33, each - 0.016, 0.63}, tinted(colour, 0.16F), 0.07);
        pad(painter, outline, {arm + i * each + 0.008, 0.06, each - 0.016, 0.24}, colour, 0.07);
    }
    for (const double left : {0.0, 1 - arm})
        pad(painter, outline, {left, 0.12, arm, 0.84}, tinted(colour, -0.1F), 0.06);
}

void paintBed(QPainter &painter, const QRectF &outline, const QColor &colour)
{
    pad(painter, outline, {0, 0, 1, 1}, 0x8a5a3c, 0.07);
    pad(painter, outline, {0.04, 0.06, 0.92, 0.9}, 0xe9e2d6);
    for (const double left : {0.1, 0.53})
        pad(painter, outline, {left, 0.1, 0.37, 0.17}, Qt::white, 0.08);
    pad(painter, outline, {0.02, 0.34, 0.96, 0.64}, colour, 0.07);
    pad(painter, outline, {0.02, 0.33, 0.96, 0.13}, tinted(colour, 0.4F));
    pad(painter, outline, {0.02, 0.8, 0.96, 0.07}, tinted(colour, -0.15F), 0);
}

void paintPlant(QPainter &painter, const QRectF &outline, const QColor &colour)
{
    const double radius = outline.width() / 2;
    for (int leaf = 0; leaf < 7; ++leaf)
        disc(painter, QLineF::fromPolar(0.6 * radius, leaf * 360.0 / 7).p2(), 0.46 * radius, tinted(colour, -0.18F));
    disc(painter, {-0.06 * radius, -0.06 * radius}, 0.66 * radius, colour);
    disc(painter, {-0.2 * radius, -0.2 * radius}, 0.34 * radius, tinted(colour, 0.2F));
}

void paintLamp(QPainter &painter, const QRectF &outline, const QColor &colour)
{
    QRadialGradient glow({}, 2 * outline.width());
    glow.setStops({{0, QColor(255, 236, 170, 170)}, {1, QColor(255, 236, 170, 0)}});
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), glow.radius(), glow.radius());
    disc(painter, {}, 0.5 * outline.width(), colour);
    disc(painter, {}, 0.24 * outline.width(), 0xfffbe8);
}

void paintTop(QPainter &painter, const QRectF &outline, const QColor &colour)
{
    pad(painter, outline, {0, 0, 1, 1}, tinted(colour, -0.25F), 0.08);
    pad(painter, outline.adjusted(0.04, 0.04, -0.04, -0.06), {0, 0, 1, 1}, tinted(colour, 0.08F));
}

/// The last one is for any name.
const Furniture catalogue[] = {
    {"lamp|light|torch", {0.34, 0.34}, 0.17, Furniture::OnTop, 0xf2c14e, paintLamp},
    {"rug|carpet", {2.2, 1.6}, 0.08, Furniture::OnFloor, 0xb5564a, paintRug},
    {"floor|tile|path|ground", {1, 1}, 0, Furniture::Ground, 0xdcbb8c, paintFloor},
    {"sofa|couch|bench", {1.7, 0.72}, 0.12, Furniture::Standing, 0x4d86b8, paintSeat},
    {"chair|stool|seat", {0.66, 0.64}, 0.12, Furniture::Standing, 0xd9a441, paintSeat},
    {"table|desk|counter", {1.3, 0.8}, 0.08, Furniture::Standing, 0xa9744a, paintTop},
    {"bed", {1.2, 1.7}, 0.07, Furniture::Standing, 0x6c8fd0, paintBed},
    {"tree", {1.3, 1.3}, 0.65, Furniture::OnTop, 0x3f8f52, paintPlant},
    {"plant|bush|flower", {0.6, 0.6}, 0.3, Furniture::OnTop, 0x4da35c, paintPlant},
    {"wall|fence|door|window", {1.1, 0.16}, 0.03, Furniture::OnTop, 0xece6da, paintTop},
    {"", {0.66, 0.66}, 0.08, Furniture::Standing, 0, paintTop},
};

} // namespace

const Furniture &Furniture::named(std::string_view name)
{
    static const auto patterns = [] {
        std::vector<QRegularExpression> all;
        for (const Furniture &furniture : catalogue)
            all.emplace_back(QString::fromLatin1(furniture.words), QRegularExpression::CaseInsensitiveOption);
        return all;
    }();
    const QString text = QString::fromUtf8(name.data(), qsizetype(name.size()));
    size_t found = 0;
    while (found + 1 < patterns.size() && !text.contains(patterns[found]))
        ++found;
    return catalogue[found];
}

} // namespace stowpix::plot
