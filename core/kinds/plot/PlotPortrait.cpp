#include "kinds/plot/PlotPortrait.h"

#include "kinds/plot/Furniture.h"
#include "kinds/plot/Items.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace stowpix::plot {
namespace {

struct Piece {
    const Furniture *furniture;
    QPointF place; ///< In the game's units at first, then in tiles.
    double height;
    double rotation;
    QColor colour;
};

QColor colourOf(const Node &item, const Furniture &furniture)
{
    const Node &colour = member(member(item, "Misc"), "Color");
    if (colour.type != Node::Object) {
        const quint16 hash = qChecksum(QByteArrayView(member(item, "Name").text));
        return furniture.usualColour ? QColor(furniture.usualColour) : QColor::fromHsl(hash % 360, 130, 150);
    }
    std::array<double, 3> levels{};
    for (size_t i = 0; i < levels.size(); ++i)
        levels[i] = std::clamp(member(colour, channelNames[i]).real().value_or(0), 0.0, 255.0);
    const double full = std::ranges::max(levels) <= 1 ? 1 : 255; // Roblox's own colours run from 0 to 1.
    return QColor::fromRgbF(float(levels[0] / full), float(levels[1] / full), float(levels[2] / full));
}

/// The median distance from a place to its nearest neighbour, judged from a sample. Nothing if all coincide.
std::optional<double> usualSpacing(const std::vector<QPointF> &places)
{
    constexpr size_t samples = 48;
    constexpr double coincident = 1e-6;
    std::vector<double> gaps;
    for (size_t i = 0; i < places.size(); i += places.size() / samples + 1) {
        double nearest = HUGE_VAL;
        for (const QPointF &other : places) {
            const double gap = std::max(std::abs(other.x() - places[i].x()), std::abs(other.y() - places[i].y()));
            if (gap > coincident)
                nearest = std::min(nearest, gap);
        }
        if (std::isfinite(nearest))
            gaps.push_back(nearest);
    }
    std::ranges::sort(gaps);
    return gaps.empty() ? std::nullopt : std::optional(gaps[(gaps.size() - 1) / 2]);
}

/// A plot does not say how large its items are, so a tile is as large as makes its floors meet.
double tileSizeOf(const std::vector<Piece> &pieces)
{
    std::vector<QPointF> floors, all;
    for (const Piece &piece : pieces) {
        all.push_back(piece.place);
        if (piece.furniture->level == Furniture::Ground)
            floors.push_back(piece.place);
    }
    constexpr double tilesBetweenItems = 1.8;
    const std::optional<double> floorSpacing = usualSpacing(floors);
    return floorSpacing ? *floorSpacing : usualSpacing(all).value_or(1) / tilesBetweenItems;
}

class PlotPortrait : public Portrait {
public:
    explicit PlotPortrait(const std::vector<Node> &items) : m_storeys(storeysOf(items))
    {
        std::map<std::string_view, const Furniture *> looks;
        for (const Node &item : items) {
            const Placement placed(item);
            const Furniture *&look = looks[placed.name];
            if (!look)
                look = &Furniture::named(placed.name);
            m_pieces.push_back({look, {placed.x, placed.z}, placed.y, placed.rotation, colourOf(item, *look)});
        }
        std::ranges::stable_sort(m_pieces, {},
                                 [](const Piece &piece) { return std::pair(piece.height, piece.furniture->level); });

        const double tile = tileSizeOf(m_pieces);
        const QPointF origin = m_pieces.front().place;
        for (Piece &piece : m_pieces) {
            piece.place = (piece.place - origin) / tile;
            m_lawn |= placing(piece).mapRect(piece.furniture->outline());
        }
        const double verge = 0.5 + 0.02 * std::max(m_lawn.width(), m_lawn.height());
        m_lawn.adjust(-verge, -verge, verge, verge);
    }

    Handling handling() const override { return Handling::Zooms; }
    QColor backdrop() const override { return 0x2b4a45; }

