#include "kinds/level/portrait/LevelPortrait.h"

#include "kinds/level/Summary.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/grids/TextLayout.h"
#include "kinds/level/portrait/Canvas.h"

#include <cmath>

namespace stowpix::level {
namespace {

/// A Sokoban file has the same space for the floor and for the outside: this empties what the edge can reach.
Grid withoutOutside(Grid grid)
{
    std::vector<QPoint> open;
    std::vector<bool> isSeen(grid.cells.size());
    const auto visit = [&](int x, int y) {
        const size_t at = size_t(y) * grid.width + x;
        if (x < 0 || y < 0 || x >= grid.width || y >= grid.height || isSeen[at])
            return;
        isSeen[at] = true;
        if (quint32 &cell = grid.cells[at]; cell == 0 || cell == ' ' || cell == '-' || cell == '_') {
            cell = 0;
            open.emplace_back(x, y);
        }
    };
    for (int i = 0; i < std::max(grid.width, grid.height); ++i) {
        for (const QPoint edge : {QPoint(i, 0), QPoint(0, i), QPoint(i, grid.height - 1), QPoint(grid.width - 1, i)})
            visit(edge.x(), edge.y());
    }
    while (!open.empty()) {
        const QPoint cell = open.back();
        open.pop_back();
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            visit(cell.x() + step.x(), cell.y() + step.y());
    }
    return grid;
}

/// The part of a one-room level that is worth showing: many maps lie within a wide margin of one tile.
QRectF framed(const Scene &scene)
{
    const QRectF whole = scene.bounds();
    QRectF busy;
    for (const Layer &layer : scene.layers) {
        if (!layer.isVisible)
            continue;
        const bool hasMargin = layer.blocks.size() == 1 && layer.lattice.shape == Lattice::Squares;
        for (const Block &block : layer.blocks)
            busy |= layer.lattice.boxOf(block.cellsUnlike(hasMargin ? block.grid->cells.front() & tileBits : 0))
                        .translated(layer.offset);
        for (const Thing &thing : layer.things)
            busy |= thing.isScenery ? whole
                                    : thing.box.adjusted(0, 0, 1, 1).translated(layer.offset + thing.position) & whole;
    }
    const double margin = 2 * scene.lattice.cell.height() + std::min(busy.width(), busy.height()) / 16;
    const QRectF frame = busy.adjusted(-margin, -margin, margin, margin) & whole;
    return busy.isEmpty() || frame.isEmpty() || frame.width() * frame.height() > 0.7 * whole.width() * whole.height()
               ? whole
               : frame;
}

/// A Sokoban puzzle stands free, without a board behind it.
Scene staged(Scene scene)
{
    if (Block *block = scene.isText ? scene.layers.front().blocks.data() : nullptr; block && isSokoban(*block->grid)) {
        block->grid = std::make_shared<const Grid>(withoutOutside(*block->grid));
        scene.rooms.front().colour = Qt::transparent;
    } else if (scene.rooms.size() == 1) {
        scene.rooms.front().box = framed(scene);
    }
    return scene;
}

/// A part of the level, and where it is drawn.
struct Strip {
    QRectF part;
    QTransform placing;
};

/// The level as large as fits. A long one is cut into strips, set like lines of text; a tall one, into columns.
std::vector<Strip> stripsOf(const QRectF &level, QSizeF cell, bool mayCut, const QRectF &area)
{
    constexpr int mostStrips = 8;
    constexpr double gap = 0.1, worthCutting = 1.35;
    const bool isWide = level.width() / area.width() > level.height() / area.height();
    const auto turned = [&](QSizeF size) { return isWide ? size : size.transposed(); };
    const QSizeF whole = turned(level.size()), room = turned(area.size());
    const double step = turned(cell).width();
    const auto sizeFor = [&](int count) {
        const double length = count == 1 ? whole.width() : std::ceil(whole.width() / count / step) * step;
        return QSizeF(length, whole.height() * (count + gap * (count - 1)));
    };
    const auto scaleFor = [&](int count) {
        return std::min(room.width() / sizeFor(count).width(), room.height() / sizeFor(count).height());
    };
    int count = 1;
    for (int more = 2; mayCut && whole.width() > std::max(48 * step, 3.5 * whole.height()) && more <= mostStrips;
         ++more) {
        if (scaleFor(more) > std::max(scaleFor(count), worthCutting * scaleFor(1)))
            count = more;
    }

    const double scale = scaleFor(count), length = sizeFor(count).width();
    const QSizeF drawn = turned(sizeFor(count)) * scale;
    const QPointF corner = area.center() - QPointF(drawn.width(), drawn.height()) / 2;
    std::vector<Strip> strips;
    for (int i = 0; i < count; ++i) {
        const QSizeF along = turned({i * length, 0}), aside = turned({0, i * whole.height() * (1 + gap) * scale});
        const QRectF part =
            level & QRectF(level.topLeft() + QPointF(along.width(), along.height()), turned({length, whole.height()}));
        strips.push_back({part, QTransform::fromTranslate(corner.x() + aside.width(), corner.y() + aside.height())
                                    .scale(scale, scale)
                                    .translate(-part.x(), -part.y())});
    }
    return strips;
}

class LevelPortrait : public Portrait {
public:
    LevelPortrait(Scene scene, NamedFiles files)
        : m_scene(staged(std::move(scene))), m_palette(m_scene), m_art(m_scene, std::move(files)),
          m_shown(shownGroups(m_scene))
    {
    }

