#include "base/Files.h"
#include "card/Card.h"
#include "exchange/Desk.h"
#include "exchange/FolderWatcher.h"
#include "support/Test.h"

using namespace stowpix;
using namespace stowpix::test;
using namespace std::chrono_literals;

class WatcherTest : public QObject {
    Q_OBJECT

    void watch(WatchOptions options = {.quietTime = 100ms})
    {
        m_watcher.emplace(builtInKinds(), m_desk->library.folder(), options);
        connect(&*m_watcher, &FolderWatcher::imported, this,
                [this](const std::vector<Outcome> &outcomes) { m_announced += int(outcomes.size()); });
        m_watcher->setFolders({m_desk->inbox + u'/'});
    }

    WatchedFolder folder() const { return m_watcher->folders().at(0); }
    bool isSeen(const QString &path) { return m_desk->library.seenFile(path).value().has_value(); }

    static QByteArray cardOf(int number)
    {
        return makeCard(builtInKinds(), Desk::read(numberedLevel(number), u"card.csv"_s)).value().png;
    }

    std::optional<Desk> m_desk;
    std::optional<FolderWatcher> m_watcher;
    int m_announced = 0;

private slots:
    void init()
    {
        m_desk.emplace();
        m_announced = 0;
    }

    void cleanup() { m_watcher.reset(); }

    void takesOldFilesNewFilesAndNewSubfolders()
    {
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        watch();
        QTRY_COMPARE(m_announced, 1);
        m_desk->put(u"new/deep/b.CSV"_s, numberedLevel(2));
        QTRY_COMPARE(m_announced, 2);
        QCOMPARE(m_desk->names(), u"a b"_s);
        QCOMPARE(folder().state, WatchedFolder::Watched);
    }

    void takesACardAfterALongPauseInWriting()
    {
        const QByteArray card = cardOf(1);
        watch();
        m_desk->put(u"slow.png"_s, card.left(100));
        QTRY_COMPARE(folder().refusals.size(), 1);
        m_desk->put(u"slow.png"_s, card.mid(100), QIODevice::Append);
        QTRY_COMPARE(m_desk->names(), u"card"_s);
        QTRY_COMPARE(folder().refusals.size(), 0);
    }

    void takesAnEmptyFileOnceItIsFilledAndADownloadOnceItIsRenamed()
    {
        watch();
        const QString partial = m_desk->put(u"b.csv.crdownload"_s, numberedLevel(2));
        const QString empty = m_desk->put(u"a.csv"_s, {});
        QTRY_VERIFY(isSeen(empty));
        QCOMPARE(m_desk->names(), QString());
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        QVERIFY(QFile::rename(partial, partial.chopped(11)));
        QTRY_COMPARE(m_desk->names(), u"a b"_s);
    }

    void doesNotTakeAGrowingFileForASmallerLevel()
    {
        watch({});
        QByteArray whole;
        for (int part = 0; part < 4; ++part) {
            whole += numberedLevel(part);
            m_desk->put(u"a.csv"_s, numberedLevel(part), QIODevice::Append);
            QTest::qWait(200);
        }
        QTRY_COMPARE(m_announced, 1);
        QCOMPARE(m_desk->entries().at(0).id, Desk::read(whole).id());
    }

