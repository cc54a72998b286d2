#include "base/Files.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

class LibraryCommandsTest : public QObject {
    Q_OBJECT

    /// The words of `call` are the arguments.
    Run run(const QString &call, const QByteArray &input = {}) const
    {
        return runCli((call + u" --library lib"_s).split(u' '), input, m_home->path());
    }

    QString names(const QString &options = {}) const
    {
        QStringList names;
        for (const QString &line : run(u"list"_s + options).lines())
            names << line.section(u'\t', 2);
        return names.join(u' ');
    }

    std::optional<QTemporaryDir> m_home;
    QString m_id; ///< The first digits of the level "a".

private slots:
    void init()
    {
        m_home.emplace();
        VERIFY_OK(writeNewFile(m_home->filePath(u"in"_s), u"a"_s, u"csv"_s, "1,2,3\n4,5,6\n"));
        VERIFY_OK(writeNewFile(m_home->filePath(u"in"_s), u"b"_s, u"csv"_s, "1,2,3\n4,5,7\n"));
        VERIFY_OK(writeNewFile(m_home->filePath(u"in"_s), u"readme"_s, u"txt"_s, "Two levels."));
        const Run imported = run(u"import in"_s);
        QCOMPARE(imported.status, 0);
        QCOMPARE(imported.lines().size(), 2);
        m_id = imported.lines()[0].left(8);
    }

    void importsWhatItCanAndSaysWhatItCannot()
    {
        const Run again = run(u"import in/readme.txt - --json"_s, "1,2,3\n4,5,6\n");
        QCOMPARE(again.status, 1);
        QVERIFY(again.errors.contains(u"readme.txt: "));
        QVERIFY(again.lines().value(0).contains(u"\"outcome\":\"present\""));
        QCOMPARE(run(u"list --sort size"_s).status, 2);
        QCOMPARE(runCli({u"list"_s, u"--library"_s, u"typo"_s}, {}, m_home->path()).status, 1);
    }

    void editsDeletesAndExports()
    {
        QCOMPARE(run(u"edit %1 --name Höhle --tag dark --favourite"_s.arg(m_id)).status, 0);
        QCOMPARE(names(u" --search hohl --tag dark --favourites --kind level"_s), u"Höhle"_s);
        const QString file = run(u"export %1 -o out"_s.arg(m_id)).lines().value(0);
        QCOMPARE(contentOf(m_home->filePath(file)), "1,2,3\n4,5,6\n");
        const QString card = run(u"export %1 -o out --card"_s.arg(m_id)).lines().value(0);
        const QByteArray code = run(u"export "_s + m_id).lines().value(0).toUtf8();

        QCOMPARE(run(u"delete %1 nothing"_s.arg(m_id)).status, 1);
        QCOMPARE(names(), u"Höhle b"_s);
        run(u"delete "_s + m_id);
        QCOMPARE(names(u" --trash"_s), u"Höhle"_s);
        QVERIFY(run(u"import "_s + card).lines().value(0).contains(u"restored"));
        run(u"delete "_s + m_id);
        run(u"empty-trash"_s);
        QVERIFY(run(u"import -"_s, code).lines().value(0).endsWith(u"added\tHöhle"));
    }

    void recoversFromDamageAndMerges()
    {
        QCOMPARE(run(u"backup --list"_s).lines().size(), 1);
        run(u"import -"_s, "7,7,7\n8,8,8\n");
        QCOMPARE(run(u"backup -o all.stowpix"_s).status, 0);
        VERIFY_OK(writeFile(m_home->filePath(u"lib/library.sqlite"_s), QByteArray(9000, 'x')));
        QVERIFY(run(u"import in"_s).errors.contains(u"damaged"));
        QCOMPARE(run(u"restore"_s).status, 0);
        QCOMPARE(names(), u"a b"_s);
        QCOMPARE(QDir(m_home->filePath(u"lib"_s)).entryList({u"damaged*"_s}).size(), 1);
        QCOMPARE(run(u"merge all.stowpix"_s).lines(), QStringList{u"Added: 1. Already there: 2."_s});
    }
};

STOWPIX_TEST(LibraryCommandsTest)
#include "LibraryCommandsTest.moc"
