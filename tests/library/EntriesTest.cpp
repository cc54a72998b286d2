#include "library/Shelf.h"

#include <QRandomGenerator>

#include <thread>

using namespace stowpix;
using namespace stowpix::test;

class EntriesTest : public QObject {
    Q_OBJECT

    static Arrival unasked(const Creation &creation)
    {
        Arrival arrival(creation);
        arrival.isAskedFor = false;
        return arrival;
    }

    static Arrival versionOf(EntryKey key, const Creation &creation)
    {
        Arrival arrival = unasked(creation);
        arrival.replaces = key;
        return arrival;
    }

private slots:
    void givesBackWhatWasStored()
    {
        Shelf shelf;
        Creation creation = poem(u"roses"_s, u"<b>Rex</b> '; -- %1 🐶"_s);
        creation.cover = QByteArray("co\0ver", 6);
        creation.attachments = {{u"../tiles.png"_s, "tiles"}};
        const Origin origin{Origin::Post, u"https://example.org/1"_s, u"@ann"_s};
        const Entry entry = shelf.entry(shelf.add(Arrival(creation, origin)).key);
        QCOMPARE(entry.id, creation.id());
        QCOMPARE(entry.kind, creation.kind);
        QVERIFY(entry.origin == origin && entry.hasCover);

        const Creation back = must(must(Library::open(wordKinds(), shelf.folder.path())).load(entry.id));
        QVERIFY(*back.content == *creation.content);
        QCOMPARE(back.format, creation.format);
        QCOMPARE(back.name, creation.name);
        QCOMPARE(back.cover, creation.cover);
        QCOMPARE(back.attachments, creation.attachments);
        VERIFY_REFUSED(shelf.library.load(u"0123"_s), u"not in the library");
        QCOMPARE(must(shelf.library.entriesWithId(entry.id.left(5).toUpper())).size(), 1);
    }

    void keepsOneEntryForEqualContentAndTwoForNamesakes()
    {
        Shelf shelf;
        const std::vector batch{Arrival(poem(u"a"_s)), Arrival(poem(u"a"_s, u"Rex"_s)), Arrival(poem(u"a"_s, u"Max"_s)),
                                Arrival(poem(u"a"_s, u"Max"_s)), Arrival(poem(u"b"_s, u"Rex"_s))};
        const std::vector<Stored> stored = must(shelf.library.add(batch));
        QCOMPARE(stored[0].how, Stored::Added);
        QCOMPARE(stored[2].how, Stored::AlreadyThere);
        QCOMPARE(stored[2].key, stored[0].key);
        QCOMPARE(stored[4].how, Stored::Added);
        QCOMPARE(shelf.names(), QStringList({u"Rex"_s, u"Rex"_s}));
        QCOMPARE(shelf.entry(stored[0].key).otherNames, QStringList{u"Max"_s});
    }

    void takesPicturesThatArriveLaterAndSharesThem()
    {
        Shelf shelf;
        Creation first = poem(u"a"_s), second = poem(u"b"_s);
        const Entry bare = shelf.entry(shelf.add(first));
        first.cover = "photo";
        first.attachments = second.attachments = {{u"tiles.png"_s, "tiles"}};
        shelf.add(first);
        const EntryKey secondKey = shelf.add(second);
        const Entry dressed = shelf.entry(bare.key);
        QVERIFY(dressed.hasCover && dressed.revision != bare.revision);
        QCOMPARE(runSql(shelf.file(), u"SELECT count(*) FROM file"_s), 2);

        const qint64 generation = must(shelf.library.generation());
        first.cover = "another photo";
        shelf.add(first);
        QCOMPARE(must(shelf.library.load(bare.id)).cover, "photo");
        QCOMPARE(must(shelf.library.generation()), generation);

        shelf.edit({.key = bare.key, .isTrashed = true});
        VERIFY_OK(shelf.library.emptyTrash());
        QCOMPARE(must(shelf.library.load(second.id())).attachments, second.attachments);
        shelf.edit({.key = secondKey, .isTrashed = true});
        VERIFY_OK(shelf.library.emptyTrash());
        for (const char *table : {"file", "creation", "attachment", "search"})
            QCOMPARE(runSql(shelf.file(), u"SELECT count(*) FROM %1"_s.arg(QLatin1String(table))), 0);
    }

    void bringsBackTheDeletedOnlyWhenAsked()
    {
        Shelf shelf;
        const Creation creation = poem(u"a"_s);
        const EntryKey key = shelf.add(creation);
        VERIFY_OK(shelf.library.erase({&key, 1})); // It is not in the trash.
        shelf.edit({.key = key, .addedTags = {u"kept"_s}, .isTrashed = true});
        QCOMPARE(shelf.add(unasked(creation)).how, Stored::StaysDeleted);
        QCOMPARE(shelf.add(Arrival(creation)).how, Stored::Restored);
        QCOMPARE(shelf.entries().at(0).tags, QStringList{u"kept"_s});

        shelf.edit({.key = key, .isTrashed = true});
        VERIFY_OK(shelf.library.emptyTrash());
        QCOMPARE(shelf.add(unasked(creation)).how, Stored::StaysDeleted);
        const Stored again = shelf.add(Arrival(creation));
        QCOMPARE(again.how, Stored::Added);
        QVERIFY(again.key != key);
    }

