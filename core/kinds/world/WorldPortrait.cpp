#include "kinds/world/WorldPortrait.h"

#include "kinds/world/Save.h"
#include "kinds/world/Value.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <random>

namespace stowpix::world {
namespace {

// Lengths are in a square from -1 to 1, or on the island's grid of cells.
constexpr int cellsAcross = 13, middleCell = cellsAcross / 2;
constexpr double cellHalfWidth = 0.1, cellHalfDepth = 0.056, terraceHeight = 0.055;
constexpr double pinReach = 3; // In cells from the middle, within which there is always land.
constexpr size_t mostPins = 30, mostTrees = 30, mostSuns = 13, mostGems = 11, longestTrail = 30;

struct Climate {
    QRgb sky, grass, leaves, rock;
};

constexpr Climate climates[] = {
    {0x27305f, 0x7cc46a, 0x2f8a58, 0x8a6248}, {0x47295a, 0xd9b455, 0xd2603a, 0x86533f},
    {0x1c3f5c, 0xe4eef5, 0x3c8c84, 0x6b7590}, {0x35275f, 0x6ec9a0, 0xee8fb4, 0x735a80},
    {0x173f48, 0xa5cc5c, 0x3f9a4a, 0x94694a},
};

quint16 hashOf(std::string_view text)
{
    return qChecksum(QByteArrayView(text.data(), qsizetype(text.size())));
}

QColor badgeColour(std::string_view name)
{
    return QColor::fromHsv(hashOf(name) % 360, 175, 250);
}

/// From above: x and z of the entry "position", or else of the first vector.
std::optional<QPointF> positionOf(const Node &object)
{
    std::optional<QPointF> position;
    for (const Node &entry : object["entries"].children) {
        if (position && entry.key != "position")
            continue;
        constexpr double farthest = 1e15;
        if (const Value value(entry.text); value.type == Value::Vector)
            position = {std::clamp(value.numbers[0], -farthest, farthest),
                        std::clamp(value.numbers[2], -farthest, farthest)};
    }
    return position;
}

void fillPolygon(QPainter &painter, const QPolygonF &corners, const QBrush &brush)
{
    painter.setBrush(brush);
    painter.drawPolygon(corners);
}

class WorldPortrait : public Portrait {
public:
    explicit WorldPortrait(const Node &save)
        : m_seed(hashOf(save["worldName"].text)), m_climate(climates[m_seed % std::size(climates)])
    {
        raiseLand();
        const std::vector<const Node *> days = daysOf(save);
        m_suns = int(std::min(days.size(), mostSuns));
        placeObjects(days);
        if (!days.empty()) {
            for (const Node &thing : (*days.back())["inventory"].children) {
                if (m_gems.size() < mostGems)
                    m_gems.push_back(badgeColour(thing.text));
            }
        }
    }

    QColor backdrop() const override { return m_climate.sky; }

    void paint(QPainter &painter, const QRectF &area, const View &) const override
    {
        painter.save();
        painter.translate(area.center());
        const double scale = std::min(area.width(), area.height()) / 2;
        painter.scale(scale, scale);
        painter.setPen(Qt::NoPen);
        paintSky(painter, area.size() / scale);
        for (int row = 0; row < cellsAcross; ++row) {
            for (int column = 0; column < cellsAcross; ++column)
                paintCell(painter, column, row);
        }
        for (const Pin &pin : m_pins)
            paintTrail(painter, pin);
        for (const Pin &pin : m_pins)
            paintPin(painter, pin);
        paintGems(painter);
        painter.restore();
    }

private:
    struct Cell {
        bool isLand = false;
        bool hasTree = false;
        int terrace = 0; ///< Zero is water.
        double rootDepth = 0;
        int shade = 100;
    };

    struct Pin {
        QColor colour;
        QPolygonF trail; ///< One point a day: in the game's units at first, then on the picture.
    };

    /// Uniform from 0 to 1, and the same with every standard library.
    static double chance(std::mt19937 &random) { return double(random()) / double(std::mt19937::max()); }

    void raiseLand()
    {
        std::mt19937 random(m_seed);
        std::array<double, 3> phases{};
        for (double &phase : phases)
            phase = 2 * std::numbers::pi * chance(random);
        for (int row = 0; row < cellsAcross; ++row) {
            for (int column = 0; column < cellsAcross; ++column) {
                const double x = column - middleCell, z = row - middleCell, distance = std::hypot(x, z);
                const double shore = 5.5 + 0.6 * std::sin(3 * std::atan2(z, x) + phases[0]);
                // The land rises to the back, so that it hides nothing.
                const double height =
                    1.9 - 0.17 * (x + z) + 0.7 * std::sin(0.7 * x + phases[1]) + 0.7 * std::sin(0.8 * z + phases[2]);
                m_cells[row][column] = {.isLand = distance < shore,
                                        .terrace = std::clamp(int(height), 0, 4),
                                        .rootDepth = 0.05 + 0.125 * (shore - distance) + 0.09 * chance(random),
                                        .shade = 97 + int(8 * chance(random))};
            }
        }
    }

