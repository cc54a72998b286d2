#include "card/Lettering.h"

#include "base/Text.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace stowpix {
namespace {

constexpr double smallestShare = 0.72; // Of a line's wanted type size.
constexpr int largestName = 84, smallestOneLineName = 50, twoLineName = 42;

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
double drawLine(QPainter &painter, const QRectF &box, const QString &text, const QFont &font, bool isRightToLeft)
{
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, box.width() + 1);
    painter.setFont(font);
    painter.setLayoutDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    painter.drawText(QPointF(box.left(), box.center().y() + metrics.capHeight() / 2), shown);
    return metrics.horizontalAdvance(shown);
}

int lengthOfFirstLine(const QString &text, const QFont &font, double width)
{
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout lines(text, font);
    lines.setTextOption(wrapping);
    lines.beginLayout();
    QTextLine first = lines.createLine();
    first.setLineWidth(width);
    return first.textLength();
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

double drawFittedLine(QPainter &painter, const QRectF &box, const QString &text, QFont font)
{
    font = shrunkToFit(text, font, box.width(), int(font.pixelSize() * smallestShare));
    return drawLine(painter, box, text, font, text.isRightToLeft());
}

void drawName(QPainter &painter, const QRectF &box, const QString &name)
{
    painter.save();
    painter.setClipRect(box.adjusted(-12, -12, 12, 12), Qt::IntersectClip); // Accents can be stacked without end.
    const bool isRightToLeft = name.isRightToLeft();
    QFont font = shrunkToFit(name, cardFont(largestName, QFont::ExtraBold), box.width(), smallestOneLineName);
    if (widthOf(name, font) <= box.width() + 1) {
        drawLine(painter, box, name, font, isRightToLeft);
    } else {
        font.setPixelSize(twoLineName);
        font = shrunkToFit(name, font, 1.8 * box.width(), int(twoLineName * smallestShare));
        const int split = lengthOfFirstLine(name, font, std::min(box.width(), 0.75 * widthOf(name, font)));
        const QPointF halfLine(0, 0.58 * font.pixelSize());
        drawLine(painter, box.translated(-halfLine), name.first(split).trimmed(), font, isRightToLeft);
        drawLine(painter, box.translated(halfLine), name.sliced(split), font, isRightToLeft);
    }
    painter.restore();
}

} // namespace stowpix
