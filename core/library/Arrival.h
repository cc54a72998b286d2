#pragma once

#include "library/Entry.h"
#include "model/Creation.h"

namespace stowpix {

/// A file kept with a creation. Equal files are stored once.
struct KeptFile {
    explicit KeptFile(QByteArray content = {});

    QByteArray bytes;
    QByteArray hash; ///< Empty when the file is.
};

/// A creation made ready for `Library::add`. Making one is the slow part of storing, and any thread may do it.
struct Arrival {
    explicit Arrival(const Creation &creation, Origin from = {});

    /// Roughly the memory that it holds, in bytes.
    qint64 size() const;

    QString id;
    const Kind *kind;
    const Format *format;
    QString name;
    QString keywords;
    QByteArray packedContent;
    KeptFile cover;
    QMap<QString, KeptFile> attachments;
    Origin origin;

    /// False if the player did not ask for it, as in a watched folder: then what they deleted stays deleted.
    bool isAskedFor = true;

    /// The entry of which it is a new version, or zero.
    EntryKey replaces = 0;
};

/// What became of an arrival.
struct Stored {
    enum How {
        Added,
        Updated,      ///< It is its entry's new version.
        AlreadyThere, ///< The entry has still taken a name, a cover or attachments that it lacked.
        Restored,     ///< It was in the trash.
        StaysDeleted, ///< It was not asked for. `key` is zero if it has left the trash too.
    };

    How how = Added;
    EntryKey key = 0;
};

} // namespace stowpix
