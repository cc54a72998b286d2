#include "base/Compression.h"
#include "library/Library.h"
#include "library/Rows.h"
#include "library/SearchText.h"
#include "model/FlatTree.h"

namespace stowpix {
namespace {

QString orderingOf(Query::Order order)
{
    switch (order) {
    case Query::Newest:
        return u"added DESC, entry.key DESC"_s;
    case Query::Oldest:
        return u"added, entry.key"_s;
    case Query::ByName:
        return u"sorting_name, entry.key"_s;
    case Query::ByKind:
        return u"kind, sorting_name, entry.key"_s;
    }
    return {};
}

Result<Creation> withContent(Creation creation, const QByteArray &packedContent, const QString &id)
{
    TRY_LET(flat, expand(packedContent, Packing::Zstd));
    TRY_LET(content, unflatten(flat));
    creation.content = std::make_shared<const Node>(std::move(content));
    TRY(creation.kind->check(creation));
    if (creation.id() != id)
        return fail(Text::tr("Its content is damaged."));
    return creation;
}

} // namespace

Result<qint64> Library::generation()
{
    qint64 generation = 0;
    TRY(m_database->attempt([&] { generation = m_database->value(u"SELECT generation FROM state"_s).toLongLong(); }));
    return generation;
}

Result<std::vector<EntryKey>> Library::find(const Query &query)
{
    QString source = u"entry"_s;
    QStringList conditions;
    QVariantList arguments;
    const auto require = [&](const QString &condition, const QVariantList &values) {
        conditions << condition;
        arguments += values;
    };

    require(u"trashed = ?"_s, {query.inTrash});
    if (query.kind) // The plus keeps SQLite on the index that is already in order.
        require(query.order == Query::ByKind ? u"kind = ?"_s : u"+kind = ?"_s, {query.kind->name()});
    if (query.onlyFavourites)
        require(u"favourite"_s, {});
    if (!query.tag.isEmpty())
        require(u"entry.key IN (SELECT key FROM tag WHERE name = ?)"_s, {query.tag});
    if (!query.folder.isEmpty())
        require(u"entry.key IN (SELECT key FROM entry WHERE place >= ? AND place < ?)"_s,
                rows::pathsBelow(query.folder));
    if (const QString words = searchQuery(query.search); !words.isEmpty()) {
        source = u"search CROSS JOIN entry ON entry.key = search.rowid"_s; // Starts from the matches.
        require(u"search MATCH ?"_s, {words});
    } else if (const QString signs = query.search.trimmed(); !signs.isEmpty()) {
        require(u"instr(name, ?)"_s, {signs});
    }

    const QString sql = u"SELECT entry.key FROM %1 WHERE %2 ORDER BY %3 LIMIT ?"_s.arg(
        source, conditions.join(u" AND "_s), orderingOf(query.order));
    arguments << query.limit;
    std::vector<EntryKey> keys;
    TRY(m_database->attempt([&] { keys = m_database->column<EntryKey>(sql, arguments); }));
    return keys;
}

Result<std::vector<Entry>> Library::entries(std::span<const EntryKey> keys)
{
    std::vector<Entry> entries;
    TRY(m_database->read([&] {
        for (const EntryKey key : keys) {
            if (std::optional<Entry> entry = rows::entry(*m_database, *m_kinds, key))
                entries.push_back(std::move(*entry));
        }
    }));
    return entries;
}

Result<std::vector<Entry>> Library::entriesWhere(const QString &condition, const QVariantList &arguments)
{
    std::vector<Entry> entries;
    TRY(m_database->attempt([&] { entries = rows::entriesWhere(*m_database, *m_kinds, condition, arguments); }));
    return entries;
}

Result<std::vector<Entry>> Library::entriesWithId(const QString &beginning)
{
    const QString first = beginning.toLower();
    return entriesWhere(u"id >= ? AND id < ?"_s, {first, QString(first + u'g')});
}

Result<std::vector<Entry>> Library::entriesFromFile(const QString &path)
{
    return entriesWhere(u"place = ? AND way = ?"_s, {path, int(Origin::File)});
}

Result<Counts> Library::counts()
{
    Counts counts;
    TRY(m_database->read([&] {
        m_database->each(u"SELECT kind, count(*), sum(favourite) FROM entry WHERE trashed = 0 GROUP BY kind"_s, {},
                         [&](const QSqlQuery &row) {
                             counts.all += counts.kinds[row.value(0).toString()] = row.value(1).toInt();
                             counts.favourites += row.value(2).toInt();
                         });
        counts.trash = m_database->value(u"SELECT count(*) FROM entry WHERE trashed = 1"_s).toInt();
        m_database->each(u"SELECT name, count(*) FROM tag WHERE key NOT IN (SELECT key FROM entry WHERE trashed = 1) "
                         "GROUP BY name"_s,
                         {},
                         [&](const QSqlQuery &row) { counts.tags[row.value(0).toString()] = row.value(1).toInt(); });
    }));
    return counts;
}

Result<std::vector<EarlierVersion>> Library::earlierVersions(EntryKey key)
{
    std::vector<EarlierVersion> versions;
    TRY(m_database->attempt([&] {
        m_database->each(u"SELECT id, replaced FROM version WHERE key = ? ORDER BY replaced DESC"_s, {key},
                         [&](const QSqlQuery &row) {
                             versions.push_back({row.value(0).toString(),
                                                 QDateTime::fromMSecsSinceEpoch(row.value(1).toLongLong(), Qt::UTC)});
                         });
    }));
    return versions;
}

Result<Creation> Library::load(const QString &id)
{
    Creation creation;
    std::optional<QByteArray> packedContent;
    TRY(m_database->read([&] {
        m_database->each(u"SELECT format, content, name, bytes FROM creation, entry LEFT JOIN file ON hash = cover "
                         "WHERE creation.id = ? AND key = coalesce((SELECT key FROM entry WHERE id = creation.id), "
                         "(SELECT key FROM version WHERE id = creation.id))"_s,
                         {id}, [&](const QSqlQuery &row) {
                             creation.format = m_kinds->format(row.value(0).toString());
                             packedContent = row.value(1).toByteArray();
                             creation.name = row.value(2).toString();
                             creation.cover = row.value(3).toByteArray();
                         });
        m_database->each(u"SELECT name, bytes FROM attachment JOIN file USING(hash) WHERE id = ?"_s, {id},
                         [&](const QSqlQuery &row) {
                             creation.attachments.insert(row.value(0).toString(), row.value(1).toByteArray());
                         });
    }));
    if (!packedContent)
        return fail(Error::Unrecognised, Text::tr("It is not in the library."));
    if (!creation.format)
        return fail(Error::TooNew, Text::tr("A newer version made this: update Stowpix to open it."));
    creation.kind = m_kinds->owning(creation.format);
    return withContent(std::move(creation), *packedContent, id);
}

Result<QHash<QString, FileStamp>> Library::seenFiles(const QString &folder)
{
    QHash<QString, FileStamp> files;
    TRY(m_database->attempt([&] {
        m_database->each(
            u"SELECT path, size, modified FROM seen_file WHERE path >= ? AND path < ?"_s, rows::pathsBelow(folder),
            [&](const QSqlQuery &row) {
                files.insert(row.value(0).toString(), {row.value(1).toLongLong(), row.value(2).toLongLong()});
            });
    }));
    return files;
}

Result<std::optional<FileStamp>> Library::seenFile(const QString &path)
{
    std::optional<FileStamp> stamp;
    TRY(m_database->attempt([&] {
        m_database->each(u"SELECT size, modified FROM seen_file WHERE path = ?"_s, {path}, [&](const QSqlQuery &row) {
            stamp = FileStamp{row.value(0).toLongLong(), row.value(1).toLongLong()};
        });
    }));
    return stamp;
}

} // namespace stowpix
