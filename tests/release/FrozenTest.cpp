#include "base/Files.h"
#include "card/Card.h"
#include "exchange/Reader.h"
#include "exchange/Writer.h"
#include "kinds/BuiltInKinds.h"
#include "library/Library.h"
#include "model/Input.h"
#include "support/Test.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

/// What version 1 wrote must open for ever. Nothing in version-1/ is ever changed: mend the program instead.
class FrozenTest : public QObject {
    Q_OBJECT

    static QString frozen(const QString &name) { return sourcePath(u"tests/release/version-1/"_s + name); }

    /// Each has a creation's id, format, name, plain code and dense code.
    static QList<QStringList> codeRows()
    {
        QList<QStringList> rows;
        for (const QString &line :
             QString::fromUtf8(contentOf(frozen(u"codes.tsv"_s))).split(u'\n', Qt::SkipEmptyParts))
            rows << line.split(u'\t');
        return rows;
    }

    /// An id is a hash of the whole content.
    static QString summary(const Finding &finding)
    {
        return finding ? QStringList{finding->id(), finding->format->name(), finding->name}.join(u'\t')
                       : finding.error().message;
    }

    static QString expected(const QString &name)
    {
        for (const QStringList &row : codeRows()) {
            if (row[2] == name)
                return row.first(3).join(u'\t');
        }
        return u"no such sample"_s;
    }

private slots:
    void codesOpen()
    {
        QSet<const Format *> formats;
        for (const QStringList &row : codeRows()) {
            for (const QString &code : {row.at(3), row.at(4)}) {
                const Finding finding = readBytes(builtInKinds(), code.toUtf8(), {}).at(0);
                QCOMPARE(summary(finding), row.first(3).join(u'\t'));
                VERIFY_OK(writeAs(*finding, *finding->format));
                formats << finding->format;
            }
        }
        QCOMPARE(formats.size(), 14);
    }

    void cardsOpen_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"Ember", "Dune Hopper", "Heron Bay", "Poolside Cottage", "Lantern Isle"})
            QTest::newRow(name) << QString::fromLatin1(name);
    }

    void cardsOpen()
    {
        QFETCH(QString, name);
        Input whole(contentOf(frozen(name + u".png"_s)), {});
        QCOMPARE(summary(readExactLayer(builtInKinds(), whole, Covers::Skip)), expected(name));
        QCOMPARE(summary(readPath(builtInKinds(), frozen(name + u".jpg"_s)).at(0)), expected(name));
    }

    void aVehiclesCardIsASnapshot()
    {
        const Finding vehicle =
            readPath(builtInKinds(), frozen(u"Dune Hopper.png"_s), {builtInKinds().format(u"snapshot"_s)}).at(0);
        QCOMPARE(summary(vehicle).section(u'\t', 1), u"snapshot\tDune Hopper"_s);
    }

    void theLibraryOpensAndMerges()
    {
        const QTemporaryDir opened, merged;
        VERIFY_OK(writeFile(opened.filePath(u"library.sqlite"_s), contentOf(frozen(u"library.sqlite"_s))));
        VERIFY_OK(Library::open(builtInKinds(), merged.path())->merge(frozen(u"exported.stowpix"_s)));
        for (const QString &folder : {opened.path(), merged.path()}) {
            Library library = Library::open(builtInKinds(), folder).value();
            const std::vector<Entry> entries = library.entries(library.find().value()).value();
            QCOMPARE(entries.size(), 11);
            for (const Entry &entry : entries)
                QCOMPARE(summary(library.load(entry.id)), expected(entry.name));
            const Entry ember = library.entries(library.find({.search = u"wings drei"_s}).value()).value().at(0);
            QVERIFY(ember.name == u"Ember" && ember.isFavourite && ember.note == u"Drei Köpfe");
            QCOMPARE(ember.tags, QStringList{u"fiery"_s});
            QCOMPARE(library.counts()->trash, folder == opened.path() ? 1 : 0);
        }
    }

    void theTablesAreUnchangedAndSmall()
    {
        QStringList paths;
        for (QDirIterator files(u":/models"_s, {u"*.bin"_s, u"*.txt"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        paths.sort();
        QByteArray all;
        for (const QString &path : paths)
            all += path.toUtf8() + contentOf(path);
        QVERIFY(all.size() < 2'000'000);
        QCOMPARE(QCryptographicHash::hash(all, QCryptographicHash::Md5).toHex(), "f3ba6ac06c6910db9871db28c944bf3f");
    }
};

STOWPIX_TEST(FrozenTest)
#include "FrozenTest.moc"
