#include "kinds/plot/Items.h"
#include "kinds/plot/PlotFormats.h"
#include "kinds/plot/PlotKind.h"
#include "model/Input.h"
#include "model/Json.h"
#include "model/Portrait.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::plot;

class PlotTest : public QObject {
    Q_OBJECT

    /// JSON written with apostrophes for quotation marks.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

    static QByteArray item(const QByteArray &name, const QByteArray &position = "'x':0,'y':0,'z':0",
                           const QByteArray &more = {})
    {
        return json("{'Name':'" + name + "','Position':{" + position + "}" + more + "}");
    }

    static Companions schema(const QByteArray &text) { return {{u"schema"_s, json(text)}}; }

    static Result<Creation> read(const Format &format, const QByteArray &bytes, const Companions &companions = {})
    {
        Input input(bytes);
        TRY_LET(creations, format.read(input, companions));
        creations.front().kind = &kind();
        TRY(kind().check(creations.front()));
        return creations.front();
    }

    static Result<GameFile> store(const QByteArray &items, const Companions &companions = {})
    {
        TRY_LET(creation, read(jsonFormat(), '[' + items + ']'));
        return datastoreFormat().write(creation, companions);
    }

    static bool isRecognised(const Format &format, const QByteArray &bytes)
    {
        Input input(bytes);
        return format.recognise(input) == Format::Match::Whole;
    }

private slots:
    void writesFixedWidthFields()
    {
        // Type 1, serial 0, zero in the middle of each range, white as 20 18 69 1, Fabric as the 26th code from the
        // top.
        const QByteArray sofa =
            item("Sofa", "'x':0,'y':0,'z':0", ",'Rot':0,'Misc':{'Color':{'r':255,'g':255,'b':255},'Material':1312}");
        const QByteArray bed = item("Bed", "'X':-1,'Y':46,'Z':-4418", ",'rot':90");
        const GameFile file = store(sofa + ',' + bed).value();
        QCOMPARE(file.bytes, "!\"!!!P!PP!P!53f\"e !#!!\"O~~!!P{");
        QCOMPARE(file.losses, QStringList());
    }

    void givesBackAnyPlotThatFits()
    {
        QRandomGenerator random(3);
        const auto number = [&](int low, int high) { return QByteArray::number(random.bounded(low, high + 1)); };
        QByteArrayList items;
        for (int i = 0; i < 400; ++i) {
            const QByteArray colour =
                "'Color':{'r':" + number(0, 255) + ",'g':" + number(0, 255) + ",'b':" + number(0, 255) + '}';
            const QByteArray material = "'Material':" + (i % 3 ? number(0, 56) : "528");
            const std::pair<QByteArray, QByteArray> types[] = {
                {"Chair", material + ',' + colour},
                {"Sofa", colour},
                {"Sofa", colour + ',' + material},
                {"Bed", {}},
                {"Floor", material + ',' + colour + ",'AboveItemSerial':" + number(0, 830583)}};
            const auto &[name, misc] = types[random.bounded(5)];
            items << item(
                name, "'x':" + number(-4418, 4417) + ",'y':" + number(-47, 46) + ",'z':" + number(-4418, 4417),
                ",'Rot':" + number(-360, 360) + ",'Misc':{" + misc + "},'Serial':" + QByteArray::number(7 * i));
        }
        const QByteArray string = store(items.join(',')).value().bytes;
        QVERIFY(isRecognised(datastoreFormat(), string));
        for (const QByteArray &saved :
             {string, QByteArray("\xEF\xBB\xBF" + string + " \r\n"), QByteArray(string).replace(' ', '\n')})
            QCOMPARE(writeJson(*read(datastoreFormat(), saved).value().content), '[' + items.join(',') + ']');
    }

    void takesOtherSpellingsOfTheSameItem()
    {
        QCOMPARE(store(item(" CHAIR ", "'X':'3','Y':0.0,'Z':1e1", ",'misc':{'material':512.0}")).value().bytes,
                 store(item("Chair", "'x':3,'y':0,'z':10", ",'Misc':{'Material':512}")).value().bytes);
    }

