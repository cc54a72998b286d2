#include "base/Files.h"
#include "library/Shelf.h"

#include <QDir>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace stowpix;
using namespace stowpix::test;

class SafetyTest : public QObject {
    Q_OBJECT

    /// Leaves a closed library with one creation, and a backup of it. Gives the library's file.
    static QString prepare(const QTemporaryDir &folder)
    {
        Library library = must(Library::open(wordKinds(), folder.path()));
        const Arrival arrival(poem(u"a"_s, u"Rex"_s));
        must(library.add({&arrival, 1}));
        must(library.backUp());
        return folder.filePath(u"library.sqlite"_s);
    }

    static QString ageBackup(const Backup &backup, int hours)
    {
        const QString name = backup.made.addSecs(-3600 * hours).toString(u"yyyy-MM-dd'T'HHmmss.zzz'Z.stowpix'"_s);
        const QString path = QFileInfo(backup.path).dir().filePath(name);
        return QFile::rename(backup.path, path) ? path : QString();
    }

private slots:
    void leavesANewerLibraryUntouched()
    {
        const QTemporaryDir folder;
        const QString file = prepare(folder);
        runSql(file, u"PRAGMA user_version = 99"_s);
        const QByteArray before = contentOf(file);
        const Result<Library> library = Library::open(wordKinds(), folder.path());
        VERIFY_REFUSED(library, u"newer version");
        QCOMPARE(library.error().cause, Error::TooNew);
        QCOMPARE(contentOf(file), before);
    }

    void setsADamagedLibraryAside_data()
    {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("zeros");
        QTest::newRow("header") << 0 << 50;
        QTest::newRow("a page") << 4096 * 7 << 4096;
        QTest::newRow("cut short") << 20000 << 0;
        QTest::newRow("emptied") << 0 << 0;
    }

    void setsADamagedLibraryAside()
    {
        QFETCH(int, from);
        QFETCH(int, zeros);
        const QTemporaryDir folder;
        const QString file = prepare(folder);
        const QByteArray damaged =
            zeros ? contentOf(file).replace(from, zeros, QByteArray(zeros, 0)) : contentOf(file).left(from);
        VERIFY_OK(writeFile(file, damaged));
        const Result<Backup> backup = Library::open(wordKinds(), folder.path()).and_then(&Library::backUp);
        VERIFY_REFUSED(backup, u"damaged");
        QCOMPARE(backup.error().cause, Error::Invalid);

        QCOMPARE(contentOf(must(Library::setAside(folder.path())) + u"/library.sqlite"_s), damaged);
        const std::vector<Backup> backups = Library::backups(folder.path());
        QCOMPARE(backups.size(), 1);
        QCOMPARE(backups[0].creations, 1);
        Library library = must(Library::open(wordKinds(), folder.path()));
        VERIFY_OK(library.restore(backups[0].path));
        QCOMPARE(must(library.find({.search = u"rex"_s})).size(), 1);
    }

    void staysWholeWhenWritingFails()
    {
#ifdef Q_OS_UNIX
        Shelf shelf;
        shelf.add(poem(u"a"_s, u"Rex"_s));
        Creation large = poem(u"large"_s);
        large.cover = QByteArray(8 << 20, 'x');
        const std::vector batch{Arrival(poem(u"b"_s)), Arrival(large), Arrival(poem(u"c"_s))};
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{1 << 20, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto relax = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            const auto stored = shelf.library.add(batch);
            QVERIFY(!stored);
            QCOMPARE(stored.error().cause, Error::System);
        }
        QCOMPARE(shelf.names(), QStringList{u"Rex"_s});
        VERIFY_OK(shelf.library.verify());
        VERIFY_OK(shelf.library.add(batch));
        QCOMPARE(shelf.names().size(), 4);
#else
        QSKIP("It needs a limit on file size");
#endif
    }

    void restoresWhileOthersAreConnected()
    {
        Shelf shelf;
        const EntryKey key = shelf.add(poem(u"a"_s, u"Rex"_s));
        shelf.edit({.key = key, .addedTags = {u"cute"_s}});
        const std::vector<Entry> before = shelf.entries();
        const Backup backup = must(shelf.library.backUp());
        shelf.edit({.key = key, .name = u"Max"_s, .tags = QStringList()});
        const EntryKey laterKey = shelf.add(poem(u"b"_s, u"Later"_s));
        const qint64 generation = must(shelf.library.generation());

        VERIFY_OK(must(Library::open(wordKinds(), shelf.folder.path())).restore(backup.path));
        QVERIFY(shelf.entries() == before);
        QVERIFY(must(shelf.library.generation()) > generation);
        QCOMPARE(shelf.names({.search = u"cute"_s}), QStringList{u"Rex"_s});
        QVERIFY(shelf.add(poem(u"c"_s)) > laterKey);

        VERIFY_OK(shelf.library.restore(Library::backups(shelf.folder.path()).at(0).path));
        QCOMPARE(shelf.names(), QStringList({u"Max"_s, u"Later"_s}));
        VERIFY_OK(shelf.library.verify());
    }

