#include "level/Levels.h"

#include "base/Compression.h"
#include "model/Json.h"
#include "model/Portrait.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::test;

namespace {

const QByteArray sixCells = QByteArray::fromHex("01000000 00000000 02000080 03000000 03000000 03000000");
const QByteArray sixAsCsv = "0,-1,-2147483647\n2,2,2\n";

QByteArray packedData(const QByteArray &compression, const QByteArray &bytes)
{
    return "<data encoding=\"base64\" compression=\"" + compression + "\">\n " + bytes.toBase64() + "\n</data>";
}

QByteArray layoutWith(const QByteArray &runs)
{
    return R"({"name":"Cave","width":24,"height":16,"layers":[{"name":"Main","instances":[{"type":"Rock","ownData":)"
           "{\"tilemapData\":{\"width\":2,\"height\":2,\"max-width\":3,\"max-height\":2,\"data\":\"" +
           runs + "\"}}}]}]}";
}

void gatherNodes(Node &node, std::vector<Node *> &all)
{
    all.push_back(&node);
    for (Node &child : node.children)
        gatherNodes(child, all);
}

} // namespace

class EditorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameCellsAndIsKept()
    {
        for (const QByteArray &data : {csvData("1,0,2147483650,\n3,3,3"), packedData("", sixCells),
                                       packedData("zlib", compress(sixCells, Packing::Zlib)),
                                       packedData("gzip", compress(sixCells, Packing::Gzip)),
                                       packedData("zstd", compress(sixCells, Packing::Zstd))}) {
            const Creation level = levelOf(tmxWith(layerWith(data)));
            QCOMPARE(csvOf(level), sixAsCsv);
            QVERIFY(written(level).bytes.contains(data.left(data.indexOf('>'))));
            QCOMPARE(levelOf(written(level).bytes).id(), level.id());
            const Creation json = levelOf(written(level, "tmj").bytes);
            QCOMPARE(csvOf(json), sixAsCsv);
            QCOMPARE(levelOf(written(json).bytes).id(), json.id());
        }
    }

    void tileElementsKeepTheirSpelling()
    {
        const QByteArray tile = R"(<tile gid="3"/>)";
        for (const QByteArray empties :
             {"<tile/><tile/>", R"(<tile gid="0"/><tile gid="0"/>)", R"(<tile/><tile gid="0" x="1"/>)"}) {
            const Creation level = levelOf(tmxWith(layerWith("<data>" + empties + tile.repeated(4) + "</data>")));
            QCOMPARE(csvOf(level), "-1,-1,2\n2,2,2\n");
            QVERIFY(written(level).bytes.simplified().replace("> <", "><").contains(empties + tile));
        }
    }

    void chunksArePlacedByTheirCoordinates()
    {
        const auto chunk = [](const QByteArray &x, const QByteArray &cells) {
            return "<chunk y=\"0\" width=\"2\" height=\"1\" x=\"" + x + "\">" + cells + "</chunk>";
        };
        const auto mapWith = [&](const QByteArray &x) {
            return levelOf(tmxWith(layerWith(csvData(chunk("-2", "1,2") + chunk(x, "3,4"))) + layerWith(csvData("")),
                                   R"(infinite="1")"));
        };
        QCOMPARE(csvOf(mapWith("1")), "0,1,-1,2,3\n");
        QCOMPARE(csvOf(levelOf(written(mapWith("1"), "tmj").bytes)), "0,1,-1,2,3\n");
        QVERIFY(csvOf(mapWith("2000000000")).contains("limit"));
    }

    void faultsAreNamed()
    {
        const auto reading = [](const QByteArray &data) { return readLevels(tmxWith(layerWith(data))); };
        VERIFY_REFUSED(reading(csvData("1,2,3")),
                       u"“floor” is cut short: its size is 3 × 2, but its cells end after 3");
        VERIFY_REFUSED(reading(csvData("1,2,3,4,5,6,7")), u"more cells");
        VERIFY_REFUSED(reading(csvData("1,2,3,4x,5,6")), u"“4x”");
        VERIFY_REFUSED(reading(packedData("lzma", sixCells)), u"“lzma”");
        VERIFY_REFUSED(reading(packedData("zlib", sixCells)), u"damaged");
        VERIFY_REFUSED(reading(packedData("zlib", compress(QByteArray(1 << 20, 0), Packing::Zlib))), u"more cells");
        VERIFY_REFUSED(readLevels(tmxWith(R"(<layer width="5000" height="5000"><data/></layer>)")), u"limit");
        VERIFY_REFUSED(readLevels(tmxWith(layerWith(csvData("1"))).chopped(9)), u"cut short");
        VERIFY_REFUSED(readLevels(R"({"c2tilemap":true,"width":3,"height":2,"data":"2000000000x1"})"), u"more cells");
        VERIFY_REFUSED(readLevels(layoutWith("5x0,1q")), u"“Rock” holds “1q”");
        VERIFY_REFUSED(readLevels(levelFixture(u"world.ldtk"_s).replace("[1, 0, 2, 1]", "[1]")),
                       u"“Walls” is cut short");
        VERIFY_REFUSED(readLevels("{}", {}, "tmj"), u"not in the format");
    }

    void tmxComesBackFromJson()
    {
        const QByteArray unknown = R"(<weather wind="east"><cloud size="a"/><cloud size="b"/></weather></map>)";
        const Creation level = levelOf(levelFixture(u"everything.tmx"_s).replace("</map>", unknown));
        const GameFile json = written(level, "tmj"), again = written(levelOf(json.bytes), "tmx");
        QCOMPARE(json.losses + again.losses, QStringList());
        QCOMPARE(again.bytes, written(level).bytes);
    }

    void whatHasNoPlaceInXmlIsNamed()
    {
        const Creation level = levelOf(R"({"type":"map","tilewidth":8,"layers":[],"odd name":1,"seeds":[1,2]})");
        QVERIFY(written(level, "tmx").losses.join(u' ').contains(u"odd name, seeds"));
        QVERIFY(written(levelOf(R"({"type":"map","layers":[]})"), "tmx").bytes.contains("does not hold a level"));
    }

    void mergingLayersNamesTheLosses()
    {
        const GameFile file = written(levelOf(levelFixture(u"everything.tmx"_s)), "tweet-tiles");
        QCOMPARE(file.bytes, "3ABCD@A");
        for (const QStringView loss : {u"merged", u"Objects", u"Properties", u"Tilesets", u"flips"})
            QVERIFY(file.losses.join(u' ').contains(loss));
    }

    void aGridSurvivesEveryFormatThatHoldsFlips()
    {
        for (const char *format : {"tmx", "tmj", "construct"})
            QCOMPARE(csvOf(levelOf(written(levelOf(sixAsCsv), format).bytes)), sixAsCsv);
        QCOMPARE(written(levelOf(sixAsCsv), "construct").bytes,
                 R"({"c2tilemap":true,"width":3,"height":2,"data":"0,-1,1h,3x2"})");
    }

    void layoutsRunByColumnsAndKeepHiddenCells()
    {
        for (const char *runs : {"0,2x1,2,3h,4", "0,1,1x1,2,3h,4"}) {
            const Creation level = levelOf(layoutWith(runs));
            QCOMPARE(level.name, u"Cave");
            QCOMPARE(csvOf(level), "-1,0\n0,1\n");
            QVERIFY(*readJson(written(level).bytes) == *readJson(layoutWith(runs)));
        }
        QCOMPARE(levelOf(layoutWith("6x1").replace("Cave", "Mine")).id(), levelOf(layoutWith("6x1")).id());
    }

    void aLayoutsTilemapsKeepTheirPlaces()
    {
        const auto tilemap = [](const QByteArray &x, const QByteArray &tile) -> QByteArray {
            return "{'properties':{'tile-width':8,'tile-height':8},'world':{'y':8,'x':" + x +
                   "},'ownData':{'tilemapData':{'width':1,'height':1,'data':'" + tile + "'}}}";
        };
        QByteArray layout = "{'layers':[{'instances':[" + tilemap("8", "5") + ',' + tilemap("24", "7") + "]}]}";
        QCOMPARE(csvOf(levelOf(layout.replace('\'', '"'))), "4,-1,6\n");
    }

    void anLdtkWorldIsOneMap()
    {
        const Creation world = levelOf(levelFixture(u"world.ldtk"_s));
        QVERIFY(*readJson(written(world).bytes) == *readJson(levelFixture(u"world.ldtk"_s)));
        QCOMPARE(csvOf(world), "4,-1,-1,-1\n5,4,0,-2147483645\n");
        QCOMPARE(written(world, "tmx").bytes.count("<layer "), 3);
        QCOMPARE(level::kind().describe(world).layers, QStringList({u"Walls"_s, u"Actors"_s, u"Rocks"_s}));
    }

    void descriptionsNameFilesAndContents()
    {
        const Description description = level::kind().describe(levelOf(levelFixture(u"everything.tmx"_s)));
        QCOMPARE(description.highlights.front(), u"3 × 2");
        QVERIFY(description.notices.join(u' ').contains(u"sheet.png, mist.png"));
        QVERIFY(description.keywords.contains(u"Spawn"));
        QCOMPARE(description.layers, QStringList({u"floor"_s, u"mist"_s, u"things"_s}));
    }

    void alteredContentIsRefusedOrUsable()
    {
        const Creation tmx = levelOf(levelFixture(u"everything.tmx"_s));
        const std::vector originals{tmx,
                                    levelOf(written(tmx, "tmj").bytes),
                                    levelOf(levelFixture(u"world.ldtk"_s)),
                                    levelOf(layoutWith("6x1")),
                                    levelOf(written(tmx, "construct").bytes),
                                    levelOf("1;2\n3;4"),
                                    levelOf("; One\n#####\n#@$.#\n#####")};
        const std::array texts{"", "0", "-1", "1e300", "2147483647", "-2147483648", "0.001", "isometric", "hexagonal"};
        QRandomGenerator random(3);
        int usable = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            Creation level = originals[trial % originals.size()];
            Node content = *level.content;
            for (int changes = random.bounded(1, 4); changes > 0; --changes) {
                std::vector<Node *> nodes;
                gatherNodes(content, nodes);
                const auto any = [&]() -> Node & { return *nodes[random.bounded(int(nodes.size()))]; };
                if (Node &node = any(); node.hasText() && random.bounded(4) > 0)
                    node.text = texts[random.bounded(int(texts.size()))];
                else if (node.grid && random.bounded(2) > 0)
                    node.grid = std::make_shared<const Grid>(Grid{0, random.bounded(2)});
                else if (!node.children.empty())
                    node.children.erase(node.children.begin() + random.bounded(int(node.children.size())));
                else
                    node = [key = node.key](Node other) {
                        other.key = key;
                        return other;
                    }(any());
            }
            level.content = std::make_shared<const Node>(std::move(content));
            if (!level::kind().check(level))
                continue;
            ++usable;
            QCOMPARE(level.id().size(), 32);
            level::kind().describe(level);
            level::kind().details(level);
            QVERIFY(!level::kind().portrait(level)->picture({32, 32}).isNull());
            for (const Format *format : level::kind().formats())
                QVERIFY(!format->canWrite(level) || !written(level, qPrintable(format->name())).bytes.isEmpty());
        }
        QVERIFY(usable > 500 && usable < 2000);
    }

    void theCorpusComesBack()
    {
        NEEDS_CORPUS();
        for (const QString &path : corpusFiles(u"levels"_s)) {
            const auto levels = readLevels(contentOf(path), QFileInfo(path).fileName());
            QVERIFY2(levels && levels->size() == 1, qPrintable(path));
            QVERIFY2(*levelOf(written(levels->front()).bytes).content == *levels->front().content, qPrintable(path));
        }
    }
};

STOWPIX_TEST(EditorsTest)
#include "EditorsTest.moc"
