#pragma once

#include <QDateTime>
#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace stowpix {

class Kind;

/// Stands for an entry in one library. It outlasts renaming and new versions, and is never given to another.
using EntryKey = qint64;

/// Where a creation came from. All of it is plain text.
struct Origin {
    /// The values are stored.
    enum Way { Unknown, File, Clipboard, Post, OtherLibrary };

    Way way = Unknown;
    QString place;  ///< A file's absolute path, a post's link, or the name of the library file that was merged in.
    QString author; ///< Of a post.

    bool operator==(const Origin &) const = default;
};

/// What the gallery shows of a creation, without its content.
struct Entry {
    EntryKey key = 0;
    QString id;
    const Kind *kind = nullptr; ///< Never null in an entry that a library gave.
    QString name;               ///< May be empty.
    QStringList otherNames;
    QStringList tags;
    QString note;
    bool isFavourite = false;
    bool isTrashed = false;
    bool hasCover = false;
    QDateTime added;
    Origin origin;
    qint64 revision = 0; ///< A random number, drawn again whenever its picture changes: a key for thumbnails.

    /// The name, or a stand-in when it has none.
    QString title() const;

    bool operator==(const Entry &) const = default;
};

/// What an entry held before its file was saved again.
struct EarlierVersion {
    QString id;
    QDateTime replaced;
};

/// Which entries to list. Every condition that is set must hold.
struct Query {
    enum Order { Newest, Oldest, ByName, ByKind };

    const Kind *kind = nullptr;
    bool onlyFavourites = false;
    bool inTrash = false;
    QString tag;
    QString folder; ///< Those that came from a file in this absolute folder, or below it.
    QString search; ///< As typed. Each word must begin a word of the names, note, tags or keywords.
    Order order = Newest;
    int limit = -1; ///< The most keys to give; negative for all.
};

/// The numbers beside the sidebar's rows. Only `trash` counts what is in the trash.
struct Counts {
    int all = 0;
    int favourites = 0;
    int trash = 0;
    QMap<QString, int> kinds; ///< By `Kind::name`.
    QMap<QString, int> tags;

    bool operator==(const Counts &) const = default;
};

/// A change to one entry. Whatever is not set stays as it is.
struct Edit {
    EntryKey key = 0;
    std::optional<QString> name;
    std::optional<QString> note;
    std::optional<QStringList> tags;
    QStringList addedTags;   ///< Applied after `tags`.
    QStringList removedTags; ///< Applied last.
    std::optional<bool> isFavourite;
    std::optional<bool> isTrashed;
    std::optional<QByteArray> cover; ///< A picture file, or empty for none.
};

} // namespace stowpix
