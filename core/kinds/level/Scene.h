#pragma once

#include "kinds/level/Lattice.h"
#include "model/Node.h"

#include <QColor>
#include <QHash>
#include <QStringList>

namespace stowpix::level {

/// A rectangle of a layer's cells.
struct Block {
    std::shared_ptr<const Grid> grid;
    QPoint origin; ///< In cells.

    QRect cells() const { return {origin, QSize(grid->width, grid->height)}; }

    /// The smallest rectangle outside which every tile is `background`.
    QRect cellsUnlike(quint32 background) const;
};

/// A picture file, or a part of one.
struct Cutout {
    QString path;
    QRect part;
    QColor clearColour;
};

/// An object that lies freely on a layer.
struct Thing {
    enum Shape { Box, Ellipse, Point, Polygon, Line, Picture };

    Shape shape = Box;
    QString sort;     ///< Its class or, failing that, its name.
    QPointF position; ///< What `box` and `points` are measured from and turn about.
    QRectF box;
    QPolygonF points;
    double degrees = 0;
    quint32 tile = 0;
    Cutout picture;
    QColor colour;
    bool isScenery = false; ///< A backdrop or a stray tile, which is not counted as an object.
};

struct Layer {
    int group = 0; ///< Its place in `Scene::groups`.
    Lattice lattice;
    QPointF offset;
    double opacity = 1;
    QColor tint;
    bool isVisible = true;
    std::vector<Block> blocks; ///< Bottom first, where they overlap.
    std::vector<Thing> things;
};

/// A tileset.
struct Sheet {
    quint32 firstTile = 1;
    QString name;
    Cutout picture;
    QSize pictureSize, tileSize;
    int margin = 0, spacing = 0;
    QPoint shift;                    ///< Added to where each tile is drawn.
    std::optional<QPointF> anchor;   ///< The point of a tile object that its position gives, as fractions of its box.
    QHash<quint32, Cutout> pictures; ///< Of tiles that have a file each, counted from 0.
    QHash<quint32, QRgb> colours;    ///< Of tiles whose colour the level gives, counted from 0.
};

/// One of the rectangles that a level is made of. Only an LDtk world has several.
struct Room {
    QRectF box;
    QColor colour;
};

/// A level as it is drawn, described and converted, whatever format it came in. It shares the content's grids.
struct Scene {
    QSize size; ///< In cells.
    Lattice lattice;
    bool isText = false; ///< Its cells are code points.
    bool drawsLeftwards = false, drawsUpwards = false;
    std::vector<Room> rooms;
    std::vector<Layer> layers; ///< Bottom first.
    QStringList groups;        ///< The layers' names. The rooms of a world share them.
    std::vector<Sheet> sheets; ///< By `firstTile`.
    QStringList files;         ///< What the level refers to, as it spells them.
    QStringList notices;
    bool hasSettings = false;        ///< It holds properties or the like, which are not in the scene.
    bool offsetsPlaceLayers = false; ///< If not, a layer's offset only nudges how it is drawn.

    static Scene ofGrid(std::shared_ptr<const Grid> grid);

    Layer &addLayer(const QString &name);

    /// Sets `size` and the one room to the cells that are in use, for a level that states no size.
    void fitToContent();

    const Sheet *sheetOf(quint32 cell) const;
    QRectF bounds() const;
};

/// A number of pixels or cells from a level, kept small enough for any sum of a few to fit an `int`.
double measure(const Node &node, double fallback = 0);

/// The size of a cell, which is at least a pixel.
QSizeF cellSize(const Node &width, const Node &height);

/// "#rrggbb" or "#aarrggbb", with or without the mark. Anything else gives an invalid colour.
QColor colourOf(const Node &node);

} // namespace stowpix::level