    Handling handling() const override { return Handling::Zooms; }
    QColor backdrop() const override { return m_palette.theme().backdrop; }

    void paint(QPainter &painter, const QRectF &area, const View &view) const override
    {
        // The layers are drawn on a picture of just the visible part, whose pixels are the device's.
        const QTransform toDevice = painter.deviceTransform();
        const double density = std::sqrt(std::abs(toDevice.determinant()));
        const double margin = 0.06 * std::min(area.width(), area.height());
        const QRectF window = painter.worldTransform().inverted().mapRect(QRectF(painter.window()));
        const QRectF seen = area.adjusted(-margin, -margin, margin, margin) & window;
        const QRect pixels = QTransform::fromScale(density, density).mapRect(seen).toAlignedRect();
        const QRectF bounds = m_scene.bounds();
        if (pixels.isEmpty() || area.isEmpty() || bounds.isEmpty())
            return;
        QImage picture(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        Canvas canvas{onPicture, m_palette, m_art, {}, {}, 1.5e8 + 40.0 * pixels.width() * pixels.height()};

        QSet<int> hidden;
        for (const int layer : view.hiddenLayers) {
            if (layer >= 0 && layer < std::ssize(m_shown))
                hidden << m_shown[layer];
        }
        const QRectF place = QRectF(area.topLeft() * density, area.size() * density).translated(-pixels.topLeft());
        for (const Strip &strip :
             stripsOf(bounds, m_scene.lattice.cell, isSquare() && m_scene.rooms.size() == 1, place))
            paintStrip(canvas, strip, picture.rect(), hidden);
        onPicture.end();
        painter.drawImage(QTransform::fromScale(1 / density, 1 / density).mapRect(QRectF(pixels)), picture);
    }

private:
    bool isSquare() const { return m_scene.lattice.shape == Lattice::Squares; }

    void paintStrip(Canvas &canvas, const Strip &strip, const QRect &device, const QSet<int> &hidden) const
    {
        canvas.toDevice = strip.placing;
        canvas.visible = isSquare() ? strip.placing.mapRect(strip.part) & device : device;
        if (canvas.visible.isEmpty())
            return;
        canvas.painter.save();
        for (const Room &room : m_scene.rooms)
            paintRoom(canvas, room, strip.placing.mapRect(room.box & strip.part), device);
        canvas.painter.setClipRect(
            QRect(canvas.visible.topLeft().toPoint(), canvas.visible.bottomRight().toPoint() - QPoint(1, 1)));
        for (const Layer &layer : m_scene.layers) {
            if (!layer.isVisible || hidden.contains(layer.group))
                continue;
            canvas.painter.setOpacity(m_palette.isOverlay(layer.group) ? std::min(layer.opacity, 0.13) : layer.opacity);
            for (const Block &block : layer.blocks)
                paintBlock(canvas, m_scene, layer, block);
            paintThings(canvas, m_scene, layer);
        }
        canvas.painter.restore();
    }

    /// The board under the tiles, and its shadow.
    void paintRoom(Canvas &canvas, const Room &room, const QRectF &box, const QRectF &device) const
    {
        const QRectF shown = box & device.adjusted(-40, -40, 40, 40);
        if (!isSquare() || room.colour == Qt::transparent || shown.isEmpty() ||
            !canvas.spend(5 * shown.width() * shown.height() + 20'000))
            return;
        const QRect board(shown.topLeft().toPoint(), shown.bottomRight().toPoint() - QPoint(1, 1));
        QPainter &painter = canvas.painter;
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(5, 5, 20, 26));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        for (int ring = 1; ring <= 4; ++ring) {
            const double reach = ring * std::min(device.width(), device.height()) / 260;
            painter.drawRoundedRect(QRectF(board).adjusted(-reach, -reach / 3, reach, 1.7 * reach), reach, reach);
        }
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.setRenderHint(QPainter::Antialiasing, false);

        const Theme &theme = m_palette.theme();
        QLinearGradient sky(box.topLeft(), box.bottomLeft());
        sky.setStops({{0, QColor(theme.skyTop)}, {1, QColor(theme.skyBottom)}});
        if (room.colour.isValid())
            painter.fillRect(board, room.colour);
        else if (m_palette.isSideView())
            painter.fillRect(board, sky);
        else
            painter.fillRect(board, m_art.isEmpty() ? QColor(theme.floors[0]) : shaded(theme.backdrop, -0.5F));
    }

    Scene m_scene;
    Palette m_palette;
    mutable TileArt m_art; ///< Cuts tiles out as they are first drawn.
    std::vector<int> m_shown;
};

} // namespace

std::unique_ptr<Portrait> portraitOf(Scene scene, NamedFiles files)
{
    return std::make_unique<LevelPortrait>(std::move(scene), std::move(files));
}

} // namespace stowpix::level
