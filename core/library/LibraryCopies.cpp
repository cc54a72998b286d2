#include "base/Files.h"
#include "library/Library.h"
#include "library/Rows.h"
#include "library/Schema.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

#include <filesystem>

namespace stowpix {
namespace {

constexpr qint64 secondsBetweenBackups = 6 * 60 * 60;
constexpr size_t latestBackupsKept = 5; // Besides these, one from each of a few earlier weeks.
constexpr int weeklyBackupsKept = 4;
constexpr size_t entriesMergedAtOnce = 200;

const QString timeInFileNames = u"yyyy-MM-dd'T'HHmmss.zzz'Z'"_s;
const QString backupSuffix = u".stowpix"_s;

QDir backupFolder(const QString &libraryFolder)
{
    return {QDir(libraryFolder).absoluteFilePath(u"backups"_s)};
}

Status verifyDatabase(Database &database)
{
    QVariant verdict;
    TRY(database.attempt([&] { verdict = database.value(u"PRAGMA integrity_check(1)"_s); }));
    if (verdict != u"ok"_s)
        return fail(libraryDamage());
    return {};
}

/// Only a file with exactly our tables is taken, so it brings no view or trigger of its own.
Result<std::unique_ptr<Database>> openCopy(const QString &path)
{
    const QFileInfo file(path);
    if (file.isFile()) {
        auto database = std::make_unique<Database>(file.absoluteFilePath(), Database::Access::ReadOnly);
        const Result<bool> isLibrary = hasSchema(*database);
        if (isLibrary.value_or(false))
            return database;
        if (!isLibrary && isLibrary.error().cause != Error::Invalid)
            return fail(isLibrary.error());
    }
    return fail(Error::Unrecognised, Text::tr("%1 is not a Stowpix library, or is damaged.").arg(file.fileName()));
}

/// Damage in a copy must not be taken for damage in the library.
Result<std::unique_ptr<Database>> openVerifiedCopy(const QString &path)
{
    TRY_LET(copy, openCopy(path));
    if (!verifyDatabase(*copy))
        return fail(Error::Unrecognised,
                    Text::tr("%1 is not a Stowpix library, or is damaged.").arg(QFileInfo(path).fileName()));
    return std::move(copy);
}

void dropOldBackups(const std::vector<Backup> &backups)
{
    // The first backup of each week stays, so that a mistake noticed late can still be undone.
    const auto weekOf = [&](size_t i) { return backups[i].made.date().toJulianDay() / 7; };
    int weeks = 0;
    for (size_t i = latestBackupsKept; i < backups.size(); ++i) {
        const bool opensWeek = i + 1 == backups.size() || weekOf(i + 1) != weekOf(i);
        if (!opensWeek || ++weeks > weeklyBackupsKept)
            QFile::remove(backups[i].path);
    }
}

Result<Backup> writeBackup(Library &library)
{
    TRY(library.verify());
    TRY_LET(counts, library.counts());
    const QDir folder = backupFolder(library.folder());
    folder.mkpath(u"."_s);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    for (const QFileInfo &draft : folder.entryInfoList({u".*.part"_s}, QDir::Files | QDir::Hidden)) {
        if (draft.lastModified().secsTo(now) > secondsBetweenBackups) // Left by a program that was killed.
            QFile::remove(draft.filePath());
    }
    const QString path = folder.filePath(now.toString(timeInFileNames) + backupSuffix);
    TRY(library.exportTo(path));
    return Backup{path, now, counts.all};
}

Entry withLabelsOf(Entry entry, const Entry &other)
{
    for (const QString &name : other.otherNames)
        rows::rememberName(entry, tidyName(name));
    entry.tags = rows::tidyTags(entry.tags + other.tags);
    entry.isFavourite |= other.isFavourite;
    if (other.note.contains(entry.note))
        entry.note = other.note;
    else if (!entry.note.contains(other.note))
        entry.note += u"\n\n"_s + other.note;
    return entry;
}

} // namespace

Status Library::verify()
{
    return verifyDatabase(*m_database);
}

Result<Backup> Library::backUp()
{
    TRY_LET(backup, writeBackup(*this));
    dropOldBackups(backups(folder()));
    return backup;
}

Status Library::backUpIfDue()
{
    qint64 savedGeneration = 0;
    if (const std::vector<Backup> all = backups(folder()); !all.empty()) {
        if (std::abs(all.front().made.secsTo(QDateTime::currentDateTimeUtc())) < secondsBetweenBackups)
            return {};
        TRY_LET(latest, openCopy(all.front().path));
        savedGeneration = Library(*m_kinds, std::move(latest)).generation().value_or(0);
    }
    TRY_LET(current, generation());
    if (current != savedGeneration && current != 0)
        TRY(backUp());
    return {};
}

std::vector<Backup> Library::backups(const QString &folder)
{
    std::vector<Backup> found;
    const QStringList pattern{u'*' + backupSuffix};
    for (const QFileInfo &file :
         backupFolder(folder).entryInfoList(pattern, QDir::Files, QDir::Name | QDir::Reversed)) {
        Backup backup{file.filePath(), QDateTime::fromString(file.completeBaseName(), timeInFileNames)};
        backup.made.setTimeSpec(Qt::UTC);
        if (!backup.made.isValid())
            continue;
        const auto copy = openCopy(backup.path);
        const auto count = [&] {
            backup.creations = (*copy)->value(u"SELECT count(*) FROM entry WHERE trashed = 0"_s).toInt();
        };
        if (copy && (*copy)->attempt(count))
            found.push_back(backup);
    }
    return found;
}

Status Library::restore(const QString &backupPath)
{
    TRY(openVerifiedCopy(backupPath));
    TRY_LET(current, generation());
    if (current != 0)
        TRY(writeBackup(*this)); // None is dropped now: the oldest may be the one wanted.

    Database &database = *m_database;
    TRY(database.attempt([&] { database.run(u"ATTACH ? AS backup"_s, {QFileInfo(backupPath).absoluteFilePath()}); }));
    Status restored = change([&] {
        // `seen_file` is restored too, so that what has since come from watched folders comes again.
        for (const char *table : {"creation", "file", "attachment", "entry", "tag", "version", "erased", "seen_file"}) {
            database.run(u"DELETE FROM main.%1"_s.arg(QLatin1String(table)));
            database.run(u"INSERT INTO main.%1 SELECT * FROM backup.%1"_s.arg(QLatin1String(table)));
        }
        database.run(u"DELETE FROM main.search"_s);
        database.run(u"INSERT INTO main.search(rowid, words) SELECT rowid, words FROM backup.search"_s);
    });
    TRY(database.attempt([&] { database.run(u"DETACH backup"_s); }));
    return restored;
}

Result<QString> Library::setAside(const QString &folder)
{
    QDir home(folder);
    const QString aside =
        home.absoluteFilePath(u"damaged "_s + QDateTime::currentDateTimeUtc().toString(timeInFileNames));
    if (!home.mkdir(aside))
        return cannotWrite(aside, Text::tr("the folder cannot be made"));
    for (const QString &ending : {u"-shm"_s, u"-wal"_s, QString()}) { // A log left behind would spoil the next library.
        QFile file(home.filePath(rows::libraryFileName + ending));
        if (file.exists() && !file.rename(QDir(aside).filePath(rows::libraryFileName + ending)))
            return cannotWrite(aside, file.errorString());
    }
    return aside;
}

Status Library::exportTo(const QString &path)
{
    const QFileInfo target(path);
    if (target.exists() && target.canonicalFilePath().startsWith(QFileInfo(m_database->path()).canonicalFilePath()))
        return cannotWrite(path, Text::tr("it is the library itself"));

    const QString draft = target.absoluteDir().filePath(u'.' + QUuid::createUuid().toString(QUuid::Id128) + u".part"_s);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });
    // SQLite would blame the library for whatever goes wrong with the copy.
    if (QFile empty(draft); !empty.open(QIODevice::WriteOnly))
        return cannotWrite(path, empty.errorString());
    const Status copied = m_database->attempt([&] { m_database->run(u"VACUUM INTO ?"_s, {draft}); });
    if (!copied && copied.error().cause == Error::System)
        return cannotWrite(path, Text::tr("the disk is full or has failed"));
    TRY(copied);
    std::error_code error;
    std::filesystem::rename(draft.toStdU16String(), path.toStdU16String(), error);
    if (error)
        return cannotWrite(path, QString::fromLocal8Bit(error.message()));
    return {};
}

