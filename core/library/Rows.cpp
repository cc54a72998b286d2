#include "library/Rows.h"

#include "library/SearchText.h"

#include <QDir>
#include <QRandomGenerator>

#include <algorithm>

namespace stowpix {

QString Entry::title() const
{
    return Creation{.name = name}.title();
}

namespace rows {
namespace {

constexpr qsizetype mostOtherNames = 50;

void storeFile(Database &database, const KeptFile &file)
{
    database.run(u"INSERT OR IGNORE INTO file VALUES(?, ?)"_s, {file.hash, file.bytes});
}

/// What search finds an entry by, apart from its content.
QString labelsOf(const Entry &entry)
{
    return (QStringList{entry.name, entry.note} + entry.otherNames + entry.tags).join(u' ');
}

void indexEntry(Database &database, const Entry &entry, const QString &keywords)
{
    database.run(u"INSERT INTO search(rowid, words) VALUES(?, ?)"_s,
                 {entry.key, QString(searchWords(labelsOf(entry)) + u' ' + keywords)});
}

std::optional<Entry> entryWithId(Database &database, const Kinds &kinds, const QString &id)
{
    const QVariant key = database.value(u"SELECT key FROM entry WHERE id = ?"_s, {id});
    return key.isValid() ? entry(database, kinds, key.toLongLong()) : std::nullopt;
}

Stored addAgain(Database &database, const Entry &before, const Arrival &arrival)
{
    if (before.isTrashed && !arrival.isAskedFor)
        return {Stored::StaysDeleted, before.key};
    Entry after = before;
    after.isTrashed = false;
    rememberName(after, arrival.name);
    if (before.origin.way == Origin::File && arrival.origin.way == Origin::File &&
        !QFileInfo::exists(before.origin.place)) // The entry follows a file that has been moved.
        after.origin = arrival.origin;
    if (storeCreation(database, arrival))
        redraw(after);
    if (!before.hasCover && !arrival.cover.bytes.isEmpty())
        setCover(database, after, arrival.cover);
    updateEntry(database, before, after);
    return {before.isTrashed ? Stored::Restored : Stored::AlreadyThere, before.key};
}

Stored addVersion(Database &database, const Entry &before, const Arrival &arrival, const QDateTime &now)
{
    database.run(u"REPLACE INTO version VALUES(?, ?, ?)"_s, {before.key, before.id, now.toMSecsSinceEpoch()});
    database.run(u"DELETE FROM version WHERE key = ? AND id = ?"_s, {before.key, arrival.id});
    Entry after = before;
    after.id = arrival.id;
    rememberName(after, arrival.name);
    redraw(after);
    updateEntry(database, before, after);
    return {Stored::Updated, before.key};
}

} // namespace

std::vector<Entry> entriesWhere(Database &database, const Kinds &kinds, const QString &condition,
                                const QVariantList &arguments)
{
    static const QString select =
        u"SELECT key, id, kind, name, other_names, (SELECT group_concat(name, char(10)) FROM tag WHERE key = "
        u"entry.key),"
        " note, favourite, trashed, cover NOT NULL, added, way, place, author, revision FROM entry WHERE "_s;
    std::vector<Entry> entries;
    database.each(select + condition, arguments, [&](const QSqlQuery &row) {
        const auto text = [&](int column) { return row.value(column).toString(); };
        const auto number = [&](int column) { return row.value(column).toLongLong(); };
        const Kind *kind = kinds.named(text(2));
        if (!kind)
            return;
        const auto way = Origin::Way(std::clamp<qint64>(number(11), Origin::Unknown, Origin::OtherLibrary));
        entries.push_back({.key = number(0),
                           .id = text(1),
                           .kind = kind,
                           .name = text(3),
                           .otherNames = text(4).split(u'\n', Qt::SkipEmptyParts),
                           .tags = tidyTags(text(5).split(u'\n', Qt::SkipEmptyParts)),
                           .note = text(6),
                           .isFavourite = number(7) != 0,
                           .isTrashed = number(8) != 0,
                           .hasCover = number(9) != 0,
                           .added = QDateTime::fromMSecsSinceEpoch(number(10), Qt::UTC),
                           .origin = {way, text(12), text(13)},
                           .revision = number(14)});
    });
    return entries;
}

std::optional<Entry> entry(Database &database, const Kinds &kinds, EntryKey key)
{
    std::vector<Entry> found = entriesWhere(database, kinds, u"key = ?"_s, {key});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

QVariantList pathsBelow(const QString &folder)
{
    QString stem = QDir::cleanPath(folder);
    if (stem.endsWith(u'/'))
        stem.chop(1);
    return {QString(stem + u'/'), QString(stem + QChar(u'/' + 1))};
}

bool storeCreation(Database &database, const Arrival &arrival)
{
    database.run(u"INSERT OR IGNORE INTO creation VALUES(?, ?, ?, ?)"_s,
                 {arrival.id, arrival.format->name(), arrival.keywords, arrival.packedContent});
    bool hasChanged = false;
    for (const auto [name, file] : arrival.attachments.asKeyValueRange()) {
        if (database.value(u"SELECT hash FROM attachment WHERE id = ? AND name = ?"_s, {arrival.id, name}) == file.hash)
            continue;
        storeFile(database, file);
        database.run(u"REPLACE INTO attachment VALUES(?, ?, ?)"_s, {arrival.id, name, file.hash});
        hasChanged = true;
    }
    return hasChanged;
}

Entry insertEntry(Database &database, const Arrival &arrival, const QDateTime &added)
{
    Entry entry{.name = arrival.name};
    redraw(entry);
    database.run(u"INSERT INTO entry VALUES(NULL, ?, ?, ?, ?, '', '', 0, 0, ?, ?, ?, ?, ?, NULL)"_s,
                 {arrival.id, arrival.kind->name(), entry.name, sortingName(entry.name), added.toMSecsSinceEpoch(),
                  int(arrival.origin.way), arrival.origin.place, arrival.origin.author, entry.revision});
    entry.key = database.value(u"SELECT last_insert_rowid()"_s).toLongLong();
    indexEntry(database, entry, arrival.keywords);
    if (!arrival.cover.bytes.isEmpty())
        setCover(database, entry, arrival.cover);
    return entry;
}

void updateEntry(Database &database, const Entry &before, const Entry &after)
{
    if (after == before)
        return;
    database.run(u"UPDATE entry SET id = ?, name = ?, sorting_name = ?, other_names = ?, note = ?, favourite = ?, "
                 "trashed = ?, revision = ?, place = ? WHERE key = ?"_s,
                 {after.id, after.name, sortingName(after.name), after.otherNames.join(u'\n'), after.note,
                  after.isFavourite, after.isTrashed, after.revision, after.origin.place, after.key});
    if (after.tags != before.tags) {
        database.run(u"DELETE FROM tag WHERE key = ?"_s, {after.key});
        for (const QString &tag : after.tags)
            database.run(u"INSERT INTO tag VALUES(?, ?)"_s, {after.key, tag});
    }
    if (after.id != before.id || labelsOf(after) != labelsOf(before)) {
        database.run(u"DELETE FROM search WHERE rowid = ?"_s, {after.key});
        indexEntry(database, after,
                   database.value(u"SELECT keywords FROM creation WHERE id = ?"_s, {after.id}).toString());
    }
}

void setCover(Database &database, Entry &entry, const KeptFile &cover)
{
    entry.hasCover = !cover.bytes.isEmpty();
    if (entry.hasCover)
        storeFile(database, cover);
    database.run(u"UPDATE entry SET cover = ? WHERE key = ?"_s, {entry.hasCover ? cover.hash : QVariant(), entry.key});
    redraw(entry);
}

void redraw(Entry &entry)
{
    entry.revision = qint64(QRandomGenerator::global()->generate64() >> 1);
}

void rememberName(Entry &entry, const QString &name)
{
    if (entry.name.isEmpty())
        entry.name = name;
    else if (!name.isEmpty() && name != entry.name && !entry.otherNames.contains(name) &&
             entry.otherNames.size() < mostOtherNames)
        entry.otherNames << name;
}

QStringList tidyTags(QStringList tags)
{
    for (QString &tag : tags)
        tag = tidyName(tag);
    tags.removeAll(QString());
    const auto order = [](const QString &a, const QString &b) { return a.compare(b, Qt::CaseInsensitive); };
    std::stable_sort(tags.begin(), tags.end(), [&](const QString &a, const QString &b) { return order(a, b) < 0; });
    const auto end =
        std::unique(tags.begin(), tags.end(), [&](const QString &a, const QString &b) { return order(a, b) == 0; });
    tags.resize(end - tags.begin());
    return tags;
}

Stored add(Database &database, const Kinds &kinds, const Arrival &arrival, const QDateTime &added)
{
    if (const std::optional<Entry> known = entryWithId(database, kinds, arrival.id))
        return addAgain(database, *known, arrival);
    const std::optional<Entry> replaced = arrival.replaces ? entry(database, kinds, arrival.replaces) : std::nullopt;
    if (!replaced && !arrival.isAskedFor &&
        database.value(u"SELECT 1 FROM erased WHERE id = ?"_s, {arrival.id}).isValid())
        return {Stored::StaysDeleted};
    storeCreation(database, arrival);
    if (replaced && replaced->kind == arrival.kind)
        return addVersion(database, *replaced, arrival, added);
    return {Stored::Added, insertEntry(database, arrival, added).key};
}

void dropUnusedFiles(Database &database)
{
    database.run(u"DELETE FROM file WHERE hash NOT IN "
                 "(SELECT hash FROM attachment UNION SELECT cover FROM entry WHERE cover NOT NULL)"_s);
}

} // namespace rows
} // namespace stowpix
