#include "kinds/level/portrait/TileArt.h"

#include "base/Limits.h"
#include "kinds/level/Tiles.h"

#include <QSet>

#include <algorithm>
#include <span>

namespace stowpix::level {
namespace {

constexpr qsizetype mostCutTiles = 1 << 16;

Cutout cutoutOf(const Scene &scene, quint32 cell, NamedFiles &files)
{
    const Sheet *sheet = scene.sheetOf(cell);
    if (!sheet)
        return {};
    const quint32 id = (cell & tileBits) - sheet->firstTile;
    if (sheet->picture.path.isEmpty() || sheet->tileSize.isEmpty())
        return sheet->pictures.value(id);
    const QImage picture = files.picture(sheet->picture.path);
    const QSize step = sheet->tileSize + QSize(sheet->spacing, sheet->spacing);
    const int columns = (picture.width() - sheet->margin + sheet->spacing) / step.width();
    if (columns <= 0 || qint64(id / columns) * step.height() >= picture.height())
        return {};
    const QPoint corner(sheet->margin + int(id % columns) * step.width(),
                        sheet->margin + int(id / columns) * step.height());
    return {sheet->picture.path, {corner, sheet->tileSize}, sheet->picture.clearColour};
}

} // namespace

void fetchPictures(const Scene &scene, NamedFiles &files)
{
    QSet<quint32> seen;
    const auto fetchTile = [&](quint32 cell) {
        if ((cell & tileBits) == 0 || seen.size() > mostCutTiles || seen.contains(cell))
            return;
        seen << cell;
        files.picture(cutoutOf(scene, cell, files).path);
    };
    for (const Layer &layer : scene.layers) {
        if (!layer.isVisible || scene.files.isEmpty())
            continue;
        for (const Block &block : layer.blocks)
            std::ranges::for_each(block.grid->cells, fetchTile);
        for (const Thing &thing : layer.things) {
            fetchTile(thing.tile);
            files.picture(thing.picture.path);
        }
    }
}

TileArt::Tile TileArt::tile(quint32 cell)
{
    if (const auto known = m_tiles.constFind(cell); known != m_tiles.cend())
        return *known;
    if (isEmpty() || m_tiles.size() > mostCutTiles)
        return {};
    return *m_tiles.insert(cell, cut(cell));
}

QImage TileArt::picture(const Cutout &cutout)
{
    QImage picture = m_files.picture(cutout.path);
    if (picture.isNull() || (cutout.part.isEmpty() && !cutout.clearColour.isValid()))
        return picture;
    const QRect part = cutout.part.isEmpty() ? picture.rect() : cutout.part & picture.rect();
    if (part.isEmpty() || !within(Limit::Pixels, m_pixels += qint64(part.width()) * part.height()))
        return {};
    picture = picture.copy(part);
    if (cutout.clearColour.isValid()) {
        const std::span pixels(reinterpret_cast<QRgb *>(picture.bits()), size_t(picture.sizeInBytes() / 4));
        std::ranges::replace(pixels, cutout.clearColour.rgb(), QRgb(0));
    }
    return picture;
}

TileArt::Tile TileArt::cut(quint32 cell)
{
    QImage image = picture(cutoutOf(m_scene, cell, m_files));
    if (image.isNull())
        return {};
    const bool isHexagon = m_scene.lattice.hexSide > 0;
    if ((cell & swapAxes) && !isHexagon)
        image = image.transformed({0, 1, 1, 0, 0, 0});
    image.mirror(cell & mirrorX, cell & mirrorY);
    QRectF box(m_scene.sheetOf(cell)->shift - QPoint(0, image.height()), image.size());
    if (const int degrees = (cell & swapAxes ? 60 : 0) + (cell & turnHexagon ? 120 : 0); isHexagon && degrees > 0) {
        image = image.transformed(QTransform().rotate(degrees), Qt::SmoothTransformation);
        box = QRectF(image.rect()).translated(box.center() - QRectF(image.rect()).center());
    }
    return {image, box, image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).rgba()};
}

} // namespace stowpix::level
