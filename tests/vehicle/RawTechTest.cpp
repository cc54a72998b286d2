#include "base/Compression.h"
#include "kinds/vehicle/Vehicle.h"
#include "model/Json.h"
#include "support/Test.h"
#include "vehicle/Fixtures.h"

using namespace stowpix;
using namespace stowpix::test;

class RawTechTest : public QObject {
    Q_OBJECT

    static QByteArray quoted(const QByteArray &text) { return writeJson(Node::ofString({}, text.toStdString())); }

private slots:
    void keepsSpellingAndOrder()
    {
        QCOMPARE(writtenBack(vehicleFrom(buggyBlueprint)), buggyBlueprint);
        const QByteArray odd = json("{'p':{'z':-0.0,'y':1e0,'x':2},'r':3,'t':8,'later':[true]}");
        QCOMPARE(writtenBack(vehicleFrom(odd)), odd);
    }

    void resolvesEverySpelling()
    {
        const vehicle::Vehicle buggy = vehicle::vehicleIn(*vehicleFrom(buggyBlueprint).content).value();
        QCOMPARE(buggy.parts.size(), 4);
        QCOMPARE(buggy.parts[1].name, "GSO_Block_112");
        QCOMPARE(buggy.parts[2].count, 2);
        QVERIFY(!buggy.parts[3].stock);
        QCOMPARE(buggy.bounds(), (vehicle::Box{{-1, 0, 0}, {1, 1, 2}}));
    }

    void readsTextAsPeopleSaveIt()
    {
        const QString id = vehicleFrom(buggyBlueprint).id();
        for (const QByteArray &text : QByteArrayList{
                 "\xef\xbb\xbf" + buggyBlueprint + "\r\n", QByteArray(buggyBlueprint).replace("|", " |\r\n "),
                 buggyBlueprint + "|\n", "My buggy {v2}:\n```" + buggyBlueprint + "``` enjoy", quoted(buggyBlueprint)})
            QCOMPARE(vehicleFrom(text).id(), id);
        QCOMPARE(vehiclesFrom(buggyBlueprint + "\n\n" + buggyBlueprint).value().size(), 2);
        QCOMPARE(vehiclesFrom(json("{'p': 1, 't': 'a Blueprint'}")).error().cause, Error::Unrecognised);
    }

    void namesTheWrongBlock()
    {
        const auto changed = [](const QByteArray &from, const QByteArray &to) {
            return vehiclesFrom(QByteArray(buggyBlueprint).replace(from, to));
        };
        VERIFY_REFUSED(changed(json("'r':23"), json("'r':24")), "Block 4 needs a rotation");
        VERIFY_REFUSED(changed("-1.0", "-1e9"), "Block 3 needs a position");
        VERIFY_REFUSED(changed(json("'t':3"), json("'t':null")), "Block 3 has neither");
        VERIFY_REFUSED(changed("9}|", "9}"), "at block 4");
        VERIFY_REFUSED(changed(json("Cab_111',"), json("Cab_111'")), "at block 1");
        VERIFY_REFUSED(vehiclesFrom(buggyBlueprint.chopped(9)), "at block 5");
    }

    void refusesDeepBlocks()
    {
        const QByteArray deep = json("'a':") + QByteArray(255, '[') + QByteArray(255, ']') + json(",'t':3,");
        QCOMPARE(vehiclesFrom(QByteArray(buggyBlueprint).replace(json("'t':3,"), deep)).error().cause, Error::TooLarge);
    }

    void refusesTooManyBlocks()
    {
        const auto refused = vehiclesFrom((buggyBlueprint + '|').repeated(40'001));
        QCOMPARE(refused.error().cause, Error::TooLarge);
    }

    void readsListsPlainOrGzipped()
    {
        QByteArray list = "{";
        for (int i = 0; i < 300; ++i)
            list += json("'key") + QByteArray::number(i) + json("':{'techName':'Buggy ") + QByteArray::number(i) +
                    json("','faction':1,'savedTech':") + quoted(buggyBlueprint) + "},";
        list.back() = '}';
        for (const QByteArray &bytes : {list, compress(list, Packing::Gzip)}) {
            const std::vector<Creation> vehicles = vehiclesFrom(bytes).value();
            QCOMPARE(vehicles.size(), 300);
            QCOMPARE(vehicles.back().name, "Buggy 299");
            QCOMPARE(writtenBack(vehicles.back()), buggyBlueprint);
        }
        VERIFY_REFUSED(vehiclesFrom(list.left(5000)), "cut short");

        Input oneDamaged(list.replace(list.indexOf(":23"), 3, ":99"));
        QCOMPARE(vehicle::kind().formats().front()->read(oneDamaged, {}).value().size(), 299);
        const std::vector<Error> refusals = oneDamaged.takeRefusedParts();
        QCOMPARE(refusals.size(), 1);
        QVERIFY(refusals.front().message.startsWith(u"Vehicle “Buggy 0”: Block 4"));
    }

    void keepsExportsAndSettings()
    {
        const QByteArray exported = json("{'Name':'Zoë','Blueprint':") + quoted(buggyBlueprint) + json(",'Cost':5}");
        Creation creation = vehicleFrom(exported);
        QCOMPARE(creation.name, "Zoë");
        QCOMPARE(writtenBack(creation), exported);
        QCOMPARE(vehicleFrom(QByteArray(exported).replace("Zoë", "Al")).id(), creation.id());
        QCOMPARE(writtenBack(vehicleFrom("Try this:\n```json\n" + exported + "\n```")), exported);

        const QByteArray record = json("{'techName':'Hover','savedTech':") + quoted(buggyBlueprint) +
                                  json(",'serialDataBlock':{'1':['ModuleHover hoverPower 0.5']}}");
        QCOMPARE(writtenBack(vehicleFrom(json("{'a':") + record + '}')), record);
    }

    void dropsTypeMembers()
    {
        for (const QByteArray &member : {json("'$type':'System.Thing',"), json("'$ty\\pe':'System.Thing',")}) {
            const QByteArray text = QByteArray(buggyBlueprint).replace(json("'t':3,"), member + json("'t':3,"));
            QCOMPARE(writtenBack(vehicleFrom(text)), buggyBlueprint);
        }
    }

    void refusesForgedContent()
    {
        // The last would become a `$type` member once a mod has dropped its backslashes.
        for (const Node &member : {Node::ofString("$type", "A"), Node::ofString("m_userprofile", "me"),
                                   Node::ofString("a", "|"), Node::ofString("a", json("','$type':'A").data())}) {
            Creation forged = vehicleFrom(buggyBlueprint);
            Node content = *forged.content;
            content.children[1].children.push_back(member);
            forged.content = std::make_shared<const Node>(content);
            VERIFY_REFUSED(forged.kind->check(forged), "never shares");
        }
    }

    void corpusComesBack()
    {
        NEEDS_CORPUS();
        for (const QString &path : corpusFiles(u"vehicles"_s))
            QCOMPARE(writtenBack(vehicleFrom(contentOf(path))), contentOf(path).trimmed());
    }
};

STOWPIX_TEST(RawTechTest)
#include "RawTechTest.moc"
