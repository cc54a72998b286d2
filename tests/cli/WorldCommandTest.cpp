#include "base/Files.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

#include <thread>

using namespace stowpix;
using namespace stowpix::test;

class WorldCommandTest : public QObject {
    Q_OBJECT

private slots:
    void getsAndSets()
    {
        const QTemporaryDir home;
        const QString save = home.filePath(u"w.json"_s);
        const QByteArray original = contentOf(sourcePath(u"resources/samples/Lantern Isle.json"_s));
        VERIFY_OK(writeFile(save, original));
        const auto run = [&](const QString &call) { return runCli((u"world "_s + call).split(u' '), {}, home.path()); };
        const auto printed = [&](const QString &call) { return run(call).lines().join(u'|'); };

        QCOMPARE(printed(u"auto w.json name --day 1 --object Cat --value Tom"_s), u"Biscuit"_s);
        QCOMPARE(printed(u"get w.json --day 1 --inventory"_s), u"Lantern|Brass key"_s);
        QCOMPARE(printed(u"get w.json runs --game --value 0"_s), u"0"_s);
        QCOMPARE(run(u"get w.json runs --game"_s).status, 1);
        QCOMPARE(run(u"set w.json difficulty --value Hard"_s).status, 1);
        QCOMPARE(run(u"set w.json speed --value 1,5 --type number"_s).status, 1);
        QCOMPARE(run(u"set w.json name --object Cat --value Tom"_s).status, 2);
        QCOMPARE(run(u"overwrite w.json difficulty --value Hard -o copy.json"_s).status, 0);
        QCOMPARE(contentOf(save), original);
        QCOMPARE(printed(u"get copy.json difficulty"_s), u"Hard"_s);

        QCOMPARE(run(u"set w.json at --day 9 --object Boat --value -1.5,0,2 --type vector"_s).status, 0);
        QCOMPARE(printed(u"get w.json at --day 9 --object Boat --json"_s),
                 u"{\"value\":\"-1.5,0,2\",\"type\":\"vector\"}"_s);
        run(u"overwrite w.json --day 9 --inventory --value Oar --value Net"_s);
        QCOMPARE(printed(u"get w.json --day 9 --inventory"_s), u"Oar|Net"_s);
    }

    void keepsChangesMadeAtOnce()
    {
        const QTemporaryDir home;
        const QString save = home.filePath(u"w.json"_s);
        VERIFY_OK(writeFile(save, contentOf(samplePath(u"Lantern Isle.json"_s))));
        std::vector<std::jthread> scripts;
        for (const QString &key : {u"a"_s, u"b"_s, u"c"_s, u"d"_s, u"e"_s, u"f"_s})
            scripts.emplace_back([&save, key] { runCli({u"world"_s, u"set"_s, save, key, u"--value=kept"_s}); });
        scripts.clear();
        QCOMPARE(contentOf(save).count("\"kept\""), 6);
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{u"w.json"_s});
    }
};

STOWPIX_TEST(WorldCommandTest)
#include "WorldCommandTest.moc"