    void placeObjects(const std::vector<const Node *> &days)
    {
        std::map<std::string_view, QPolygonF> trails;
        for (const Node *day : days) {
            for (const Node &object : (*day)["objects"].children) {
                QPolygonF &trail = trails[object.key];
                if (const std::optional<QPointF> position = positionOf(object); position && !trail.endsWith(*position))
                    trail << *position;
            }
        }
        QPolygonF everywhere;
        size_t trees = 0;
        for (const auto &[name, trail] : trails) {
            if (trail.isEmpty() && trees++ < mostTrees) {
                plantTree(hashOf(name));
            } else if (!trail.isEmpty() && m_pins.size() < mostPins) {
                m_pins.push_back({badgeColour(name), trail.mid(trail.size() - qsizetype(longestTrail))});
                everywhere += m_pins.back().trail;
            }
        }
        const QRectF bounds = everywhere.boundingRect();
        const double scale = 2 * pinReach / std::max({bounds.width(), bounds.height(), 1e-6});
        for (Pin &pin : m_pins) {
            for (QPointF &point : pin.trail)
                point = onGround((point - bounds.center()) * scale + QPointF(middleCell, middleCell));
        }
        std::ranges::stable_sort(m_pins, {}, [](const Pin &pin) { return pin.trail.back().y(); });
    }

    void plantTree(quint16 seed)
    {
        std::mt19937 random(seed + m_seed);
        for (int attempt = 0; attempt < 100; ++attempt) {
            const int place = int(random() % (cellsAcross * cellsAcross));
            Cell &cell = m_cells[place / cellsAcross][place % cellsAcross];
            if (cell.isLand && cell.terrace > 0 && !std::exchange(cell.hasTree, true))
                return;
        }
    }

    /// Where a place on the grid, given as column and row, is on the picture.
    QPointF onGround(QPointF place) const
    {
        const auto nearest = [](double at) { return std::clamp(qRound(at), 0, cellsAcross - 1); };
        const int terrace = m_cells[nearest(place.y())][nearest(place.x())].terrace;
        return {(place.x() - place.y()) * cellHalfWidth,
                0.02 + (place.x() + place.y() - 2 * middleCell) * cellHalfDepth - terrace * terraceHeight};
    }

    void paintSky(QPainter &painter, QSizeF size) const
    {
        const auto glow = [&](QPointF centre, double radius, QColor colour, int strength) {
            QRadialGradient light(centre, radius);
            colour.setAlpha(strength);
            light.setColorAt(0, colour);
            colour.setAlpha(0);
            light.setColorAt(1, colour);
            painter.setBrush(light);
            painter.drawEllipse(centre, radius, radius);
        };
        glow({}, 1.12, 0xb9a6ff, 120);
        std::mt19937 random(m_seed);
        for (int star = 0; star < 70; ++star) {
            const double x = chance(random) - 0.5, y = chance(random) - 0.5, brightness = chance(random);
            painter.setBrush(QColor(255, 255, 255, 50 + int(150 * brightness)));
            const double radius = 0.003 + 0.005 * brightness * brightness;
            painter.drawEllipse(QPointF(x * size.width(), y * size.height()), radius, radius);
        }
        for (int day = 0; day < m_suns; ++day) {
            const double degrees = 90 - (day - (m_suns - 1) / 2.0) * std::min(15.0, 84.0 / m_suns);
            const QPointF centre = QLineF::fromPolar(1.25, degrees).p2() + QPointF(0, 0.39);
            const double radius = day + 1 == m_suns ? 0.07 : 0.034;
            glow(centre, 2.8 * radius, 0xffd27a, 170);
            painter.setBrush(QColor(day + 1 == m_suns ? 0xfff0b8 : 0xffd98c));
            painter.drawEllipse(centre, radius, radius);
        }
    }