    void numbersItemsAroundTheSerialsGiven()
    {
        const QByteArray string =
            store(item("Bed") + ',' + item("Bed", "'x':0,'y':0,'z':0", ",'Serial':0")).value().bytes;
        QCOMPARE(read(datastoreFormat(), string).value().content->children[0]["Serial"].text, "1");
    }

    void namesTheItemThatDoesNotFit()
    {
        const auto second = [](const QByteArray &bad) { return store(item("Bed") + ',' + bad); };
        const QByteArray origin = "'x':0,'y':0,'z':0";
        VERIFY_REFUSED(second(item("Sofa", "'x':4418,'y':0,'z':0")),
                       u"Item 2 (Sofa): x is 4418, but its field holds -4418 to 4417 in steps of 1.");
        VERIFY_REFUSED(second(item("Sofa", "'x':0,'y':0.5,'z':0")), u"y is 0.5");
        VERIFY_REFUSED(second(item("Sofa", "'x':0,'y':0,'z':'far'")), u"Item 2 (Sofa): Position.z");
        VERIFY_REFUSED(second(item("Sofa", origin, ",'Misc':{'Color':{'r':256,'g':0,'b':0}}")), u"from 0 to 255");
        VERIFY_REFUSED(second(item("Chair", origin, ",'Misc':{'Material':60}")), u"Material is 60");
        VERIFY_REFUSED(second(item("Sofa", origin, ",'Misc':{'Material':1}")), u"Color is missing");
        VERIFY_REFUSED(second(item("Piano")), u"Item 2 (Piano): The schema has no such item.");
        VERIFY_REFUSED(second("7"), u"Item 2: Name");
        VERIFY_REFUSED(store({}), u"one or more items");
    }

