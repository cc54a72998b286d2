#include "exchange/Importer.h"
#include "code/Code.h"
#include "exchange/Desk.h"
#include "support/Test.h"

using namespace stowpix;
using namespace stowpix::test;

class ImporterTest : public QObject {
    Q_OBJECT

    static std::vector<Outcome> run(Desk &desk, std::vector<Source> sources, const ImportOptions &options = {})
    {
        std::vector<Outcome> all;
        const auto report = [&](const std::vector<Outcome> &some, ImportProgress) {
            all.insert(all.end(), some.begin(), some.end());
        };
        return importSources(desk.library, std::move(sources), options, report) ? all : std::vector<Outcome>();
    }

    static std::vector<Outcome> saveAgain(Desk &desk, const QString &name, const QByteArray &bytes)
    {
        Source source = Source::ofPath(desk.put(name, bytes));
        source.isSavedAgain = true;
        return run(desk, {source});
    }

    static QByteArray puzzle(const QByteArray &title, int width)
    {
        const QByteArray wall(width + 5, '#');
        return wall + "\n#@$." + QByteArray(width, ' ') + "#\n" + wall + "\nTitle: " + title + "\n\n";
    }

private slots:
    void givesAnOutcomeForEveryInputInOrder()
    {
        Desk desk;
        desk.put(u"set/a.csv"_s, numberedLevel(1));
        desk.put(u"set/deep/b.csv"_s, numberedLevel(1));
        const QString stray = desk.put(u"set/readme.txt"_s, "Some words.");
        QDir(desk.inbox).mkdir(u"empty"_s);
        const std::vector<Outcome> outcomes =
            run(desk, {Source::ofPath(desk.inbox + u"/set"_s), Source::ofPath(stray), Source::ofPath(stray + u'x'),
                       Source::ofPath(desk.inbox + u"/empty"_s), Source::ofBytes({}),
                       Source::ofBytes(numberedLevel(2), u"c.csv"_s, {Origin::Clipboard}),
                       Source::ofCreation(Desk::read(numberedLevel(3), u"d.csv"_s))});
        QCOMPARE(outcomes.size(), 9);
        QCOMPARE(outcomes[0].stored.value().how, Stored::Added);
        QCOMPARE(outcomes[1].stored.value().how, Stored::AlreadyThere);
        QVERIFY(outcomes[2].isStray && outcomes[2].source == stray);
        QVERIFY(!outcomes[3].stored && !outcomes[3].isStray);
        VERIFY_REFUSED(outcomes[4].stored, u"cannot be read");
        VERIFY_REFUSED(outcomes[5].stored, u"holds no creation");
        VERIFY_REFUSED(outcomes[6].stored, u"empty");
        QCOMPARE(desk.names(), u"a c d"_s);
        QCOMPARE(desk.entries()[0].origin.place, desk.inbox + u"/set/a.csv"_s);
        QCOMPARE(desk.entries()[1].origin.way, Origin::Clipboard);
    }

    void readsANamedFormat()
    {
        Desk desk;
        const Format *text = builtInKinds().format(u"text"_s);
        const auto outcomes = run(desk, {Source::ofBytes("1,2\n3,4\n")}, {.format = text});
        QCOMPARE(desk.library.load(outcomes.at(0).id).value().format, text);
    }

    void reportsOnlyWhatIsStoredAndStopsWhenAsked()
    {
        Desk desk;
        std::vector<Source> sources;
        while (sources.size() < 5000)
            sources.push_back(Source::ofBytes(numberedLevel(int(sources.size()))));
        Library onlooker = Library::open(builtInKinds(), desk.library.folder()).value();
        std::stop_source stop;
        qsizetype reported = 0;
        const auto report = [&](const std::vector<Outcome> &outcomes, ImportProgress progress) {
            reported += qsizetype(outcomes.size());
            QVERIFY(progress.done == reported && progress.total == 5000);
            QCOMPARE(onlooker.counts().value().all, reported);
            stop.request_stop();
        };
        const Status status = importSources(desk.library, sources, {.stop = stop.get_token()}, report);
        QVERIFY(!status && status.error().cause == Error::Cancelled);
        QVERIFY(reported > 0);
        QCOMPARE(onlooker.counts().value().all, reported);

        const std::vector<Outcome> outcomes = run(desk, sources);
        QCOMPARE(outcomes.size(), 5000);
        QCOMPARE(outcomes.back().id, Desk::read(numberedLevel(4999)).id());
        QCOMPARE(onlooker.counts().value().all, 5000);
    }

    void updatesThePuzzleThatChangedInACollection()
    {
        Desk desk;
        saveAgain(desk, u"set.sok"_s, puzzle("A", 1) + puzzle("B", 2) + puzzle("C", 3));
        const std::vector<Entry> before = desk.entries();
        const auto outcomes =
            saveAgain(desk, u"set.sok"_s, puzzle("D", 4) + puzzle("A", 1) + puzzle("B", 5) + puzzle("C", 3));
        QCOMPARE(desk.names(), u"A B C D"_s);
        QCOMPARE(outcomes.at(2).stored.value().how, Stored::Updated);
        QCOMPARE(outcomes.at(2).stored.value().key, before.at(1).key);
    }

    void doesNotTakeAnotherCodeForANewVersion()
    {
        Desk desk;
        for (const int number : {1, 2})
            saveAgain(desk, u"message"_s, makeCodes(builtInKinds(), Desk::read(numberedLevel(number)))->plain.toUtf8());
        QCOMPARE(desk.entries().size(), 2);
    }
};

STOWPIX_TEST(ImporterTest)
#include "ImporterTest.moc"
