#include "library/Schema.h"

#include "library/Database.h"

#include <algorithm>

namespace stowpix {
namespace {

constexpr int schemaVersion = 1;

/// Times are milliseconds since 1970. A creation is content that never changes; an entry shows one in the gallery.
/// A file is known by this very text, so any change to it needs a new version.
constexpr const char *schemaStatements[] = {
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma)
    "CREATE TABLE creation(id TEXT NOT NULL UNIQUE, format TEXT NOT NULL, keywords TEXT NOT NULL, "
    "content BLOB NOT NULL)",
    "CREATE TABLE file(hash BLOB NOT NULL UNIQUE, bytes BLOB NOT NULL)",
    "CREATE TABLE attachment(id TEXT, name TEXT, hash BLOB NOT NULL, PRIMARY KEY(id, name)) WITHOUT ROWID",

    "CREATE TABLE entry(key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, "
    "name TEXT NOT NULL, sorting_name TEXT NOT NULL, other_names TEXT NOT NULL, note TEXT NOT NULL, "
    "favourite INTEGER NOT NULL, trashed INTEGER NOT NULL, added INTEGER NOT NULL, way INTEGER NOT NULL, "
    "place TEXT NOT NULL, author TEXT NOT NULL, revision INTEGER NOT NULL, cover BLOB)",
    // One for each order, holding what the sidebar filters by, so that a list never reads the table.
    "CREATE INDEX entry_by_age ON entry(trashed, added, key, kind, favourite)",
    "CREATE INDEX entry_by_name ON entry(trashed, sorting_name, key, kind, favourite)",
    "CREATE INDEX entry_by_kind ON entry(trashed, kind, sorting_name, key, favourite)",
    "CREATE INDEX entry_by_place ON entry(place)",
    "CREATE TABLE tag(key INTEGER, name TEXT COLLATE NOCASE, PRIMARY KEY(key, name)) WITHOUT ROWID",
    "CREATE INDEX tag_by_name ON tag(name)",
    "CREATE TABLE version(key INTEGER, id TEXT, replaced INTEGER NOT NULL, PRIMARY KEY(key, id)) WITHOUT ROWID",
    "CREATE VIRTUAL TABLE search USING fts5(words, tokenize=ascii, columnsize=0)",

    "CREATE TABLE erased(id TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE seen_file(path TEXT PRIMARY KEY, size INTEGER NOT NULL, modified INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE state(generation INTEGER NOT NULL)",
};

} // namespace

Result<bool> hasSchema(Database &database)
{
    int version = 0;
    std::vector<QString> found;
    TRY(database.read([&] {
        version = database.value(u"PRAGMA user_version"_s).toInt();
        // SQLite and its search index make tables of their own.
        found = database.column<QString>(u"SELECT sql FROM sqlite_master WHERE NOT (sql IS NULL OR "
                                         "(sql LIKE 'CREATE TABLE %' AND (name GLOB 'sqlite_*' OR "
                                         "name GLOB 'search_*')))"_s);
    }));
    if (version > schemaVersion)
        return fail(Error::TooNew, Text::tr("A newer version made this library: update Stowpix to open it."));
    if (version == 0 && found.empty())
        return false;
    const auto isSame = [](const QString &a, const QString &b) { return a == b; };
    if (!std::is_permutation(found.begin(), found.end(), std::begin(schemaStatements), std::end(schemaStatements),
                             isSame))
        return fail(libraryDamage());
    return true;
}

Status createSchema(Database &database)
{
    return database.write([&] {
        for (const char *statement : schemaStatements)
            database.run(QString::fromLatin1(statement));
        database.run(u"INSERT INTO state VALUES(0)"_s);
        database.run(u"PRAGMA user_version = %1"_s.arg(schemaVersion));
    });
}

} // namespace stowpix
