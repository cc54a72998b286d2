#pragma once

#include "exchange/Reader.h"
#include "kinds/BuiltInKinds.h"
#include "library/Library.h"

#include <QDir>
#include <QTemporaryDir>

namespace stowpix::test {

/// A CSV level that differs for each number.
inline QByteArray numberedLevel(int number)
{
    return "1,2,3,4\n4,3,2," + QByteArray::number(number) + "\n1,1,1,1\n";
}

/// A new library, and an empty folder beside it.
struct Desk {
    Desk() { QDir().mkpath(inbox); }

    /// Writes in place, as many programs do, and gives the path.
    QString put(const QString &name, const QByteArray &bytes, QIODevice::OpenMode mode = QIODevice::WriteOnly) const
    {
        QFile file(QDir(inbox).filePath(name));
        if (!QFileInfo(file).dir().mkpath(u"."_s) || !file.open(mode) || file.write(bytes) != bytes.size())
            qFatal("%s", qPrintable(file.errorString()));
        return file.fileName();
    }

    std::vector<Entry> entries() { return library.entries(library.find({.order = Query::ByName}).value()).value(); }

    /// In order, with a space between them.
    QString names()
    {
        QStringList names;
        for (const Entry &entry : entries())
            names << entry.name;
        return names.join(u' ');
    }

    static Creation read(const QByteArray &bytes, const QString &fileName = u"a.csv"_s)
    {
        return readBytes(builtInKinds(), bytes, fileName).front().value();
    }

    QTemporaryDir home;
    QString inbox = home.filePath(u"inbox"_s);
    Library library = Library::open(builtInKinds(), home.filePath(u"library"_s)).value();
};

} // namespace stowpix::test
