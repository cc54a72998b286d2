#include "kinds/level/Tiles.h"
#include "kinds/level/portrait/Canvas.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace stowpix::level {
namespace {

/// In device pixels. Smaller cells are drawn as one colour each.
constexpr double smallestDrawnCell = 2.5;

/// Larger pictures of tiles are stretched as they are drawn, instead of being kept.
constexpr int largestSprite = 384;

/// What the bookkeeping for one cell costs, as pixels.
constexpr double cellCost = 150;

QRgb tinted(QRgb colour, const QColor &tint)
{
    return qRgba(qRed(colour) * tint.red() / 255, qGreen(colour) * tint.green() / 255,
                 qBlue(colour) * tint.blue() / 255, qAlpha(colour));
}

/// Draws the visible cells of one block. Edges are rounded to whole pixels, so that cells meet without seams.
class BlockPainter {
public:
    BlockPainter(Canvas &canvas, const Scene &scene, const Layer &layer, const Block &block)
        : m_canvas(canvas), m_painter(canvas.painter), m_scene(scene), m_layer(layer), m_lattice(layer.lattice),
          m_block(block), m_toDevice(QTransform::fromTranslate(layer.offset.x(), layer.offset.y()) * canvas.toDevice)
    {
    }

    void paint()
    {
        // Tiles can be larger than their cells, and reach up and to the right.
        const QSizeF cell = m_lattice.cell * m_canvas.scale();
        QSizeF tile = m_lattice.cell;
        for (const Sheet &sheet : std::span(m_scene.sheets).first(m_canvas.art.isEmpty() ? 0 : m_scene.sheets.size()))
            tile = tile.expandedTo(sheet.tileSize);
        const QRectF seen = m_toDevice.inverted().mapRect(m_canvas.visible);
        const QRect cells = m_lattice.cellsIn(seen.adjusted(-tile.width(), 0, 0, tile.height()), m_block.cells());
        const double cost = double(cells.width()) * cells.height() * cellCost;
        if (cells.isEmpty())
            return;
        if (std::min(cell.width(), cell.height()) >= smallestDrawnCell && m_canvas.spend(cost))
            paintCells(cells);
        else
            paintColours(cells, cell);
    }

private:
    quint32 cellAt(int x, int y) const
    {
        return m_block.cells().contains(x, y) ? m_block.grid->at(x - m_block.origin.x(), y - m_block.origin.y()) : 0;
    }

    /// What is known of a cell's value. Runs are common, so the last few answers are kept.
    struct Known {
        quint32 cell = 0;
        Look look;
        TileArt::Tile art;
    };

    const Known &known(quint32 cell)
    {
        Known &entry = m_known[cell % m_known.size()];
        if (entry.cell != cell)
            entry = {cell, m_canvas.palette.lookOf(m_layer.group, cell),
                     cell & tileBits ? m_canvas.art.tile(cell) : TileArt::Tile()};
        return entry;
    }

    void paintColours(const QRect &cells, QSizeF cell)
    {
        // Up to two samples for each device pixel, each way.
        const auto samples = [](int count, double side) {
            return int(std::clamp(std::ceil(2 * count * side), 1.0, double(count)));
        };
        const QSize size(samples(cells.width(), cell.width()), samples(cells.height(), cell.height()));
        const QTransform placing =
            QTransform::fromScale(double(cells.width()) / size.width(), double(cells.height()) / size.height()) *
            QTransform::fromTranslate(cells.x(), cells.y()) * m_lattice.transform() * m_toDevice;
        const QRectF covered = placing.mapRect(QRectF({}, size)) & m_canvas.visible;
        if (!m_canvas.spend(covered.width() * covered.height() + double(size.width()) * size.height()))
            return;
        QImage colours(size, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < size.height(); ++y) {
            auto *row = reinterpret_cast<QRgb *>(colours.scanLine(y));
            const int cellY = cells.y() + int(qint64(y) * cells.height() / size.height());
            for (int x = 0; x < size.width(); ++x) {
                const Known &tile = known(cellAt(cells.x() + int(qint64(x) * cells.width() / size.width()), cellY));
                const QRgb plain = tile.look.form == Look::None ? 0 : tile.look.colour;
                row[x] = qPremultiply(tile.art.image.isNull() ? plain : tile.art.average);
            }
        }
        m_painter.save();
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, cell.width() < 2);
        m_painter.setTransform(placing);
        m_painter.drawImage(0, 0, colours);
        m_painter.restore();
    }

