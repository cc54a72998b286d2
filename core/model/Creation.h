#pragma once

#include "model/Node.h"

#include <QMap>
#include <QString>

namespace stowpix {

class Format;
class Kind;

/// A dog, vehicle, level or anything else that a player made. Cheap to copy.
struct Creation {
    const Kind *kind = nullptr;
    const Format *format = nullptr; ///< The one it came in, which says how `content` is laid out.
    QString name;
    std::shared_ptr<const Node> content;

    // These stay on this machine: no code or card carries them.
    QByteArray cover;                      ///< The player's own picture, as a picture file, or empty.
    QMap<QString, QByteArray> attachments; ///< What its portrait needs of the files it refers to.

    /// 32 hexadecimal digits that depend on kind and content, but not on the name.
    QString id() const;

    /// The name, or a stand-in when it has none.
    QString title() const;
};

/// The most UTF-16 units in a name.
constexpr int longestName = 500;

/// Any text as a name: one line, no control characters, within `longestName`.
QString tidyName(QString text);

} // namespace stowpix
