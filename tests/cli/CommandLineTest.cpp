#include "base/Files.h"
#include "model/Json.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace stowpix;
using namespace stowpix::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QByteArray m_grid = "0,1,2\n-1,25,190\n";

    QString file(const QString &name, const QByteArray &bytes) const
    {
        std::ignore = writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

private slots:
    void goesThroughCodeAndCard()
    {
        const QString source = file(u"Büggy Ω.csv"_s, m_grid), card = m_folder.filePath(u"card.png"_s);
        const Run code = runCli({u"code"_s, source, u"--dense"_s});
        QCOMPARE(runCli({u"card"_s, u"-"_s, u"-o"_s, card}, code.output).status, 0);
        const Node info = readJson(runCli({u"info"_s, card, u"--json"_s}).output).value();
        QCOMPARE(info["name"].text, "Büggy Ω");
        QCOMPARE(info["kind"].text, "level");
        QCOMPARE(runCli({u"convert"_s, card, u"-o"_s, m_folder.filePath(u"back.csv"_s)}).status, 0);
        QCOMPARE(contentOf(m_folder.filePath(u"back.csv"_s)), m_grid);
    }

    void choosesTheFormatByOptionOrSuffix()
    {
        const QString source = file(u"grid.csv"_s, m_grid), out = m_folder.filePath(u"out.TMX"_s);
        runCli({u"convert"_s, source, u"-o"_s, out});
        QVERIFY(contentOf(out).contains("<map "));
        runCli({u"convert"_s, source, u"-o"_s, out, u"--to"_s, u"csv"_s});
        QCOMPARE(contentOf(out), m_grid);
        const Run refused = runCli({u"convert"_s, source, u"-o"_s, m_folder.filePath(u"out.rawtech"_s)});
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains(u"tmx (.tmx)") && !QFile::exists(m_folder.filePath(u"out.rawtech"_s)));
    }

    void needsAFolderForMany()
    {
        const QByteArray codes = runCli(QStringList{u"code"_s} + sampleFiles(u"txt"_s)).output;
        const QString out = m_folder.filePath(u"many"_s);
        const Run refused = runCli({u"convert"_s, u"-"_s, u"-o"_s, out}, codes);
        QVERIFY(refused.status == 1 && refused.errors.contains(u"must be a folder") && !QFile::exists(out));
        for (int round = 0; round < 2; ++round)
            QCOMPARE(runCli({u"convert"_s, u"-"_s, u"-o"_s, out + u'/'}, codes).status, 0);
        QCOMPARE(QDir(out).entryList(QDir::Files).size(), 2 * sampleFiles(u"txt"_s).size());
    }

    void replacesItsInputOnlyIfNothingIsLost()
    {
        const QByteArray map = contentOf(samplePath(u"Heron Bay.tmx"_s));
        const QString source = file(u"own.tmx"_s, map), again = m_folder.filePath(u"./own.tmx"_s);
        for (const QStringList &lossy : {QStringList{u"card"_s, u"--picture-only"_s}, {u"convert"_s, u"--to=csv"_s}}) {
            const Run refused = runCli(lossy + QStringList{source, u"-o"_s, again});
            QVERIFY(refused.status == 1 && refused.errors.contains(u"OUT is the input"));
            QCOMPARE(contentOf(source), map);
        }
        for (const QString &command : {u"convert"_s, u"card"_s})
            QCOMPARE(runCli({command, source, u"-o"_s, again}).status, 0);
    }

    void replacesNoPipe()
    {
#ifdef Q_OS_UNIX
        const QString pipe = m_folder.filePath(u"pipe"_s), save = samplePath(u"Lantern Isle.json"_s);
        QCOMPARE(::mkfifo(qPrintable(pipe), 0600), 0);
        const QList<QStringList> calls = {{u"convert"_s, save},
                                          {u"card"_s, save},
                                          {u"world"_s, u"get"_s, save, u"difficulty"_s},
                                          {u"backup"_s, u"--library"_s, m_folder.path()}};
        for (const QStringList &arguments : calls) {
            const Run run = runCli(arguments + QStringList{u"-o"_s, pipe});
            QCOMPARE(run.status, 1);
            QCOMPARE(run.errors, pipe + u": It is not an ordinary file.\n"_s);
            QVERIFY(!QFileInfo(pipe).isFile());
        }
#endif
    }

    void namesFilesThatStayBehindWithEveryCode()
    {
        const QString map = sourcePath(u"tests/level/files/everything.tmx"_s);
        const QString library = u"--library="_s + m_folder.filePath(u"library"_s);
        const QString id = runCli({u"import"_s, map, library}).lines().value(0).section(u'\t', 0, 0);
        const QString notices = runCli({u"code"_s, map}).errors;
        QVERIFY(!notices.isEmpty());
        QCOMPARE(runCli({u"export"_s, id, library}).errors, notices);
    }

    void doesNotReadItsOwnOutput()
    {
        const QString out = m_folder.filePath(u"both"_s);
        VERIFY_OK(writeNewFile(out, u"old"_s, u"csv"_s, m_grid));
        const QStringList inputs(300, file(u"grid.csv"_s, m_grid)); // More than run ahead of the writing.
        QCOMPARE(runCli(QStringList{u"convert"_s, u"-o"_s, out} + inputs + QStringList{out}).lines().size(), 301);
    }

    void goesOnAfterARefusal()
    {
        const Run run = runCli({u"code"_s, file(u"empty.txt"_s, {}), file(u"grid.csv"_s, m_grid)});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains(u"empty.txt: It is empty."));
        QCOMPARE(run.output.count('\n'), 1);
    }

    void tellsAWrongCallFromARefusal()
    {
        const QString source = file(u"grid.csv"_s, m_grid);
        const QList<QStringList> calls = {{},
                                          {u"dance"_s},
                                          {u"code"_s},
                                          {u"code"_s, source, u"--loud"_s},
                                          {u"code"_s, source, u"--from"_s, u"jpeg"_s},
                                          {u"card"_s, source},
                                          {u"convert"_s, source, u"-o"_s, u"-"_s}};
        for (const QStringList &arguments : calls) {
            const Run run = runCli(arguments);
            QVERIFY2(run.status == 2 && run.output.isEmpty() && !run.errors.isEmpty(),
                     qPrintable(arguments.join(u' ')));
        }
        QVERIFY(runCli({u"card"_s, u"--help"_s}).output.contains("--cover"));
    }
};

STOWPIX_TEST(CommandLineTest)
#include "CommandLineTest.moc"