    void paintCells(const QRect &cells)
    {
        // Shifted columns lie lower, so they are drawn after their neighbours.
        const bool hasColumns = m_lattice.shape == Lattice::StaggeredColumns;
        for (int row = 0; row < cells.height(); ++row) {
            const int y = m_scene.drawsUpwards ? cells.bottom() - row : cells.top() + row;
            for (int pass = 0; pass < (hasColumns ? 2 : 1); ++pass) {
                for (int column = 0; column < cells.width(); ++column) {
                    const int x = m_scene.drawsLeftwards ? cells.right() - column : cells.left() + column;
                    if (!hasColumns || int(m_lattice.isShifted(x)) == pass)
                        paintCell(x, y);
                }
            }
        }
    }

    void paintCell(int x, int y)
    {
        const quint32 cell = cellAt(x, y);
        const Known &tile = known(cell);
        const QRectF box = m_lattice.boxOf(x, y);
        if (!tile.art.image.isNull())
            paintArt(cell, tile.art, box);
        else if (m_lattice.shape == Lattice::Squares)
            paintSquare(x, y, Look(tile.look), snapped(box));
        else if (tile.look.form != Look::None)
            paintPrism(x, y, tile.look, snapped(box));
    }

    QRect snapped(const QRectF &box) const
    {
        static constexpr double farthest = 1 << 24;
        const QRectF device = m_toDevice.mapRect(box);
        const auto round = [](double value) { return int(std::floor(std::clamp(value, -farthest, farthest) + 0.501)); };
        const QRect pixels(QPoint(round(device.left()), round(device.top())),
                           QPoint(round(device.right()) - 1, round(device.bottom()) - 1));
        // Slanted edges cannot meet on whole pixels, so they overlap.
        return m_lattice.shape == Lattice::Squares ? pixels : pixels.adjusted(0, 0, 1, 1);
    }

    /// Draws the picture that `make(size)` gives, standing on the bottom of `target`, and keeps it under `key`.
    template <typename Make>
    void paintSprite(quint64 key, const QRect &target, Make make)
    {
        const QRectF covered = m_canvas.visible & QRectF(target).adjusted(0, -target.height(), 0, 0);
        if (covered.isEmpty() || !m_canvas.spend(covered.width() * covered.height() / 2))
            return;
        const QSize size = target.size().boundedTo({largestSprite, largestSprite});
        QImage &sprite = m_sprites[{key, size.width() << 16 | size.height()}];
        if (sprite.isNull() && m_canvas.spend(8.0 * size.width() * size.height() + 20 * cellCost))
            sprite = make(size);
        const int rise = int(qint64(sprite.height() - size.height()) * target.height() / size.height());
        m_painter.drawImage(target.adjusted(0, -rise, 0, 0), sprite);
    }

