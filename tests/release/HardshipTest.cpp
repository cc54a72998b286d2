#include "base/Files.h"
#include "exchange/Desk.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

using namespace stowpix;
using namespace stowpix::test;

/// The real program is killed in the middle of its work, or runs out of room or of rights.
class HardshipTest : public QObject {
    Q_OBJECT

    static constexpr int levels = 3000;

    std::optional<QTemporaryDir> m_home;
    QTemporaryDir m_levels;

    QString path(const QString &name) const { return m_home->filePath(name); }
    static QStringList arguments(const QString &call) { return (call + u" --library library"_s).split(u' '); }
    Run run(const QString &call) const { return runCli(arguments(call), {}, m_home->path()); }
    QString importAll() const { return u"import "_s + m_levels.path(); }

    void start(QProcess &process, const QString &call) const
    {
        process.setWorkingDirectory(m_home->path());
        process.start(builtProgram(u"stowpix-cli"_s), arguments(call));
    }

    /// Kills it as soon as `isUnderWay`, and gives the lines that it had printed whole.
    QStringList killed(const QString &call, const std::function<bool(QProcess &)> &isUnderWay) const
    {
        QProcess process;
        start(process, call);
        while (!process.waitForFinished(1) && !isUnderWay(process)) {
        }
        process.kill();
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput())
            .section(u'\n', 0, -2)
            .split(u'\n', Qt::SkipEmptyParts);
    }

    Run hampered(const QString &call, const std::function<void()> &hamper) const
    {
        QProcess process;
        process.setChildProcessModifier(hamper);
        start(process, call);
        process.waitForFinished(120'000);
        return {process.exitCode(), process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
    }

    static std::function<void()> withRoomFor(rlim_t bytes)
    {
        return [bytes] {
            const rlimit room{bytes, bytes};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &room);
        };
    }

    /// The ids in the library, which must be sound.
    QStringList ids() const
    {
        Library library = Library::open(builtInKinds(), path(u"library"_s)).value();
        if (const Status sound = library.verify(); !sound)
            return {sound.error().message};
        QStringList ids;
        const std::vector<Entry> entries = library.entries(library.find().value()).value();
        for (const Entry &entry : entries)
            ids << entry.id;
        return ids;
    }

    void verifyStored(const QStringList &lines) const
    {
        const QStringList stored = ids();
        for (const QString &line : lines)
            QVERIFY2(stored.contains(line.section(u'\t', 0, 0)), qPrintable(line));
    }

    QStringList filesIn(const QString &folder, const QString &pattern = u"*"_s) const
    {
        return QDir(path(folder)).entryList({pattern}, QDir::Files | QDir::Hidden);
    }

private slots:
    void initTestCase()
    {
        for (int number = 0; number < levels; ++number) {
            QFile file(m_levels.filePath(u"%1.csv"_s.arg(number)));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(numberedLevel(number)) > 0);
        }
    }

    void init() { m_home.emplace(); }

    void killedWhileImporting()
    {
        const QStringList told = killed(importAll(), [](QProcess &process) { return process.bytesAvailable() > 100; });
        QVERIFY(!told.isEmpty());
        verifyStored(told);
        QCOMPARE(run(importAll()).status, 0);
        QCOMPARE(ids().size(), levels);
    }

    void killedWhileExporting()
    {
        run(u"import "_s + samplePath({}));
        killed(u"export --card -o cards "_s + ids().join(u' '),
               [&](QProcess &) { return filesIn(u"cards"_s).size() > 2; });
        QVERIFY(filesIn(u"cards"_s, u"*.png"_s).size() >= 2);
        for (const QString &card : filesIn(u"cards"_s, u"*.png"_s))
            QVERIFY2(!QImage(path(u"cards/"_s + card)).isNull(), qPrintable(card));
    }

    void killedWhileBackingUp()
    {
        run(importAll());
        killed(u"backup"_s, [&](QProcess &) { return !filesIn(u"library/backups"_s, u"*.part"_s).isEmpty(); });
        QCOMPARE(ids().size(), levels);
        for (const QString &backup : filesIn(u"library/backups"_s, u"*.stowpix"_s)) {
            QCOMPARE(run(u"restore library/backups/"_s + backup).status, 0);
            QCOMPARE(ids().size(), levels);
        }
    }

    void killedWhileRestoring()
    {
        run(importAll());
        const QString backup = Library::backups(path(u"library"_s)).at(0).path;
        run(u"import "_s + samplePath(u"Ember.txt"_s));
        killed(u"restore "_s + backup,
               [&](QProcess &) { return QFileInfo(path(u"library/library.sqlite-wal"_s)).size() > 0; });
        QVERIFY(ids().size() == levels + 1 || ids().size() == levels);
        QCOMPARE(Library::backups(path(u"library"_s)).at(0).creations, levels + 1);
    }

    void outOfRoomForTheLibrary()
    {
        run(u"import "_s + samplePath(u"Ember.txt"_s));
        const Run cramped = hampered(importAll(), withRoomFor(300'000));
        QCOMPARE(cramped.status, 1);
        QVERIFY2(cramped.errors.contains(u"library"), qPrintable(cramped.errors));
        verifyStored(cramped.lines());
        QCOMPARE(ids().size(), cramped.lines().size() + 1);
    }

    void outOfRoomForACardOrABackup()
    {
        run(u"import "_s + samplePath(u"Ember.txt"_s));
        for (const auto &[call, cause] : {std::pair{u"export --card -o out "_s + ids().front(), u"File too large"_s},
                                          {u"backup -o out/all.stowpix"_s, u"the disk is full"_s}}) {
            const Run cramped = hampered(call, withRoomFor(40'000));
            QVERIFY2(cramped.status == 1 && cramped.errors.contains(u"cannot be written: "_s + cause),
                     qPrintable(cramped.errors));
            QCOMPARE(filesIn(u"out"_s), QStringList());
        }
    }

    void withoutTheRightToWrite()
    {
        run(u"import "_s + samplePath(u"Ember.txt"_s));
        const QString id = ids().front();
        QDir().mkpath(path(u"out"_s));
        const auto setRights = [&](QFile::Permissions rights) {
            for (const char *folder : {"out", "library"})
                QFile::setPermissions(path(QLatin1String(folder)), rights | QFile::ReadOwner | QFile::ExeOwner);
        };
        const auto evenForRoot = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
        const auto restore = qScopeGuard([&] { setRights(QFile::WriteOwner); });

        QFile::setPermissions(path(u"out"_s), QFile::ReadOwner | QFile::ExeOwner);
        const Run exported = hampered(u"export --card -o out "_s + id, evenForRoot);
        if (exported.status == 0)
            QSKIP("This account may write anywhere");
        QVERIFY2(exported.errors.contains(u"Ember.png cannot be written: Permission denied"),
                 qPrintable(exported.errors));

        setRights({});
        const Run imported = hampered(importAll(), evenForRoot);
        QVERIFY2(imported.status == 1 && imported.output.isEmpty() && !imported.errors.contains(u"damaged"),
                 qPrintable(imported.errors));
        setRights(QFile::WriteOwner);
        QCOMPARE(ids(), QStringList{id});
    }
};

STOWPIX_TEST(HardshipTest)
#include "HardshipTest.moc"
#endif
