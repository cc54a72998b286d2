#include "kinds/level/Tiles.h"
#include "kinds/level/portrait/Canvas.h"

#include <QPainterPath>

#include <algorithm>

namespace stowpix::level {
namespace {

QColor colourOfThing(const Thing &thing)
{
    if (thing.colour.isValid())
        return thing.colour;
    quint32 seed = thing.tile & tileBits;
    for (const QChar c : QStringView(thing.sort).left(40))
        seed = seed * 31 + c.unicode();
    return accents[seed % accents.size()];
}

QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(colour.alphaF() * opacity);
    return colour;
}

QPainterPath outlineOf(const Thing &thing, double radius)
{
    QPainterPath path;
    if (thing.shape == Thing::Ellipse) {
        path.addEllipse(thing.box);
    } else if (thing.shape == Thing::Polygon || thing.shape == Thing::Line) {
        path.addPolygon(thing.points);
        if (thing.shape == Thing::Polygon)
            path.closeSubpath();
    } else {
        path.addRoundedRect(thing.box, radius, radius);
    }
    return path;
}

class ThingPainter {
public:
    ThingPainter(Canvas &canvas, const Scene &scene, const Layer &layer)
        : m_canvas(canvas), m_painter(canvas.painter), m_layer(layer), m_cell(layer.lattice.cell.height()),
          m_level(scene.bounds().size())
    {
    }

    void paint(const Thing &thing)
    {
        const TileArt::Tile art =
            thing.tile != 0 ? m_canvas.art.tile(thing.tile) : TileArt::Tile{m_canvas.art.picture(thing.picture)};
        const QRectF box = thing.box.isNull() && !art.image.isNull() ? QRectF(art.image.rect()) : thing.box;
        const QPointF position = m_layer.offset + thing.position;
        QTransform placing =
            QTransform::fromTranslate(position.x(), position.y()).rotate(thing.degrees) * m_canvas.toDevice;
        if (thing.shape != Thing::Picture && thing.shape != Thing::Point) {
            const QTransform slant = m_layer.lattice.objectTransform();
            placing = QTransform(slant.m11(), slant.m12(), slant.m21(), slant.m22(), 0, 0) * placing;
        }
        const QRectF covered = placing.mapRect(box.adjusted(-m_cell, -m_cell, m_cell, m_cell)) & m_canvas.visible;
        const double edges = double(thing.points.size()) * (covered.width() + covered.height());
        if (covered.isEmpty() || !m_canvas.spend(4000 + 2 * covered.width() * covered.height() + 40 * edges))
            return;
        m_painter.setTransform(placing);
        if (!art.image.isNull())
            paintPicture(thing, art, box);
        else if (thing.shape == Thing::Point)
            paintMarker(thing);
        else if (!thing.isScenery)
            paintShape(thing);
        else if (const Look look = m_canvas.palette.lookOf(m_layer.group, thing.tile); look.form != Look::None)
            m_painter.fillRect(box, QColor::fromRgba(look.colour));
    }

private:
    void paintPicture(const Thing &thing, const TileArt::Tile &art, QRectF box)
    {
        if (thing.tile != 0)
            box.translate(art.box.bottomLeft());
        else if (!thing.isScenery) // An entity's picture keeps its shape.
            box = QRectF(box.center(), QSizeF())
                      .marginsAdded(halfOf(QSizeF(art.image.size()).scaled(box.size(), Qt::KeepAspectRatio)));
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform,
                                box.width() * m_canvas.scale() < 2 * art.image.width());
        m_painter.drawImage(box, art.image);
    }

    static QMarginsF halfOf(QSizeF size)
    {
        return {size.width() / 2, size.height() / 2, size.width() / 2, size.height() / 2};
    }

    void paintMarker(const Thing &thing)
    {
        const double radius = std::max(0.3 * m_cell, 2.5 / m_canvas.scale());
        m_painter.setPen(QPen(Qt::white, radius / 2.5));
        m_painter.setBrush(colourOfThing(thing));
        m_painter.drawEllipse(QPointF(), radius, radius);
    }

    void paintShape(const Thing &thing)
    {
        const QSizeF size = thing.box.size();
        const QColor colour = colourOfThing(thing);
        const bool isOverlay = m_canvas.palette.isOverlay(m_layer.group);
        const bool isZone = size.width() * size.height() > m_level.width() * m_level.height() / 12;
        const bool isActor = thing.shape == Thing::Picture || (thing.colour.isValid() && !isZone);
        // Over real tiles an editor's zones are only hinted at, as the game would not show them.
        const float strength = isZone ? 0.35F : isActor || m_canvas.art.isEmpty() ? 1 : 0.45F;
        const double line = std::max(0.07 * m_cell, 1 / m_canvas.scale());
        m_painter.setPen(isOverlay ? QPen(Qt::NoPen)
                                   : QPen(faded(isActor ? shaded(colour, -0.35F) : colour, 0.9F * strength), line,
                                          Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QColor inside =
            isOverlay ? shaded(colour, -1) : faded(colour, isActor ? 0.9F * strength : 0.25F * strength * strength);
        m_painter.setBrush(thing.shape == Thing::Line ? QBrush() : QBrush(inside));
        m_painter.drawPath(outlineOf(thing, isOverlay ? 0 : 0.25 * m_cell));
    }

    Canvas &m_canvas;
    QPainter &m_painter;
    const Layer &m_layer;
    double m_cell;
    QSizeF m_level;
};

} // namespace

void paintThings(Canvas &canvas, const Scene &scene, const Layer &layer)
{
    if (layer.things.empty())
        return;
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    ThingPainter painter(canvas, scene, layer);
    for (const Thing &thing : layer.things)
        painter.paint(thing);
    canvas.painter.restore();
}

} // namespace stowpix::level
