#include "library/Library.h"

#include "library/Rows.h"
#include "library/Schema.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

#include <algorithm>
#include <set>

namespace stowpix {
namespace {

Status configure(Database &database)
{
    return database.attempt([&] {
        database.run(u"PRAGMA journal_mode = WAL"_s);
        database.run(u"PRAGMA synchronous = FULL"_s);
        database.run(u"PRAGMA journal_size_limit = 16000000"_s);
        database.run(u"PRAGMA cache_size = -12000"_s); // In KB: ids are random, so a batch touches many pages.
    });
}

QByteArray coverOf(Database &database, EntryKey key)
{
    return database.value(u"SELECT bytes FROM entry JOIN file ON hash = cover WHERE key = ?"_s, {key}).toByteArray();
}

/// Applies an edit, and gives the one that undoes it if it changed anything.
std::optional<Edit> applyEdit(Database &database, const Entry &before, const Edit &edit)
{
    Entry after = before;
    after.name = tidyName(edit.name.value_or(before.name));
    after.note = edit.note.value_or(before.note);
    after.tags = rows::tidyTags(edit.tags.value_or(before.tags) + edit.addedTags);
    const QStringList removedTags = rows::tidyTags(edit.removedTags);
    after.tags.removeIf([&](const QString &tag) { return removedTags.contains(tag, Qt::CaseInsensitive); });
    after.isFavourite = edit.isFavourite.value_or(before.isFavourite);
    after.isTrashed = edit.isTrashed.value_or(before.isTrashed);

    const auto earlier = [&](auto Entry::*field) {
        return before.*field == after.*field ? std::nullopt : std::optional(before.*field);
    };
    Edit undo{.key = before.key,
              .name = earlier(&Entry::name),
              .note = earlier(&Entry::note),
              .tags = earlier(&Entry::tags),
              .isFavourite = earlier(&Entry::isFavourite),
              .isTrashed = earlier(&Entry::isTrashed)};
    if (edit.cover) {
        if (const QByteArray cover = coverOf(database, before.key); cover != *edit.cover) {
            undo.cover = cover;
            rows::setCover(database, after, KeptFile(*edit.cover));
        }
    }
    rows::updateEntry(database, before, after);
    return after == before ? std::nullopt : std::optional(undo);
}

} // namespace

Library::Library(const Kinds &kinds, std::unique_ptr<Database> database)
    : m_kinds(&kinds), m_database(std::move(database))
{
}

Library::Library(Library &&) noexcept = default;
Library &Library::operator=(Library &&) noexcept = default;
Library::~Library() = default;

QString Library::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/Stowpix"_s;
}

Result<Library> Library::open(const Kinds &kinds, const QString &folder)
{
    const QDir home(QDir(folder).absolutePath());
    if (!home.mkpath(u"."_s))
        return fail(Error::System, Text::tr("The library %1 cannot be used: %2.")
                                       .arg(QDir::toNativeSeparators(folder), Text::tr("the folder cannot be made")));
    const QString path = home.filePath(rows::libraryFileName);

    // SQLite fails at once, without waiting, when two connections start its log together.
    QLockFile opening(path + u".lock"_s);
    const QFileInfo file(path);
    if (!file.exists() || file.size() <= 4096) // More than one page means that it has been made.
        opening.lock();

    const bool wasThere = QFileInfo::exists(path);
    auto database = std::make_unique<Database>(path, Database::Access::ReadWrite);
    TRY_LET(isMade, hasSchema(*database));
    if (!isMade && wasThere && !backups(folder).empty()) // Something has emptied the file.
        return fail(libraryDamage());
    TRY(configure(*database));
    if (!isMade)
        TRY(createSchema(*database));
    return Library(kinds, std::move(database));
}

QString Library::folder() const
{
    return QFileInfo(m_database->path()).path();
}

Status Library::change(const std::function<void()> &job)
{
    return m_database->write([&] {
        const QVariant earlierChanges = m_database->value(u"SELECT total_changes()"_s);
        job();
        m_database->run(u"UPDATE state SET generation = generation + 1 WHERE total_changes() > ?"_s, {earlierChanges});
    });
}

Result<std::vector<Stored>> Library::add(std::span<const Arrival> arrivals)
{
    std::vector<Stored> outcomes;
    TRY(change([&] {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        for (const Arrival &arrival : arrivals)
            outcomes.push_back(rows::add(*m_database, *m_kinds, arrival, now));
    }));
    return outcomes;
}

Result<std::vector<Edit>> Library::edit(std::span<const Edit> edits)
{
    std::vector<Edit> sorted(edits.begin(), edits.end()), undoing;
    std::ranges::stable_sort(sorted, {}, &Edit::key); // The search index is many times faster with rising keys.
    TRY(change([&] {
        for (const Edit &edit : sorted) {
            const std::optional<Entry> entry = rows::entry(*m_database, *m_kinds, edit.key);
            if (std::optional<Edit> undo = entry ? applyEdit(*m_database, *entry, edit) : std::nullopt)
                undoing.push_back(std::move(*undo));
        }
        if (std::ranges::any_of(undoing, [](const Edit &undo) { return undo.cover.has_value(); }))
            rows::dropUnusedFiles(*m_database);
    }));
    std::ranges::reverse(undoing);
    return undoing;
}

Status Library::erase(std::span<const EntryKey> keys)
{
    Database &database = *m_database;
    return change([&] {
        for (const EntryKey key : std::set(keys.begin(), keys.end())) {
            if (!database.value(u"SELECT trashed FROM entry WHERE key = ?"_s, {key}).toBool())
                continue;
            for (const QString &table : {u"entry"_s, u"version"_s})
                database.run(u"INSERT OR IGNORE INTO erased SELECT id FROM %1 WHERE key = ?"_s.arg(table), {key});
            for (const QString &table : {u"entry"_s, u"version"_s, u"tag"_s})
                database.run(u"DELETE FROM %1 WHERE key = ?"_s.arg(table), {key});
            database.run(u"DELETE FROM search WHERE rowid = ?"_s, {key});
        }
        for (const QString &table : {u"creation"_s, u"attachment"_s})
            database.run(u"DELETE FROM %1 WHERE id IN (SELECT id FROM erased WHERE id NOT IN (SELECT id FROM entry) "
                         "AND id NOT IN (SELECT id FROM version))"_s.arg(table));
        rows::dropUnusedFiles(database);
    });
}

Status Library::emptyTrash()
{
    TRY_LET(keys, find({.inTrash = true}));
    return erase(keys);
}

Status Library::noteFiles(const QHash<QString, FileStamp> &seen, const QStringList &gone)
{
    return m_database->write([&] {
        for (const QString &path : gone)
            m_database->run(u"DELETE FROM seen_file WHERE path = ?"_s, {path});
        for (const auto [path, stamp] : seen.asKeyValueRange())
            m_database->run(u"REPLACE INTO seen_file VALUES(?, ?, ?)"_s, {path, stamp.size, stamp.modified});
    });
}

} // namespace stowpix
