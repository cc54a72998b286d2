#include "base/Files.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_prefix;

    Run run(const QString &call, const QByteArray &input = {}) const
    {
        return runProgram(m_prefix.filePath(u"bin/stowpix-cli"_s), call.split(u' '), input, m_prefix.path());
    }

private slots:
    void initTestCase()
    {
        const Run install = runProgram(QStringLiteral(CMAKE),
                                       {u"--install"_s, QStringLiteral(BUILD_FOLDER), u"--prefix"_s, m_prefix.path()});
        QVERIFY2(install.status == 0, qPrintable(install.errors));
    }

    void theProgramsDoTheMainJob()
    {
        const QByteArray dog = contentOf(samplePath(u"Ember.txt"_s));
        QCOMPARE(run(u"card - -o card.png"_s, run(u"code -"_s, dog).output).status, 0);

        QProcess window;
        window.setWorkingDirectory(m_prefix.path());
        window.start(m_prefix.filePath(u"bin/stowpix"_s), u"--library library --folder cards card.png"_s.split(u' '));
        const auto stop = qScopeGuard([&] {
            window.kill();
            window.waitForFinished();
        });
        QTRY_COMPARE_WITH_TIMEOUT(run(u"list --library library"_s).lines().size(), 1, 60'000);
        const QString id = QString::fromLatin1(run(u"list --library library"_s).output.first(8));
        const QString file = run(u"export %1 -o out --library library"_s.arg(id)).lines().value(0);
        QCOMPARE(contentOf(m_prefix.filePath(file)), dog);
    }

    void theDesktopOpensLinksWithIt()
    {
        const QByteArray entry = contentOf(m_prefix.filePath(u"share/applications/app.stowpix.Stowpix.desktop"_s));
        QVERIFY(entry.contains("\nMimeType=x-scheme-handler/stowpix;\n") && entry.contains("\nExec=stowpix %U\n"));
        QVERIFY(QFileInfo::exists(m_prefix.filePath(u"share/icons/hicolor/scalable/apps/app.stowpix.Stowpix.svg"_s)));
    }

    void theReleaseIsDescribed()
    {
        const QByteArray version = run(u"--version"_s).output.trimmed().split(' ').last();
        QVERIFY(contentOf(m_prefix.filePath(u"share/metainfo/app.stowpix.Stowpix.metainfo.xml"_s))
                    .contains("<release version=\"" + version + '"'));
        QVERIFY(contentOf(m_prefix.filePath(u"share/doc/stowpix/manual/changelog.md"_s)).contains("\n## " + version));
    }

    void theManPageHasEveryCommand()
    {
        const QString page =
            QString::fromUtf8(contentOf(m_prefix.filePath(u"share/man/man1/stowpix-cli.1"_s))).remove(u'\\');
        const QStringList commands = run(u"--help"_s).lines().filter(QRegularExpression(u"^  \\S"_s));
        QVERIFY(commands.size() > 10);
        for (const QString &line : commands) {
            const QString command = line.simplified().section(u' ', 0, 0);
            QVERIFY2(page.contains(QRegularExpression(u"\\n\\.B.* %1\\s"_s.arg(command))), qPrintable(command));
        }
    }
};

STOWPIX_TEST(InstallTest)
#include "InstallTest.moc"
