#pragma once

#include "library/Arrival.h"
#include "library/Database.h"
#include "model/Kinds.h"

/// The steps that the library's operations share. Each runs inside its caller's transaction.
namespace stowpix::rows {

/// The library's file within its folder.
inline const QString libraryFileName = u"library.sqlite"_s;

/// The entries that meet an SQL condition, without those of kinds that this program does not know.
std::vector<Entry> entriesWhere(Database &database, const Kinds &kinds, const QString &condition,
                                const QVariantList &arguments);
std::optional<Entry> entry(Database &database, const Kinds &kinds, EntryKey key);

/// The first and the past-the-last text among paths below a folder.
QVariantList pathsBelow(const QString &folder);

/// Stores the content and attachments. True if its picture may now differ.
bool storeCreation(Database &database, const Arrival &arrival);

/// Makes the entry for an arrival whose creation is stored.
Entry insertEntry(Database &database, const Arrival &arrival, const QDateTime &added);

/// Writes what differs between two states of an entry, and keeps the search index in step.
void updateEntry(Database &database, const Entry &before, const Entry &after);

void setCover(Database &database, Entry &entry, const KeptFile &cover);
void redraw(Entry &entry);
void rememberName(Entry &entry, const QString &name);

/// Tidy, in order, and without empty tags or ones that differ only in case.
QStringList tidyTags(QStringList tags);

Stored add(Database &database, const Kinds &kinds, const Arrival &arrival, const QDateTime &added);

void dropUnusedFiles(Database &database);

} // namespace stowpix::rows