    void paint(QPainter &painter, const QRectF &area, const View &view) const override
    {
        const double scale = std::min(area.width() / m_lawn.width(), area.height() / m_lawn.height());
        painter.save();
        painter.setPen(Qt::NoPen);
        painter.translate(area.center());
        painter.scale(scale, scale);
        painter.translate(-m_lawn.center());
        const QRectF visible = painter.transform().inverted().mapRect(QRectF(painter.window())).adjusted(-2, -2, 2, 2);
        const double side = std::min(area.width(), area.height()) / scale;
        paintLawn(painter, side);

        QSet<double> hidden;
        for (size_t layer = 0; layer < m_storeys.size(); ++layer) {
            if (view.hiddenLayers.contains(int(layer)))
                hidden << m_storeys[layer];
        }
        std::vector<const Piece *> shown;
        for (const Piece &piece : m_pieces) {
            if (visible.contains(piece.place) && !hidden.contains(piece.height))
                shown.push_back(&piece);
        }
        constexpr double pixelsForDetail = 8;
        if (scale >= pixelsForDetail)
            paintInDetail(painter, shown);
        else
            paintAsBlocks(
                painter, shown,
                std::max(2 / scale, 0.2 * std::min(side, visible.width()) / std::sqrt(double(m_pieces.size() + 100))));
        painter.restore();
    }

private:
    static QTransform placing(const Piece &piece)
    {
        return QTransform::fromTranslate(piece.place.x(), piece.place.y()).rotate(-std::fmod(piece.rotation, 360));
    }

    /// `side` is the portrait's, in tiles.
    void paintLawn(QPainter &painter, double side) const
    {
        const double rounding = 0.035 * side;
        painter.setBrush(QColor(0x6b4a32));
        painter.drawRoundedRect(m_lawn.translated(0, 0.02 * side), rounding, rounding);

        constexpr int stripes = 13; // As a mower leaves them.
        QLinearGradient grass(m_lawn.topLeft(), m_lawn.topRight());
        for (int stripe = 0; stripe < stripes; ++stripe) {
            const QColor green(stripe % 2 ? 0x7dbb68 : 0x86c470);
            grass.setColorAt(double(stripe) / stripes, green);
            grass.setColorAt((stripe + 0.98) / stripes, green);
        }
        painter.setBrush(grass);
        painter.drawRoundedRect(m_lawn, rounding, rounding);
    }

    /// However far apart items are, each stays at least `speck` tiles across.
    static void paintAsBlocks(QPainter &painter, const std::vector<const Piece *> &pieces, double speck)
    {
        painter.setRenderHint(QPainter::Antialiasing, false); // It would leave seams between floors.
        for (const Piece *piece : pieces) {
            const QRectF least(piece->place - QPointF(speck, speck) / 2, QSizeF(speck, speck));
            painter.fillRect(placing(*piece).mapRect(piece->furniture->outline()) | least, piece->colour);
        }
    }

    static void paintInDetail(QPainter &painter, const std::vector<const Piece *> &pieces)
    {
        // Floors stand on a slab, whose rim outlines the building.
        const QTransform plan = painter.transform();
        for (const auto &[offset, colour] : {std::pair(0.08, QColor(0x5f9a55)), std::pair(0.0, QColor(0x6e5747))}) {
            for (const Piece *piece : pieces) {
                if (piece->furniture->level != Furniture::Ground)
                    continue;
                painter.setTransform(placing(*piece) * QTransform::fromTranslate(offset, 1.4 * offset) * plan);
                painter.fillRect(piece->furniture->outline().adjusted(-0.06, -0.06, 0.06, 0.06), colour);
            }
        }
        painter.setTransform(plan);
        for (const Piece *piece : pieces)
            paintPiece(painter, *piece);
    }

    static void paintPiece(QPainter &painter, const Piece &piece)
    {
        const Furniture &look = *piece.furniture;
        const QTransform plan = painter.transform();
        const auto fillOutline = [&](double offset, const QColor &colour) {
            painter.setTransform(placing(piece) * QTransform::fromTranslate(offset, 1.4 * offset) * plan);
            painter.setBrush(colour);
            painter.drawRoundedRect(look.outline(), look.rounding, look.rounding);
        };
        if (look.level >= Furniture::Standing) {
            for (const double offset : {0.07, 0.035})
                fillOutline(offset, QColor(30, 20, 20, 40));
        }
        fillOutline(0, piece.colour);
        look.paintDetails(painter, look.outline(), piece.colour);
        painter.setTransform(plan);
    }

    std::vector<double> m_storeys;
    std::vector<Piece> m_pieces;
    QRectF m_lawn;
};

} // namespace

std::vector<double> storeysOf(const std::vector<Node> &items)
{
    constexpr size_t mostStoreys = 12;
    std::set<double> heights;
    for (auto item = items.begin(); item != items.end() && heights.size() <= mostStoreys; ++item)
        heights.insert(Placement(*item).y);
    if (heights.size() < 2 || heights.size() > mostStoreys)
        return {};
    return {heights.begin(), heights.end()};
}

std::unique_ptr<Portrait> makePortrait(const std::vector<Node> &items)
{
    return std::make_unique<PlotPortrait>(items);
}

} // namespace stowpix::plot
