#include "kinds/world/Save.h"
#include "kinds/world/Value.h"
#include "kinds/world/WorldKind.h"
#include "model/Input.h"
#include "model/Json.h"
#include "model/Portrait.h"
#include "support/Test.h"

#include <QScopeGuard>

using namespace stowpix;
using namespace stowpix::world;

class WorldTest : public QObject {
    Q_OBJECT

    /// The JSON may have apostrophes for quotation marks.
    static Result<Creation> read(QByteArray text)
    {
        Input input(text.replace('\'', '"'));
        TRY_LET(creations, kind().formats().front()->read(input, {}));
        creations.front().kind = &kind();
        TRY(kind().check(creations.front()));
        return creations.front();
    }

    static QByteArray sample() { return test::contentOf(test::sourcePath(u"resources/samples/Lantern Isle.json"_s)); }

private slots:
    void readsAndWritesTheSample()
    {
        const Creation isle = read(sample()).value();
        Input input(sample());
        QCOMPARE(isle.format->recognise(input), Format::Match::Whole);
        QCOMPARE(isle.name, u"Lantern Isle"_s);
        QVERIFY(readJson(isle.format->write(isle, {}).value().bytes).value() == readJson(sample()).value());
        QCOMPARE(read(sample().replace("Lantern Isle", "Renamed")).value().id(), isle.id());
        QVERIFY(kind().describe(isle).keywords.contains(u"Brass key"_s));

        Input calendar("{\"days\": {\"Monday\": 1}}");
        QCOMPARE(isle.format->recognise(calendar), Format::Match::No);
    }

    void tellsTypesInAnyLocale()
    {
        QLocale::setDefault(QLocale::German);
        const auto reset = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        for (const char *text : {"Bob", "", "1,5", "1,2,", "1,2,x", "NaN", "inf", "0x10", "(3)", "1,2,3,4,5"})
            QVERIFY2(Value(text).type == Value::Words, text);
        QCOMPARE(Value("True").type, Value::Boolean);
        QCOMPARE(Value("-1.5E-05").numbers, std::vector{-1.5e-5});
        QCOMPARE(Value("(1.0, 2.5, -3)").type, Value::Vector);
        QCOMPARE(Value("0,-0.5,0, 0.75").type, Value::Quaternion);
        QCOMPARE(Value("0,-0.5,0, 0.75").numbers, std::vector({0.0, -0.5, 0.0, 0.75}));
    }

    void showsATreeOfTypedValues()
    {
        const std::vector<Fact> tree = kind().details(
            read("{'days':{'10':{},'9':{'objects':{'Door':{'entries':{'at':'1,2.5,3'}}},'inventory':['Key']}},"
                 "'stats':{'won':'False'},'game':{'stats':{'runs':'3'}}}")
                .value());
        QCOMPARE(tree.size(), 4);
        QCOMPARE(tree[0].label, u"Day 9"_s);
        const Fact &at = tree[0].parts.at(0).parts.at(0).parts.at(0);
        QCOMPARE(at.type, u"vector"_s);
        QCOMPARE(at.parts.at(1).value, u"2.5"_s);
        QCOMPARE(tree[0].parts.at(1).parts.at(0).value, u"Key"_s);
        QCOMPARE(tree[2].parts.at(0).type, u"boolean"_s);
        QCOMPARE(tree[3].parts.at(0).type, u"number"_s);
    }

    void getsAndSetsInFourModes()
    {
        Node save = *read("{'days':{},'stats':null,'mod':1.50}").value().content;
        const Node untouched = save;
        const Path door = entryPath("2", "Door", "open");
        const auto apply = [&](const Path &path, Mode mode, const char *value) {
            return getSet(save, path, mode, Node::ofString({}, value)).value().text;
        };
        VERIFY_REFUSED(getSet(save, door, Mode::Get, {}), u"days/2/objects/Door/entries/open has no value");
        QCOMPARE(apply(door, Mode::Get, "fallback"), "fallback");
        QVERIFY(save == untouched);

        QCOMPARE(apply(door, Mode::Set, "a"), "a");
        VERIFY_REFUSED(getSet(save, door, Mode::Set, Node::ofString({}, "b")), u"already");
        QCOMPARE(apply(door, Mode::Auto, "c"), "a");
        QCOMPARE(apply(door, Mode::Overwrite, "d"), "d");
        QCOMPARE(apply(door, Mode::Get, "e"), "d");
        QCOMPARE(apply(dayStatPath("2", "k"), Mode::Auto, "f"), "f");
        apply(worldStatPath("k"), Mode::Overwrite, "g");
        apply(gameStatPath("k"), Mode::Set, "h");
        QCOMPARE(writeJson(save).replace('"', '\''),
                 "{'days':{'2':{'objects':{'Door':{'entries':{'open':'d'}}},'inventory':[],'stats':{'k':'f'}}},"
                 "'stats':{'k':'g'},'mod':1.50,'game':{'stats':{'k':'h'}}}");
    }

    void namesWhatIsOfTheWrongSort()
    {
        VERIFY_REFUSED(read("{'worldName':'a','days':[]}"), u"days is missing or not valid");
        VERIFY_REFUSED(read("{'days':{'1':{'objects':{'Door':{'entries':7}}}}}"), u"days/1/objects/Door/entries");
        VERIFY_REFUSED(read("{'days':{'1':{'inventory':'Key'}}}"), u"days/1/inventory");
        Node save = *read("{'days':{},'game':'Chess'}").value().content;
        VERIFY_REFUSED(getSet(save, gameStatPath("k"), Mode::Auto, Node::ofString({}, "v")), u"game is");
    }

    void drawsWhatTheSaveHolds()
    {
        const auto picture = [](const QByteArray &days) {
            return kind().portrait(read("{'days':{" + days + "}}").value())->picture({160, 120});
        };
        const QByteArray far =
            "'1':{'objects':{'A':{'entries':{'position':'1e308,0,-1e308'}},'B':{'entries':{'at':'-1e308,0,0'}}}}";
        const QList pictures{picture({}), picture("'1':{}"), picture("'1':{'inventory':['Key']}"),
                             picture("'1':{'objects':{'A':{}}}"), picture(far)};
        for (const QImage &one : pictures)
            QCOMPARE(pictures.count(one), 1);
        QCOMPARE(picture(far), pictures.back());
    }
};

STOWPIX_TEST(WorldTest)
#include "WorldTest.moc"
