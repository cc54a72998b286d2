#pragma once

#include "library/Arrival.h"
#include "model/Kinds.h"

#include <QHash>

#include <functional>
#include <span>

namespace stowpix {

class Database;

/// A copy of a library at one moment, kept in its folder.
struct Backup {
    QString path;
    QDateTime made;
    int creations = 0; ///< Outside the trash.
};

/// What merging another library did.
struct Merged {
    int added = 0;
    int alreadyThere = 0;
    QStringList refusals; ///< A sentence for each creation that was left out.
    Status ending;        ///< Why it did not reach the end. What was added by then stays.
};

/// Enough of a file to tell that it has changed.
struct FileStamp {
    qint64 size = 0;
    qint64 modified = 0; ///< Milliseconds since 1970.

    bool operator==(const FileStamp &) const = default;
};

/// The player's creations, in an SQLite file in a folder of its own.
///
/// An object is one connection, used only on the thread that opened it; any number of threads and programs may each
/// have theirs. Readers never wait, and writers take turns. A change is on the disk when its call succeeds, and
/// nothing of it is when it fails. An `Invalid` error from `open` or `verify` means damage: see `setAside`.
class Library {
public:
    /// In the platform's data folder.
    static QString defaultFolder();

    /// Makes the folder and an empty library if there is none. A newer library is a `TooNew` error.
    /// `kinds` must outlive the result.
    static Result<Library> open(const Kinds &kinds, const QString &folder);

    Library(Library &&) noexcept;
    Library &operator=(Library &&) noexcept;
    ~Library();

    const Kinds &kinds() const { return *m_kinds; }
    QString folder() const;

    // Reading

    /// Grows whenever anyone, in any program, changes an entry. Cheap enough to poll.
    Result<qint64> generation();

    /// With a limit and no search, tag or folder, this costs the same however large the library is.
    Result<std::vector<EntryKey>> find(const Query &query = {});

    /// In the order given, without those that no longer exist.
    Result<std::vector<Entry>> entries(std::span<const EntryKey> keys);

    /// The entries, in the trash or not, whose id begins with these digits.
    Result<std::vector<Entry>> entriesWithId(const QString &beginning);

    /// The entries, in the trash or not, that came from this absolute path.
    Result<std::vector<Entry>> entriesFromFile(const QString &path);

    Result<Counts> counts();

    /// Latest first. Load one by its id; adding that gives it an entry of its own.
    Result<std::vector<EarlierVersion>> earlierVersions(EntryKey key);

    /// An entry's creation or an earlier version, with the entry's name and cover, and its attachments.
    Result<Creation> load(const QString &id);

    // Changing

    /// An outcome for each arrival, in order.
    Result<std::vector<Stored>> add(std::span<const Arrival> arrivals);

    /// Gives the edits that undo these; applying those gives the ones that redo them.
    /// An edit that changes nothing, or whose entry has gone, has no counterpart.
    Result<std::vector<Edit>> edit(std::span<const Edit> edits);

    /// Deletes for good those of these entries that are in the trash, with their earlier versions.
    Status erase(std::span<const EntryKey> keys);
    Status emptyTrash();

    // What the folder watcher has dealt with, by absolute path

    Result<QHash<QString, FileStamp>> seenFiles(const QString &folder);
    Result<std::optional<FileStamp>> seenFile(const QString &path);
    Status noteFiles(const QHash<QString, FileStamp> &seen, const QStringList &gone = {});

    // Backups and copies. These read the whole library, so keep them off the window's thread.

    /// Looks for damage in every page.
    Status verify();

    /// Verifies and copies the library, and drops the oldest backups.
    Result<Backup> backUp();

    /// The same, if the library has changed since the latest backup and that is some hours old. Call it at the start
    /// and now and then.
    Status backUpIfDue();

    /// Latest first. Needs no open library, and leaves out what cannot be read.
    static std::vector<Backup> backups(const QString &folder);

    /// Backs up the library, then makes it what the backup holds. Other connections may stay open.
    Status restore(const QString &backupPath);

    /// Moves a damaged library into a new subfolder, whose path it gives. Close every connection first.
    /// `open` then starts an empty library, into which a backup can be restored.
    static Result<QString> setAside(const QString &folder);

    /// Writes or replaces one file that holds everything, for `merge`.
    Status exportTo(const QString &path);

    /// Adds what an exported library or a backup holds outside its trash, with tags, notes, favourites and earlier
    /// versions. The file may come from anywhere. `goesOn` hears of the progress, and false ends the merge there.
    Result<Merged> merge(const QString &path, const std::function<bool(qint64 done, qint64 total)> &goesOn = {});

private:
    Library(const Kinds &kinds, std::unique_ptr<Database> database);

    /// A write that advances the generation if it alters anything.
    Status change(const std::function<void()> &job);

    Result<std::vector<Entry>> entriesWhere(const QString &condition, const QVariantList &arguments);
    Status mergeEntries(Library &other, std::span<const Entry> entries, Merged &merged);

    const Kinds *m_kinds;
    std::unique_ptr<Database> m_database;
};

} // namespace stowpix
