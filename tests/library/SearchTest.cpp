#include "library/Shelf.h"

using namespace stowpix;
using namespace stowpix::test;

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void matchesNames_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("isFound");
        const auto row = [](const char *name, const char *typed, bool isFound) {
            QTest::addRow("%s / %s", name, typed) << QString::fromUtf8(name) << QString::fromUtf8(typed) << isFound;
        };
        row("Crème Brûlée", "BRUL creme", true);
        row("Creme", "crèm", true);
        row("Crème", "rème", false);
        row("Crème", "creme tart", false);
        row("Große Straße", "strasse", true);
        row("Søren Łódź", "soren lodz", true);
        row("İstanbul", "istan", true);
        row("Ёжик", "ЕЖ", true);
        row("Ｆｕｌｌ width", "full", true);
        row("赤いドラゴンの城", "ドラゴン", true);
        row("赤いドラゴンの城", "ﾄﾞﾗｺﾞﾝ", true);
        row("赤いドラゴンの城", "城", true);
        row("赤いドラゴンの城", "城赤", false);
        row("赤いドラゴンの城", "トラ", false);
        row("작은강아지", "강아지", true);
        row("Rex🐶dog", "🐶", true);
        row("I ❤️ it", "❤", true);
        row("cave_level-02", "level 02", true);
        row("cave_level-02", "cave_lev", true);
        row("cats OR dogs", "OR", true);
        row("cats", "cats OR dogs", false);
        row("cats", "cats NOT dogs", false);
        row("cats", "\"cats", true);
        row("cats", "^cats* )", true);
        row("cats", "words:cats", false);
        row("cats", "%", false);
        row("cats", "*", false);
        row("100%", "%", true);
        row("cats", "  ", true);
    }

    void matchesNames()
    {
        QFETCH(QString, name);
        QFETCH(QString, typed);
        QFETCH(bool, isFound);
        m_shelf->edit({.key = m_shelf->add(poem({})), .name = name});
        QCOMPARE(m_shelf->names({.search = typed}).size(), isFound ? 1 : 0);
    }

    void coversEveryLabelAndTheContent()
    {
        Shelf shelf;
        const EntryKey key = shelf.add(poem(u"wings"_s, u"Rex"_s));
        shelf.add(poem(u"wings"_s, u"Alias"_s));
        shelf.edit({.key = key, .note = u"a\ngift"_s, .addedTags = {u"cute"_s}});
        QCOMPARE(shelf.names({.search = u"wing rex alias gift cute"_s}).size(), 1);
        shelf.edit({.key = key, .removedTags = {u"Cute"_s}});
        QCOMPARE(shelf.names({.search = u"cute"_s}).size(), 0);
    }

    void filtersAndSorts()
    {
        Shelf shelf;
        const auto add = [&](const Creation &creation, const QString &path) {
            return shelf.add(Arrival(creation, {Origin::File, path})).key;
        };
        const QString ten = u"level 10"_s, nine = u"Level 9"_s, ecole = u"École"_s, zoo = u"zoo"_s;
        shelf.edit({.key = add(poem(u"a"_s, ten), u"/in/a"_s), .addedTags = {u"hard"_s}});
        shelf.edit({.key = add(song(u"b"_s, nine), u"/in/deep/b"_s), .isFavourite = true});
        add(song(u"c"_s, ecole), u"/inn/c"_s);
        shelf.edit({.key = add(poem(u"d"_s, zoo), u"/in/d"_s), .isTrashed = true});

        QCOMPARE(shelf.names({}), QStringList({ecole, nine, ten}));
        QCOMPARE(shelf.names({.order = Query::Oldest, .limit = 2}), QStringList({ten, nine}));
        QCOMPARE(shelf.names({.order = Query::ByName}), QStringList({ecole, nine, ten}));
        QCOMPARE(shelf.names({.order = Query::ByKind}), QStringList({ten, ecole, nine}));
        QCOMPARE(shelf.names({.kind = wordKinds().named(u"song"_s), .search = u"lev"_s}), QStringList{nine});
        QCOMPARE(shelf.names({.onlyFavourites = true}), QStringList{nine});
        QCOMPARE(shelf.names({.tag = u"hard"_s, .search = u"lev"_s}), QStringList{ten});
        QCOMPARE(shelf.names({.folder = u"/in/"_s}), QStringList({nine, ten}));
        QCOMPARE(shelf.names({.inTrash = true}), QStringList{zoo});
    }

    void initTestCase() { m_shelf.emplace(); }

private:
    std::optional<Shelf> m_shelf;
};

STOWPIX_TEST(SearchTest)
#include "SearchTest.moc"
