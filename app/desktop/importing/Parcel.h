#pragma once

#include "exchange/Importer.h"

#include <QImage>
#include <QUrl>

class QDropEvent;
class QMimeData;

namespace stowpix::desktop {

/// What a paste or a drop holds, copied out at once because its owner may take it away.
/// Programs offer the same thing in several forms, and only one of them may hold the creation.
struct Parcel {
    Parcel() = default;
    explicit Parcel(const QMimeData &data);

    /// Accepts a drag from another program if it may hold something, and never as a move. Returns whether it did.
    static bool acceptAsCopy(QDropEvent &event);

    /// Whether a password manager has marked it as secret.
    static bool isSecret(const QMimeData &data);

    /// The creations in the first form that has any; else the refusals of the first form. Slow, and reads no file.
    std::vector<Finding> read(const Kinds &kinds, const ReadOptions &options) const;

    /// It as a picture to look at, such as a cover. Slow.
    Result<QImage> picture() const;

    QByteArray pictureFile; ///< Original bytes, which keep hidden data best.
    QStringList paths;
    QString text;
    QImage bitmap;
    QUrl link; ///< If the text is one web address.
};

/// The clipboard's names for a PNG file's bytes.
QStringList pngMimeTypes();

} // namespace stowpix::desktop