Result<Merged> Library::merge(const QString &path, const std::function<bool(qint64, qint64)> &goesOn)
{
    TRY_LET(copy, openVerifiedCopy(path));
    Library other(*m_kinds, std::move(copy));
    TRY_LET(keys, other.find({.order = Query::Oldest}));
    Merged merged;
    for (size_t done = 0; done < keys.size(); done += entriesMergedAtOnce) {
        if (goesOn && !goesOn(qint64(done), qint64(keys.size()))) {
            merged.ending = fail(Error::Cancelled, Text::tr("The import was cancelled."));
            break;
        }
        const auto some = std::span(keys).subspan(done, std::min(entriesMergedAtOnce, keys.size() - done));
        TRY_LET(entries, other.entries(some));
        for (size_t unknown = entries.size(); unknown < some.size(); ++unknown)
            merged.refusals << Text::tr("A newer version made this: update Stowpix to open it.");
        TRY(mergeEntries(other, entries, merged));
    }
    return merged;
}

Status Library::mergeEntries(Library &other, std::span<const Entry> entries, Merged &merged)
{
    const Origin elsewhere{Origin::OtherLibrary, QFileInfo(other.m_database->path()).fileName()};
    const auto arrive = [&](const Entry &entry, const QString &id) -> std::optional<Arrival> {
        const Result<Creation> creation = other.load(id);
        if (creation) // A path on another machine means nothing here.
            return Arrival(*creation, entry.origin.way == Origin::Post ? entry.origin : elsewhere);
        merged.refusals << u"%1: %2"_s.arg(tidyName(entry.title()), creation.error().message);
        return {};
    };

    Database &database = *m_database;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    return change([&] {
        for (const Entry &entry : entries) {
            const std::optional<Arrival> arrival = arrive(entry, entry.id);
            if (!arrival)
                continue;
            const Stored stored = rows::add(database, *m_kinds, *arrival, std::min(entry.added, now));
            ++(stored.how == Stored::AlreadyThere ? merged.alreadyThere : merged.added);
            if (const std::optional<Entry> ours = rows::entry(database, *m_kinds, stored.key))
                rows::updateEntry(database, *ours, withLabelsOf(*ours, entry));

            for (const auto &version : other.earlierVersions(entry.key).value_or(std::vector<EarlierVersion>())) {
                if (const std::optional<Arrival> earlier = arrive(entry, version.id)) {
                    rows::storeCreation(database, *earlier);
                    database.run(u"INSERT OR IGNORE INTO version VALUES(?, ?, ?)"_s,
                                 {stored.key, version.id, version.replaced.toMSecsSinceEpoch()});
                }
            }
        }
    });
}

} // namespace stowpix