    void paintArt(quint32 cell, const TileArt::Tile &art, const QRectF &box)
    {
        paintSprite(cell, snapped(art.box.translated(box.bottomLeft())), [&](QSize size) {
            // Enlarged pixels stay sharp, and all the same size, by going through a whole multiple.
            const int times = std::max(size.width() / art.image.width(), 1);
            QImage sprite =
                art.image
                    .scaled(art.image.width() * times,
                            std::min(art.image.height() * times, std::max(art.image.height(), size.height())))
                    .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            if (m_layer.tint.isValid()) {
                for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(sprite.bits()), sprite.sizeInBytes() / 4))
                    pixel = tinted(pixel, m_layer.tint);
            }
            return sprite;
        });
    }

    static quint64 keyOf(const Look &look, Surroundings around = {})
    {
        return quint64(look.form) << 56 | quint64(look.cap != 0) << 48 | quint64(around.joined) << 40 |
               quint64(around.raised) << 32 | look.colour;
    }

    /// A faint chequer lets cells be counted.
    Look chequered(Look look, int x, int y) const
    {
        constexpr double smallestChequer = 9;
        if (m_lattice.cell.width() * m_canvas.scale() >= smallestChequer && (x + y) & 1 &&
            (look.form == Look::Floor || look.form == Look::Wall))
            look.colour = tinted(look.colour, QColor(249, 249, 250));
        return look;
    }

    void paintLook(const Look &look, Surroundings around, const QRect &target)
    {
        paintSprite(keyOf(look, around), target, [&](QSize size) { return drawLook(look, around, size); });
    }

    void paintPrism(int x, int y, const Look &look, const QRect &target)
    {
        if (look.isFigure()) {
            const int side = std::min(target.width(), target.height());
            return paintLook(look, {}, {target.center().x() - side / 2, target.top() - side / 5, side, side});
        }
        const Look shown = chequered(look, x, y);
        paintSprite(keyOf(shown), target, [&](QSize size) { return drawPrism(shown, m_lattice.outline(), size); });
    }

    void fill(const QRect &target, QRgb colour)
    {
        const QRectF covered = m_canvas.visible & target;
        if (m_canvas.spend(covered.width() * covered.height()))
            m_painter.fillRect(target, QColor::fromRgba(colour));
    }

    void paintSquare(int x, int y, const Look &look, const QRect &target)
    {
        const bool isFlat = look.form == Look::Floor || look.form == Look::Paint;
        if (isFlat)
            fill(target, chequered(look, x, y).colour);
        const bool stands = look.isRaised() || look.isFigure();
        Surroundings around;
        if (stands) {
            const Look floor = survey(x, y, look, around);
            if (floor.form == Look::Floor && (look.isFigure() || around.raised != 15))
                fill(target, chequered(floor, x, y).colour);
        }
        if (!look.isRaised() && !m_canvas.palette.isSideView() && known(cellAt(x, y - 1)).look.isRaised() &&
            known(cellAt(x, y - 1)).art.image.isNull() && (look.form != Look::None || !m_scene.isText))
            fill({target.topLeft(), QSize(target.width(), (target.height() + 2) / 6)}, 0x281c1636);
        if (stands)
            paintLook(chequered(look, x, y), look.isRaised() ? around : Surroundings(), target);
    }

    /// Notes what lies beside a cell, and gives the floor that it stands on, if any.
    Look survey(int x, int y, const Look &look, Surroundings &around)
    {
        constexpr std::array<QPoint, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
        Look floor = m_canvas.palette.bareFloor();
        bool touchesNothing = false;
        for (size_t side = 0; side < steps.size(); ++side) {
            // Walls run on past the edge of the board.
            const QPoint next = QPoint(x, y) + steps[side];
            const bool runsOn = look.form == Look::Wall && !m_block.cells().contains(next);
            const Look &other = runsOn ? look : known(cellAt(next.x(), next.y())).look;
            const bool isSolid = other.isRaised() || other.form == Look::SlopeUp || other.form == Look::SlopeDown;
            around.raised |= isSolid ? 1 << side : 0;
            around.joined |= isSolid && other.material == look.material ? 1 << side : 0;
            touchesNothing |= other.form == Look::None;
            if (other.form == Look::Floor)
                floor = other;
        }
        return look.isRaised() && touchesNothing ? Look() : floor;
    }

    Canvas &m_canvas;
    QPainter &m_painter;
    const Scene &m_scene;
    const Layer &m_layer;
    const Lattice &m_lattice;
    const Block &m_block;
    QTransform m_toDevice;
    std::array<Known, 251> m_known;
    QHash<std::pair<quint64, int>, QImage> m_sprites;
};

} // namespace

void paintBlock(Canvas &canvas, const Scene &scene, const Layer &layer, const Block &block)
{
    if (canvas.spend(20 * cellCost))
        BlockPainter(canvas, scene, layer, block).paint();
}

} // namespace stowpix::level
