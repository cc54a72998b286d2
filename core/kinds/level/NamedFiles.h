#pragma once

#include "model/Node.h"

#include <QHash>
#include <QImage>
#include <QMap>

namespace stowpix::level {

/// The tilesets and pictures that a level names. They come from its attachments; the disk is read only when
/// a folder is given, and what proves to be a tileset or a picture then joins the attachments.
class NamedFiles {
public:
    using Attachments = QMap<QString, QByteArray>;

    explicit NamedFiles(Attachments attachments = {}, QString folder = {});

    /// A Tiled tileset, as its TMX element.
    std::optional<Node> tileset(const QString &path);

    /// Premultiplied, or null.
    QImage picture(const QString &path);

    const Attachments &attachments() const { return m_attachments; }

    /// Where a path that is written in the file `base` leads, as seen from the level.
    static QString beside(const QString &base, const QString &path);

private:
    QByteArray bytesOf(const QString &path);

    Attachments m_attachments;
    QString m_folder;
    QHash<QString, QImage> m_pictures;
    qint64 m_bytesRead = 0, m_bytesParsed = 0, m_pixels = 0;
    int m_filesTried = 0;
};

} // namespace stowpix::level