    void saysWhatIsLeftOutAndWhenItIsTooLong()
    {
        QCOMPARE(store(item("Bed", "'x':0,'y':0,'z':0", ",'Owner':'Ann','Misc':{'Dirty':true}")).value().losses,
                 QStringList{u"The schema has no field for: Owner, Dirty."_s});
        QByteArrayList beds(20'000, item("Bed"));
        QCOMPARE(store(beds.join(',')).value().losses, QStringList());
        beds << item("Bed");
        QVERIFY(store(beds.join(',')).value().losses.at(0).contains(u"past the datastore's limit"));
    }

    void namesThePlaceInADamagedString()
    {
        const QByteArray bed = "!#!!!P!PP!P! ";
        VERIFY_REFUSED(read(datastoreFormat(), bed + "!#!!!P!PP"), u"Item 2: z is missing");
        VERIFY_REFUSED(read(datastoreFormat(), bed + "!#!!!P!PP!P!~~~~"), u"Item 2: Color");
        VERIFY_REFUSED(read(datastoreFormat(), bed + "!#!!!P!PP!P!!!!!!"), u"longer");
        VERIFY_REFUSED(read(datastoreFormat(), bed + "!~!!!P!PP!P!"), u"no such item");
        VERIFY_REFUSED(read(datastoreFormat(), bed + "!#!!!P!PP!Pé"), u"ASCII");
        VERIFY_REFUSED(read(datastoreFormat(), QByteArray("! ").repeated(200'001)), u"200");
    }

    void followsAGamesOwnSchemaAndKeepsIt()
    {
        const Companions own =
            schema("{'template':'rxxzt','items':{'Lamp':{'id':5,'metadata':[{'property':'Mode','len':1}]}},"
                   "'fields':{'x':{'step':0.1},'z':{'lowest':0},'Rot':{'step':90,'lowest':0},"
                   "'Mode':{'values':['warm',true]}}}");
        const QByteArray lamps = item("Lamp", "'x':-0.3,'y':0,'z':93", ",'Rot':270,'Misc':{'Mode':'warm'}") + ',' +
                                 item("Lamp", "'x':12.7,'y':0,'z':0", ",'Rot':0,'Misc':{'Mode':true}");
        const QByteArray string = store(lamps, own).value().bytes;
        QCOMPARE(string, "$O|~&~ !QB!&}");
        const Creation back = read(datastoreFormat(), string, own).value();
        QCOMPARE(writeJson(readJson(jsonFormat().write(back, {}).value().bytes).value()), '[' + lamps + ']');
        QCOMPARE(datastoreFormat().write(back, {}).value().bytes, string);
        VERIFY_REFUSED(store(item("Lamp", "'x':0,'y':1,'z':0"), own), u"y is 1");
    }

    void refusesFaultySchemas()
    {
        const auto with = [](const QByteArray &text) { return store(item("A"), schema(text)); };
        VERIFY_REFUSED(with("{'template':'tx','items':{'A':{'id':1},'B':{'id':1}}}"), u"A and B have the same id");
        VERIFY_REFUSED(with("{'template':'tx','items':{'A':{'id':94}}}"), u"items.A.id");
        VERIFY_REFUSED(with("{'template':'tx','items':{'A':{'id':0,'metadata':[{'property':'color','len':3}]}}}"),
                       u"items.A.color.len");
        VERIFY_REFUSED(with("{'template':'tx','items':{'A':{'id':0}},'fields':{'x':{'step':0}}}"), u"fields.x.step");
        for (const QByteArray layout : {"", "xx", "txt", "tq", "txxxxxxxxx"})
            VERIFY_REFUSED(with("{'template':'" + layout + "','items':{'A':{'id':0}}}"), u"template");
        VERIFY_REFUSED(with("{'template':"), u"The schema");
    }

    void leavesOtherFilesAlone()
    {
        QVERIFY(isRecognised(datastoreFormat(), "!#!!!P!PP!P!\n"));
        for (const char *text : {"!important notice for you", "!!!!!!!!!!!!", "!!!!!!!!!!!!\n!#!!!P!PP!P!"})
            QVERIFY(!isRecognised(datastoreFormat(), text));
        QVERIFY(!isRecognised(jsonFormat(), json("[{'Name':'Tank','Blueprint':'x'}]")));
    }

    void describesAndDrawsTheSample()
    {
        const QByteArray bytes = test::contentOf(test::sourcePath(u"resources/samples/Poolside Cottage.json"_s));
        QVERIFY(isRecognised(jsonFormat(), bytes));
        const Creation sample = read(jsonFormat(), bytes).value();
        const Description description = kind().describe(sample);
        QCOMPARE(description.keywords, QStringList({u"Bed"_s, u"Chair"_s, u"Floor"_s, u"Sofa"_s}));
        const QString length = QLocale().toString(datastoreFormat().write(sample, {}).value().bytes.size());
        QVERIFY(description.facts.at(1).value.startsWith(length + u" of 260"_s));
        QCOMPARE(kind().details(sample).at(0).parts.size(), 2);
    }

    void drawsItemsInTheirColoursAndHidesStoreys()
    {
        const QByteArray red = item("Bed", "'x':9e14,'y':0,'z':0", ",'Misc':{'Color':{'r':255,'g':0,'b':0}}");
        const QByteArray blue = item("Floor", "'x':9e14,'y':5,'z':0", ",'Misc':{'Color':{'r':0,'g':0,'b':0.9}}");
        const Creation house = read(jsonFormat(), '[' + blue + ',' + red + ']').value();
        QCOMPARE(kind().describe(house).layers.size(), 2);
        const auto middle = [&](const View &view) {
            return kind().portrait(house)->picture({200, 200}, view).pixelColor(100, 110);
        };
        QVERIFY(middle({}).blue() > 200 && middle({}).red() < 50);
        QCOMPARE(middle({.hiddenLayers = {1}}), QColor(Qt::red));
    }
};

STOWPIX_TEST(PlotTest)
#include "PlotTest.moc"