    void keepsEarlierVersions()
    {
        Shelf shelf;
        const Creation first = poem(u"first"_s, u"Map"_s), second = poem(u"second"_s, u"Map"_s);
        const EntryKey key = shelf.add(first);
        shelf.edit({.key = key, .name = u"Mine"_s, .isFavourite = true});
        const qint64 revision = shelf.entry(key).revision;
        QCOMPARE(shelf.add(versionOf(key, second)).how, Stored::Updated);
        const Entry entry = shelf.entry(key);
        QVERIFY(entry.id == second.id() && entry.name == u"Mine" && entry.isFavourite && entry.revision != revision);
        QCOMPARE(shelf.names({.search = u"second"_s}).size(), 1);
        QCOMPARE(shelf.names({.search = u"first"_s}).size(), 0);
        QCOMPARE(must(shelf.library.earlierVersions(key)).at(0).id, first.id());
        QCOMPARE(must(shelf.library.load(first.id())).content->text, "first");

        shelf.add(versionOf(key, first));
        QCOMPARE(must(shelf.library.earlierVersions(key)).size(), 1);
        QCOMPARE(shelf.add(versionOf(key, song(u"other"_s))).how, Stored::Added);

        // An earlier version with an entry of its own outlives the entry that it came from.
        QCOMPARE(shelf.add(Arrival(second)).how, Stored::Added);
        shelf.edit({.key = key, .isTrashed = true});
        VERIFY_OK(shelf.library.emptyTrash());
        VERIFY_OK(shelf.library.load(second.id()));
        QVERIFY(!shelf.library.load(first.id()));
    }

    void undoesAndRedoesAnyEdits()
    {
        Shelf shelf;
        for (int i = 0; i < 3; ++i)
            shelf.add(poem(QString::number(i)));
        const auto state = [&] {
            std::vector<Entry> entries = must(shelf.library.entries(std::vector<EntryKey>{1, 2, 3}));
            for (Entry &entry : entries)
                entry.revision = qint64(qHash(must(shelf.library.load(entry.id)).cover));
            return entries;
        };
        QRandomGenerator random(7);
        const QStringList words{{}, u"a"_s, u"A"_s, u" b\nc "_s, u"é"_s};
        const auto word = [&] { return words[random.bounded(int(words.size()))]; };
        const auto maybe = [&](auto value) { return random.bounded(2) ? std::optional(value) : std::nullopt; };
        for (int round = 0; round < 20; ++round) {
            std::vector<Edit> edits;
            while (edits.size() < 5)
                edits.push_back({random.bounded(1, 5),
                                 maybe(word()),
                                 maybe(word()),
                                 maybe(QStringList{word(), word()}),
                                 {word()},
                                 {word()},
                                 maybe(round % 2 == 0),
                                 maybe(round % 3 == 0),
                                 maybe(word().toUtf8())});
            const auto before = state();
            const std::vector<Edit> undo = must(shelf.library.edit(edits));
            const auto after = state();
            const std::vector<Edit> redo = must(shelf.library.edit(undo));
            QVERIFY(state() == before);
            VERIFY_OK(shelf.library.edit(redo));
            QVERIFY(state() == after);
        }
    }

    void countsWhatIsOutsideTheTrash()
    {
        Shelf shelf;
        shelf.edit({.key = shelf.add(poem(u"a"_s)), .addedTags = {u"red"_s, u"RED"_s}, .isFavourite = true});
        shelf.edit({.key = shelf.add(song(u"b"_s)), .addedTags = {u"red"_s}});
        shelf.edit({.key = shelf.add(song(u"c"_s)), .addedTags = {u"old"_s}, .isFavourite = true, .isTrashed = true});
        QVERIFY(must(shelf.library.counts()) == (Counts{2, 1, 1, {{u"poem"_s, 1}, {u"song"_s, 1}}, {{u"red"_s, 2}}}));
    }

    void letsManyOpenAndWriteAtOnce()
    {
        const QTemporaryDir folder;
        std::atomic<int> added;
        {
            std::vector<std::jthread> writers;
            while (writers.size() < 6) {
                writers.emplace_back([&] {
                    for (int i = 0; i < 10; ++i) {
                        const Arrival arrival(poem(QString::number(i)));
                        Library library = must(Library::open(wordKinds(), folder.path()));
                        added += must(library.add({&arrival, 1})).front().how == Stored::Added;
                    }
                });
            }
        }
        QCOMPARE(added.load(), 10);
        QCOMPARE(must(must(Library::open(wordKinds(), folder.path())).generation()), 10);
    }
};

STOWPIX_TEST(EntriesTest)
#include "EntriesTest.moc"
