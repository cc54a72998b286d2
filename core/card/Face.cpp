#include "card/Face.h"

#include "base/Text.h"
#include "card/Layout.h"
#include "card/Lettering.h"
#include "pixels/Luma.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <vector>

namespace stowpix {
namespace {

constexpr QRectF plate(48, 720, 928, 206);
constexpr QRectF nameBox(80, 742, 692, 100);
constexpr QRectF tagRow(80, 856, 700, 46);
constexpr QRectF footer(80, 936, 864, 44);
constexpr QPointF rosetteCentre(876, 827);
constexpr double rosetteRadius = 76, cornerRadius = 10;

/// The accent's hue at a given brightness, so that every kind's card has the same contrast.
QColor toneOf(const QColor &accent, int luma, float saturation)
{
    QColor tone;
    for (int lightness = 0; lightness < 256; ++lightness) {
        tone.setHslF(accent.hslHueF(), std::min(saturation, accent.hslSaturationF()), float(lightness) / 255);
        if (lumaOf(tone.rgb()) >= luma)
            break;
    }
    return tone;
}

struct Inks {
    explicit Inks(const QColor &accent)
        : deep(toneOf(accent, 30, 0.5F)), ground(toneOf(accent, 58, 0.55F)), strong(toneOf(accent, 100, 0.75F)),
          bright(accent), foil(toneOf(accent, 200, 0.8F)), pale(toneOf(accent, 232, 0.7F))
    {
    }