    void backsUpOnlyWhenDue()
    {
        Shelf shelf;
        const auto backupsAfterCheck = [&] {
            return shelf.library.backUpIfDue() ? int(Library::backups(shelf.folder.path()).size()) : -1;
        };
        const auto ageLatest = [&] { ageBackup(Library::backups(shelf.folder.path()).at(0), 7); };
        QCOMPARE(backupsAfterCheck(), 0);
        shelf.add(poem(u"a"_s));
        QCOMPARE(backupsAfterCheck(), 1);
        shelf.add(poem(u"b"_s));
        QCOMPARE(backupsAfterCheck(), 1);
        ageLatest();
        QCOMPARE(backupsAfterCheck(), 2);
        ageLatest();
        QCOMPARE(backupsAfterCheck(), 2);
    }

    void keepsTheLatestBackupsAndAFewWeeklyOnes()
    {
        Shelf shelf;
        for (int days = 48; days >= 0; days -= 3)
            ageBackup(must(shelf.library.backUp()), 24 * days);
        const std::vector<Backup> backups = Library::backups(shelf.folder.path());
        QCOMPARE(backups.size(), 9);
        QVERIFY(backups.back().made.daysTo(backups.front().made) >= 30);
    }

    void clearsAwayABackupThatWasNeverFinished()
    {
        Shelf shelf;
        QFile draft(QFileInfo(must(shelf.library.backUp()).path).dir().filePath(u".1234.part"_s));
        QVERIFY(draft.open(QIODevice::WriteOnly));
        QVERIFY(draft.setFileTime(QDateTime::currentDateTimeUtc().addDays(-1), QFile::FileModificationTime));
        draft.close();
        VERIFY_OK(shelf.library.backUp());
        QVERIFY(!draft.exists());
    }

    void movesToAnotherMachine()
    {
        Shelf here, there;
        Creation map = poem(u"first"_s, u"Map"_s);
        map.cover = "photo";
        const EntryKey key = here.add(Arrival(map, {Origin::File, u"C:\\maps\\a.tmx"_s})).key;
        Creation saved = poem(u"second"_s);
        saved.attachments = {{u"tiles.png"_s, "tiles"}};
        Arrival version(saved);
        version.replaces = key;
        here.add(version);
        here.edit({.key = key, .note = u"mine"_s, .addedTags = {u"cave"_s}, .isFavourite = true});
        here.edit({.key = here.add(song(u"both"_s, u"Ours"_s)), .note = u"from here"_s, .addedTags = {u"a"_s}});
        here.edit({.key = here.add(song(u"trashed"_s)), .isTrashed = true});
        const EntryKey shared = there.add(song(u"both"_s, u"Theirs"_s));
        there.edit({.key = shared, .note = u"from there"_s, .addedTags = {u"b"_s}});

        const QString path = here.folder.filePath(u"it's ?all#.stowpix"_s);
        VERIFY_OK(here.library.exportTo(path));
        VERIFY_OK(here.library.exportTo(path));
        VERIFY_REFUSED(here.library.exportTo(here.file()), u"library itself");
        const Merged merged = must(there.library.merge(path));
        QVERIFY(merged.added == 1 && merged.alreadyThere == 1 && merged.refusals.isEmpty());

        const Entry moved = there.entries({.tag = u"cave"_s}).at(0);
        QVERIFY(moved.name == u"Map" && moved.note == u"mine" && moved.isFavourite);
        QCOMPARE(moved.added, here.entry(key).added);
        QCOMPARE(moved.origin.way, Origin::OtherLibrary);
        QCOMPARE(must(there.library.load(moved.id)).cover, "photo");
        QCOMPARE(must(there.library.load(moved.id)).attachments, saved.attachments);
        QCOMPARE(must(there.library.earlierVersions(moved.key)).at(0).id, map.id());
        const Entry both = there.entry(shared);
        QCOMPARE(both.note, u"from there\n\nfrom here"_s);
        QCOMPARE(both.tags, QStringList({u"a"_s, u"b"_s}));
        QCOMPARE(both.otherNames, QStringList{u"Ours"_s});

        const std::vector<Entry> once = there.entries();
        VERIFY_OK(there.library.merge(path));
        QVERIFY(there.entries() == once);
    }

    void checksWhatItMerges()
    {
        Shelf here, there;
        here.add(poem(u"forged"_s, u"Forged"_s));
        here.add(poem(u"swapped"_s, u"Swapped"_s));
        here.add(poem(u"good"_s, u"Good"_s));
        const QString path = here.folder.filePath(u"all.stowpix"_s);
        VERIFY_OK(here.library.exportTo(path));
        runSql(path, u"UPDATE creation SET content = (SELECT content FROM creation WHERE rowid = 3) WHERE rowid = 2"_s);
        QCOMPARE(must(there.library.merge(path)).refusals,
                 QStringList({u"Forged: It is forged."_s, u"Swapped: Its content is damaged."_s}));
        QCOMPARE(there.names(), QStringList{u"Good"_s});

        runSql(path, u"CREATE VIEW search_more AS SELECT 1"_s);
        VERIFY_REFUSED(there.library.merge(path), u"not a Stowpix library");
        VERIFY_OK(writeFile(path, "some text"));
        VERIFY_REFUSED(there.library.merge(path), u"not a Stowpix library");
        VERIFY_REFUSED(there.library.restore(path), u"not a Stowpix library");
        VERIFY_REFUSED(there.library.restore(path + u"x"_s), u"not a Stowpix library");
        QCOMPARE(there.names(), QStringList{u"Good"_s});
    }
};

STOWPIX_TEST(SafetyTest)
#include "SafetyTest.moc"