    void paintCell(QPainter &painter, int column, int row) const
    {
        const Cell &cell = m_cells[row][column];
        if (!cell.isLand)
            return;
        constexpr double overlap = 1.02; // Hides the seams that smoothing would leave.
        const QPointF top = onGround(QPointF(column, row));
        const QPointF across(cellHalfWidth * overlap, 0), along(0, cellHalfDepth * overlap);
        const QColor surface =
            QColor(cell.terrace == 0 ? 0x58b7e6 : m_climate.grass).lighter(cell.shade + 3 * cell.terrace);
        for (const auto &[corner, darkness] : {std::pair(top - across, 112), std::pair(top + across, 150)}) {
            const auto paintSide = [&, corner = corner](double depth, const QBrush &brush) {
                const QPointF down(0, depth), front = top + along;
                fillPolygon(painter, QPolygonF({corner, top, front + down, corner + down}), brush);
            };
            QLinearGradient rock(top, top + QPointF(0, 0.8));
            rock.setStops({{0, QColor(m_climate.rock).lighter(cell.shade + 15).darker(darkness)},
                           {1, QColor(m_climate.sky).darker(darkness)}});
            paintSide(cell.terrace * terraceHeight + cell.rootDepth, rock);
            paintSide(cell.terrace == 0 ? 0.045 : 0.028, surface.darker(darkness));
        }
        fillPolygon(painter, QPolygonF({top - along, top + across, top + along, top - across}), surface);
        if (cell.hasTree)
            paintTree(painter, top);
    }

    void paintTree(QPainter &painter, QPointF foot) const
    {
        paintShadow(painter, foot, 0.058);
        painter.fillRect(QRectF(foot + QPointF(-0.01, -0.05), QSizeF(0.02, 0.055)), QColor(0x5d3f2c));
        for (int tier = 0; tier < 3; ++tier) {
            const QPointF base = foot - QPointF(0, 0.035 + 0.048 * tier), tip = base - QPointF(0, 0.1);
            const QPointF side(0.066 - 0.014 * tier, -0.008), front = base + QPointF(0, 0.012);
            const QColor leaves = QColor(m_climate.leaves).lighter(100 + 9 * tier);
            fillPolygon(painter, QPolygonF({tip, base + side, front, base + QPointF(-side.x(), side.y())}), leaves);
            fillPolygon(painter, QPolygonF({tip, base + side, front}), leaves.darker(130));
        }
    }

    static void paintShadow(QPainter &painter, QPointF centre, double radius)
    {
        painter.setBrush(QColor(20, 20, 50, 60));
        painter.drawEllipse(centre, radius, radius / 2);
    }

    static void paintTrail(QPainter &painter, const Pin &pin)
    {
        QPainterPath path;
        path.addPolygon(pin.trail);
        QPen dots(pin.colour.darker(135), 0.016, Qt::SolidLine, Qt::RoundCap);
        dots.setDashPattern({0.01, 2});
        painter.strokePath(path, dots);
        painter.setBrush(pin.colour);
        for (const QPointF &stop : pin.trail)
            painter.drawEllipse(stop, 0.024, 0.014);
    }

    static void paintPin(QPainter &painter, const Pin &pin)
    {
        constexpr double radius = 0.048;
        const QPointF foot = pin.trail.back(), head = foot - QPointF(0, 2.4 * radius);
        paintShadow(painter, foot, 0.8 * radius);
        QPainterPath drop(foot);
        drop.arcTo(QRectF(head - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), -25, 230);
        drop.closeSubpath();
        painter.strokePath(drop, QPen(Qt::white, 0.016, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(drop, pin.colour.darker(108));
        painter.setBrush(Qt::white);
        painter.drawEllipse(head, 0.38 * radius, 0.38 * radius);
    }

    void paintGems(QPainter &painter) const
    {
        constexpr double pitch = 0.15, size = 0.052;
        QPointF centre(-pitch * (double(m_gems.size()) - 1) / 2, 0.92);
        for (const QColor &colour : m_gems) {
            const auto facet = [&](QPolygonF corners, const QColor &shade) {
                for (QPointF &corner : corners)
                    corner = centre + corner * size;
                fillPolygon(painter, corners, shade);
            };
            facet(QPolygonF({{-0.55, -0.8}, {0.55, -0.8}, {1, -0.2}, {0, 1}, {-1, -0.2}}), colour.darker(125));
            facet(QPolygonF({{-0.55, -0.8}, {0.55, -0.8}, {1, -0.2}, {-1, -0.2}}), colour.lighter(135));
            facet(QPolygonF({{0, -0.8}, {0.42, -0.2}, {0, 1}, {-0.42, -0.2}}), colour);
            centre.rx() += pitch;
        }
    }

    quint16 m_seed;
    Climate m_climate;
    std::array<std::array<Cell, cellsAcross>, cellsAcross> m_cells{};
    std::vector<Pin> m_pins;
    std::vector<QColor> m_gems;
    int m_suns = 0;
};

} // namespace

std::unique_ptr<Portrait> makePortrait(const Node &save)
{
    return std::make_unique<WorldPortrait>(save);
}

} // namespace stowpix::world