    QColor deep, ground, strong, bright, foil, pale;
    QColor paper{249, 241, 226};
    QColor warning{244, 196, 84};
};

QLinearGradient sheen(const QColor &dark, const QColor &light)
{
    QLinearGradient gradient(0, 0, layout::side, layout::side);
    gradient.setStops({{0, light}, {0.35, dark}, {0.6, light}, {1, dark}});
    return gradient;
}

void drawGroundAndFrame(QPainter &painter, const Inks &inks)
{
    QLinearGradient ground(0, 0, 0, layout::side);
    ground.setStops({{0, inks.ground}, {1, inks.deep}});
    painter.fillRect(QRectF(0, 0, layout::side, layout::side), ground);
    QPainterPath line;
    const double radius = cornerRadius + layout::window.left() - layout::frame.left();
    line.addRoundedRect(layout::frame, radius, radius);
    painter.strokePath(line, QPen(sheen(inks.foil, inks.pale), layout::frameLineWidth));
}

void drawWindowAndPlate(QPainter &painter, const Inks &inks, const QImage &picture)
{
    QPainterPath outline;
    outline.addRoundedRect(layout::window | plate, cornerRadius, cornerRadius);
    const auto within = [&](const QRectF &part) {
        QPainterPath path;
        path.addRect(part);
        return outline & path;
    };
    QBrush brush(picture);
    brush.setTransform(
        QTransform::fromTranslate(layout::window.x(), layout::window.y())
            .scale(layout::window.width() / picture.width(), layout::window.height() / picture.height()));
    if (picture.hasAlphaChannel())
        painter.fillPath(within(layout::window), inks.pale);
    painter.fillPath(within(layout::window), brush);
    painter.fillPath(within(plate), inks.paper);
    painter.fillRect(QRectF(plate.topLeft(), QSizeF(plate.width(), 8)), inks.bright);
}

/// Engine-turned rings, as on a banknote: no two creations have the same.
void drawRosette(QPainter &painter, const Inks &inks, const QByteArray &serial)
{
    constexpr int strands = 4, pointsPerPetal = 14;
    constexpr double fullTurn = 2 * std::numbers::pi;
    const int symmetry = 5 + uchar(serial[0]) % 5;
    painter.setBrush(Qt::NoBrush);
    double outer = rosetteRadius;
    for (int ring = 0; ring < 3; ++ring) {
        const int shape = uchar(serial[1 + ring]), swell = uchar(serial[4 + ring]);
        const int petals = symmetry * (ring == 0 ? 2 + shape % 2 : ring == 1 ? 1 + shape % 2 : 1);
        const double depth = 8 + ring + (shape >> 6), lobes = 1 + swell % 4;
        const double middle = outer - depth - lobes;
        painter.setPen(QPen(ring == 1 ? inks.bright : inks.strong, 1.1));
        for (int strand = 0; strand < strands; ++strand) {
            QPolygonF curve;
            for (int point = 0; point < petals * pointsPerPetal; ++point) {
                const double angle = fullTurn * point / (petals * pointsPerPetal);
                const double radius = middle + depth * std::cos(petals * angle + fullTurn * strand / strands) +
                                      (swell & 4 ? lobes : -lobes) * std::cos(symmetry * angle);
                curve << rosetteCentre + radius * QPointF(std::sin(angle), -std::cos(angle));
            }
            painter.drawPolygon(curve);
        }
        outer = middle - depth + lobes;
    }
}

constexpr double tagPadding = 17, tagGap = 9;

double tagWidth(const QString &text, const QFont &font)
{
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 2 * tagPadding + 1;
}

void drawTag(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, QColor fill, QColor ink)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(ink);
    drawFittedLine(painter, box.adjusted(tagPadding, 0, -tagPadding, 0), text, font);
}

/// As many as fit.
void drawTags(QPainter &painter, const Inks &inks, const QStringList &tags)
{
    QFont font = cardFont(25, QFont::DemiBold);
    const auto rowWidth = [&] {
        double width = -tagGap;
        for (const QString &tag : tags)
            width += tagWidth(tag, font) + tagGap;
        return width;
    };
    while (font.pixelSize() > 21 && rowWidth() > tagRow.width())
        font.setPixelSize(font.pixelSize() - 1);

    QColor wash = inks.strong;
    wash.setAlphaF(0.14F);
    QRectF room = tagRow;
    for (int i = 0; i < tags.size(); ++i) {
        const double width = tagWidth(tags[i], font);
        if (width > room.width() && i > 0)
            continue;
        const QRectF box(room.topLeft(), QSizeF(std::min(width, room.width()), room.height()));
        drawTag(painter, box, tags[i], font, i == 0 ? inks.strong : wash, i == 0 ? inks.paper : inks.ground);
        room.setLeft(box.right() + tagGap);
    }
}

void drawFooter(QPainter &painter, const Inks &inks, const Face &face)
{
    const QString number = QString::number(qFromBigEndian<quint32>(face.serial.constData())).rightJustified(6, u'0');
    const QString note =
        face.isFileOnly ? Text::tr("Send as a file") : face.kind.toUpper() + u"  № "_s + number.last(6);
    const QFont noteFont = cardFont(21, QFont::DemiBold);
    QRectF noteBox = footer.adjusted(0, 4, tagPadding, -4);
    noteBox.setLeft(noteBox.right() - std::min(tagWidth(note, noteFont), footer.width() / 3));
    drawTag(painter, noteBox, note, noteFont, face.isFileOnly ? inks.warning : Qt::transparent,
            face.isFileOnly ? inks.deep : inks.foil);

    painter.setPen(inks.pale);
    drawFittedLine(painter, QRectF(footer.topLeft(), QPointF(noteBox.left() - tagGap, footer.bottom())),
                   Text::tr("Drop this picture into Stowpix to open it."), cardFont(24, QFont::Medium));
}

/// Among this grain the sturdy layer passes for the paper's own unevenness. It also keeps WebP from smoothing that
/// layer away, for which each speck must be large enough to outlast shrinking.
void addGrain(QImage &card, const QRect &area)
{
    constexpr std::array<int, 8> shades{-4, -2, -2, 0, 0, 2, 2, 4};
    constexpr int speckSize = 2;
    std::mt19937 noise;
    std::vector<int> specks(area.width() / speckSize + 1);
    for (int y = 0; y < area.height(); ++y) {
        if (y % speckSize == 0)
            std::generate(specks.begin(), specks.end(), [&] { return shades[noise() % shades.size()]; });
        QRgb *line = reinterpret_cast<QRgb *>(card.scanLine(area.top() + y)) + area.left();
        for (int x = 0; x < area.width(); ++x)
            line[x] = brightened(line[x], specks[x / speckSize]);
    }
}

/// Lifts the deepest shadows and lowers the brightest lights, so that the sturdy layer has room to move them, and
/// leaves the tones between alone. Even values wipe whatever a cover had hidden in its low bits; rounding down and up
/// in alternate columns keeps gradients from banding.
void leaveHeadroom(QImage &card)
{
    constexpr int headroom = 8, knee = 24;
    std::array<std::array<uchar, 256>, 2> tonesInColumn{};
    for (int value = 0; value < 256; ++value) {
        const int excess = std::max(0, knee - value) - std::max(0, value - (255 - knee));
        for (const int column : {0, 1})
            tonesInColumn[column][value] = uchar((value + excess * headroom / knee + column) & ~1);
    }
    for (int y = 0, side = card.width(); y < side; ++y) {
        auto *line = reinterpret_cast<QRgb *>(card.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const auto &tones = tonesInColumn[x % 2];
            line[x] = qRgb(tones[qRed(line[x])], tones[qGreen(line[x])], tones[qBlue(line[x])]);
        }
    }
}

} // namespace

QImage drawFace(const Face &face, int side)
{
    const Inks inks(face.accent);
    QImage card(side, side, QImage::Format_RGB32);
    QPainter painter(&card);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(double(side) / layout::side, double(side) / layout::side);
    drawGroundAndFrame(painter, inks);
    drawWindowAndPlate(painter, inks, face.picture);
    drawRosette(painter, inks, face.serial);
    painter.setPen(inks.deep);
    drawName(painter, nameBox, face.name);
    drawTags(painter, inks, face.highlights);
    drawFooter(painter, inks, face);
    painter.end();

    leaveHeadroom(card);
    if (face.grain != Grain::None) {
        const QRectF paper = (face.grain == Grain::Everywhere ? layout::window : plate) | footer;
        addGrain(card, layout::place(paper, layout::frameOfCard(side)).toRect());
    }
    return card;
}

} // namespace stowpix
