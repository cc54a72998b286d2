#pragma once

#include <QColor>
#include <QImage>
#include <QStringList>

namespace stowpix {

enum class Grain { None, BelowPicture, Everywhere };

/// Everything that can be seen on a card.
struct Face {
    QImage picture; ///< Fills the window.
    QColor accent;
    QString kind;
    QString name;
    QStringList highlights;
    QByteArray serial;       ///< At least 8 bytes that differ between creations: they give its number and rosette.
    bool isFileOnly = false; ///< It has no sturdy layer, and says so.
    Grain grain = Grain::None;
};

/// An opaque square with no pure black or white, and with every low bit clear.
QImage drawFace(const Face &face, int side);

} // namespace stowpix
