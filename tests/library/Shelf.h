#pragma once

#include "library/Library.h"
#include "support/Test.h"

#include <QTemporaryDir>

namespace stowpix::test {

/// Two kinds, "poem" and "song", whose content is one string. They refuse the string "forged".
const Kinds &wordKinds();

Creation poem(const QString &words, const QString &name = {});
Creation song(const QString &words, const QString &name = {});

/// Runs SQL on a library's file as another program would, and gives the first value.
QVariant runSql(const QString &path, const QString &sql);

/// The value of a result. An error stops the test program.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}

/// A new library in a temporary folder.
struct Shelf {
    Stored add(const Arrival &arrival) { return must(library.add({&arrival, 1})).front(); }
    EntryKey add(const Creation &creation) { return add(Arrival(creation)).key; }
    std::vector<Edit> edit(const Edit &edit) { return must(library.edit({&edit, 1})); }
    Entry entry(EntryKey key) { return must(library.entries({&key, 1})).at(0); }
    std::vector<Entry> entries(const Query &query = {.order = Query::Oldest});
    QStringList names(const Query &query = {.order = Query::Oldest});
    QString file() const { return folder.filePath(u"library.sqlite"_s); }

    QTemporaryDir folder;
    Library library = must(Library::open(wordKinds(), folder.path()));
};

} // namespace stowpix::test