    void waitsForAWriterThatKeepsTheFileOpen()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux is asked whether a file is open");
#endif
        watch();
        QFile file(m_desk->inbox + u"/slow.csv"_s);
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(numberedLevel(1));
        m_desk->put(u"later.csv"_s, numberedLevel(2));
        QTRY_COMPARE(m_desk->names(), u"later"_s);
        file.close();
        QTRY_COMPARE(m_desk->names(), u"later slow"_s);
    }

    void updatesTheEntryOfAFileThatIsSavedAgain()
    {
        const QString path = m_desk->put(u"a.csv"_s, numberedLevel(1));
        watch();
        QTRY_COMPARE(m_announced, 1);
        VERIFY_OK(writeFile(path, numberedLevel(2)));
        QTRY_COMPARE(m_announced, 2);

        const QString moved = m_desk->inbox + u"/b.csv"_s;
        QVERIFY(QFile::rename(path, moved));
        QTRY_VERIFY(isSeen(moved));
        m_watcher.reset();
        m_desk->put(u"b.csv"_s, numberedLevel(3));
        watch();
        QTRY_COMPARE(m_announced, 3);
        QCOMPARE(m_desk->entries().size(), 1);
        QCOMPARE(m_desk->entries()[0].id, Desk::read(numberedLevel(3)).id());
        QCOMPARE(m_desk->library.earlierVersions(m_desk->entries()[0].key).value().size(), 2);
    }

    void leavesTheOriginalWhenACopyIsEdited()
    {
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        const QString copy = m_desk->put(u"b.csv"_s, numberedLevel(1));
        watch();
        QTRY_VERIFY(isSeen(copy));
        VERIFY_OK(writeFile(copy, numberedLevel(2)));
        QTRY_COMPARE(m_desk->names(), u"a b"_s);
    }

    void passesOverExportsDeletedCreationsAndStrays()
    {
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        watch();
        QTRY_COMPARE(m_announced, 1);
        const Edit deletion{.key = m_desk->entries().at(0).key, .isTrashed = true};
        VERIFY_OK(m_desk->library.edit({&deletion, 1}));
        VERIFY_OK(m_desk->library.emptyTrash());

        m_watcher.reset();
        VERIFY_OK(exportInto(m_desk->library, m_desk->inbox, u"mine"_s, u"csv"_s, numberedLevel(2)));
        m_desk->put(u"copy.csv"_s, numberedLevel(1));
        m_desk->put(u"shopping.txt"_s, "Milk and bread.");
        m_desk->put(u"z.csv"_s, numberedLevel(3));
        watch();
        QTRY_COMPARE(m_announced, 2);
        QCOMPARE(m_desk->names(), u"z"_s);
        QCOMPARE(folder().refusals, QStringList());
    }

    void survivesTheFolderBeingDeletedAndMadeAgain()
    {
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        watch();
        QTRY_COMPARE(m_announced, 1);
        QVERIFY(QDir(m_desk->inbox).removeRecursively());
        QTRY_COMPARE(folder().state, WatchedFolder::Missing);
        m_desk->put(u"b.csv"_s, numberedLevel(2));
        QTRY_COMPARE(m_desk->names(), u"a b"_s);
        QTRY_COMPARE(folder().state, WatchedFolder::Watched);
    }

    void importsAgainWhatARestoredBackupLacks()
    {
        const Backup backup = m_desk->library.backUp().value();
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        watch();
        QTRY_COMPARE(m_announced, 1);
        VERIFY_OK(m_desk->library.restore(backup.path));
        m_watcher->rescan();
        QTRY_COMPARE(m_announced, 2);
        QCOMPARE(m_desk->names(), u"a"_s);
    }

    void pollsWhatItCannotWatch()
    {
        watch({.quietTime = 100ms, .mostWatches = 0});
        QTRY_COMPARE(folder().state, WatchedFolder::Polled);
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        QTRY_COMPARE(m_desk->names(), u"a"_s);
    }

    void saysWhenTheLibraryFailsAndTriesAgain()
    {
        const QString blocked = m_desk->put(u"../blocked"_s, "A file where the library's folder should be.");
        m_desk->put(u"a.csv"_s, numberedLevel(1));
        m_watcher.emplace(builtInKinds(), blocked, WatchOptions{.quietTime = 100ms});
        m_watcher->setFolders({m_desk->inbox});
        QTRY_COMPARE(folder().state, WatchedFolder::Failing);
        QVERIFY(QFile::remove(blocked));
        QTRY_COMPARE(folder().state, WatchedFolder::Watched);
        QCOMPARE(Library::open(builtInKinds(), blocked)->counts().value().all, 1);
    }
};

STOWPIX_TEST(WatcherTest)
#include "WatcherTest.moc"
