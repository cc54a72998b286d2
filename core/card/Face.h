#pragma once

#include <QColor>
#include <QImage>
#include <QStringList>

namespace stowpix {

/// Everything that can be seen on a card.
struct Face {
    QImage picture;       ///< Fills the window.
    bool isCover = false; ///< The picture is the player's own, and gets no grain.
    QColor accent;
    QString kind;
    QString name;
    QStringList highlights;
    QByteArray serial;       ///< At least 8 bytes that differ between creations: they shape the rosette.
    bool isFileOnly = false; ///< It has no sturdy layer, and says so.
    bool hasGrain = true;
};

/// An opaque square with no pure black or white, and with every low bit clear.
QImage drawFace(const Face &face, int side);

} // namespace stowpix
