#pragma once

#include "kinds/level/NamedFiles.h"
#include "kinds/level/Scene.h"

namespace stowpix::level {

/// Has `files` load the pictures that the scene's portrait would show, and no others.
void fetchPictures(const Scene &scene, NamedFiles &files);

/// The real pictures of a level's tiles, as far as its files are at hand.
class TileArt {
public:
    struct Tile {
        QImage image; ///< Flipped and turned, or null.
        QRectF box;   ///< Measured from the bottom left of its cell.
        QRgb average = 0;
    };

    TileArt(const Scene &scene, NamedFiles files) : m_scene(scene), m_files(std::move(files)) {}

    bool isEmpty() const { return m_files.attachments().isEmpty(); }

    Tile tile(quint32 cell);
    QImage picture(const Cutout &cutout);

private:
    Tile cut(quint32 cell);

    const Scene &m_scene;
    NamedFiles m_files;
    QHash<quint32, Tile> m_tiles;
    qint64 m_pixels = 0;
};

} // namespace stowpix::level
