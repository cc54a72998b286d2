#include "card/Lettering.h"

#include "base/Text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace stowpix {
namespace {

constexpr double smallestShare = 0.72; // Of a line's wanted type size.
constexpr int largestName = 84, smallestOneLineName = 42;
constexpr double lineSpacing = 1.16;

/// Type sizes and numbers of lines, for ever longer names.
constexpr std::pair<int, int> wrappedNames[] = {{42, 2}, {36, 2}, {30, 2}, {28, 3}, {22, 4}};

double widthOf(const QString &text, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(text);
}

QFont shrunkToFit(const QString &text, QFont font, double width, int smallest)
{
    const double share = std::min(1.0, width / (widthOf(text, font) + 1));
    font.setPixelSize(std::max(smallest, int(font.pixelSize() * share)));
    return font;
}

/// Centres the capitals, which is what the eye does, whatever fonts stand in for other scripts.
void drawLine(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, bool isRightToLeft)
{
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, box.width() + 1);
    painter.setFont(font);
    painter.setLayoutDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    painter.drawText(QPointF(box.left(), box.center().y() + metrics.capHeight() / 2), shown);
}

/// The last of `most` lines takes all that is left.
QStringList wrapped(const QString &text, const QFont &font, double width, int most)
{
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most; line = layout.createLine()) {
        line.setLineWidth(width);
        lines << text.mid(line.textStart(), lines.size() + 1 < most ? line.textLength() : -1).trimmed();
    }
    return lines;
}

} // namespace

QFont cardFont(int pixelSize, QFont::Weight weight)
{
    QFont font(QStringList{u"Inter"_s, u"Noto Sans"_s, u"Segoe UI"_s});
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    return font;
}

void drawFittedLine(QPainter &painter, const QRectF &box, const QString &text, QFont font)
{
    font = shrunkToFit(text, font, box.width(), int(font.pixelSize() * smallestShare));
    drawLine(painter, box, text, font, text.isRightToLeft());
}

void drawName(QPainter &painter, const QRectF &box, const QString &name)
{
    QFont font = shrunkToFit(name, cardFont(largestName, QFont::ExtraBold), box.width(), smallestOneLineName);
    QStringList lines{name};
    for (const auto &[size, count] : wrappedNames) {
        if (lines.isEmpty() || widthOf(lines.last(), font) <= box.width() + 1)
            break;
        font.setPixelSize(size);
        const double evenly = 1.5 * widthOf(name, font) / count; // Leaves no word alone on the last line.
        lines = wrapped(name, font, std::min(box.width(), evenly), count);
    }

    painter.save();
    painter.setClipRect(box.adjusted(-12, -12, 12, 12), Qt::IntersectClip); // Accents can be stacked without end.
    for (int i = 0; i < lines.size(); ++i) {
        const double drop = lineSpacing * font.pixelSize() * (i - double(lines.size() - 1) / 2);
        drawLine(painter, box.translated(0, drop), lines[i], font, name.isRightToLeft());
    }
    painter.restore();
}

} // namespace stowpix
