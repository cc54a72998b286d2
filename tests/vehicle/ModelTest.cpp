#include "code/Contexts.h"
#include "code/Envelope.h"
#include "kinds/vehicle/Conversion.h"
#include "kinds/vehicle/Family.h"
#include "kinds/vehicle/RawTech.h"
#include "kinds/vehicle/Snapshot.h"
#include "kinds/vehicle/Vehicle.h"
#include "kinds/vehicle/code/VehicleModel.h"
#include "model/Json.h"
#include "support/Test.h"
#include "vehicle/Fixtures.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::test;

class ModelTest : public QObject {
    Q_OBJECT

    static Node decoded(const QByteArray &bytes)
    {
        Coder coder(bytes);
        Node content = vehicle::vehicleModel().code(coder, vehicle::rawTechFormat(), {});
        return coder.ok() ? content : Node();
    }

    /// The length of the model's own stream, or -1 if that does not give the content back.
    static qsizetype sizeOf(const Node &content)
    {
        Coder coder;
        const Node built = vehicle::vehicleModel().code(coder, vehicle::rawTechFormat(), content);
        const QByteArray bytes = coder.finish();
        return built == content && decoded(bytes) == content ? bytes.size() : -1;
    }

    static Node heap(QRandomGenerator &random, int count, int reach)
    {
        Node blocks{Node::Array};
        const auto coordinate = [&] { return random.bounded(-reach, reach + 1); };
        for (int i = 0; i < count; ++i) {
            const int id = random.bounded(i % 3 ? 12 : 1500);
            const vehicle::Cell position{coordinate(), coordinate(), coordinate()};
            blocks.children.push_back(vehicle::rawTechBlock(Node::ofInteger({}, id), position, random.bounded(24)));
        }
        return blocks;
    }

private slots:
    void holdsEveryLayoutAndSpelling()
    {
        const QByteArray odd = json("{'p':{'z':-0.0,'y':1e0,'x':2.4},'r':3.0,'t':8,'later':[true,{'x':2}]}|"
                                    "{'t':-9223372036854775808,'p':{'x':1000000,'y':0,'z':-1000000},'r':0}|");
        const QByteArray record = json("{'Name':'A','Cost':5,'Blueprint':") +
                                  writeJson(Node::ofString({}, buggyBlueprint.toStdString())) + '}';
        for (const QByteArray &text : QByteArrayList{buggyBlueprint, odd + buggyBlueprint, record, hoverSnapshot})
            QVERIFY2(sizeOf(*vehicleFrom(text).content) > 0, text);
    }

    void holdsRandomHeaps()
    {
        QRandomGenerator random(7);
        for (const int reach : {0, 1, 3, 8, 70, vehicle::furthestCell})
            QVERIFY(sizeOf(heap(random, 1 + random.bounded(120), reach)) > 0);
    }

    void samplesAreShortInBothFormats()
    {
        for (const QString &path : sampleVehicles()) {
            const Creation sample = vehicleFrom(contentOf(path));
            const auto blocks = qsizetype(sample.content->children.size());
            const qsizetype raw = sizeOf(*sample.content),
                            snapshot = sizeOf(*vehicleFrom(vehicle::toSnapshot(sample).bytes).content);
            QVERIFY2(raw > 0 && raw < 2 * blocks, qPrintable(QString::number(raw)));
            QVERIFY2(snapshot > 0 && snapshot < raw + 100, qPrintable(QString::number(snapshot)));
        }
    }

    void aMirroredHalfIsNearlyFree()
    {
        QRandomGenerator random(3);
        Node half{Node::Array}, whole{Node::Array};
        const auto cube = [](int x, int y, int z) {
            return vehicle::rawTechBlock(Node::ofInteger({}, 3), {x, y, z}, 0);
        };
        for (int z = 0; z < 200; ++z) {
            const int x = 1 + random.bounded(9), y = random.bounded(9);
            half.children.push_back(cube(x, y, z));
            whole.children.insert(whole.children.end(), {cube(x, y, z), cube(-x, y, z)});
        }
        QVERIFY(sizeOf(whole) > 0);
        QVERIFY(sizeOf(whole) < sizeOf(half) * 1.15);
    }

    void aSkinIsSpelledOnce()
    {
        const Node plain =
            *vehicleFrom(vehicle::toSnapshot(vehicleFrom(contentOf(sampleVehicles().first()))).bytes).content;
        Node painted = plain;
        for (Node &block : vehicle::blocksIn(painted)->children)
            block.find("m_SkinID")->text = "7";
        QVERIFY(sizeOf(painted) > 0);
        QVERIFY(sizeOf(painted) < sizeOf(plain) + 16);
    }

    /// The model looks at every stock block's name and box, so a change to that table would break old codes.
    void theStockBlocksAreFrozen()
    {
        quint32 hash = 0;
        for (const vehicle::StockBlock &block : vehicle::stockBlocks()) {
            hash = hashOf(hash, block.id, block.prefabName, block.enumName, block.isFitted,
                          int(vehicle::familyOf(block.name())), int(vehicle::corporationIn(block.name())));
            for (int axis = 0; axis < 3; ++axis)
                hash = hashOf(hash, block.box.low[axis], block.box.high[axis]);
        }
        QCOMPARE(hash, 2497108213U);
    }

    void forgedStreamsEndWithinTheLimits()
    {
        QRandomGenerator random(11);
        for (int i = 0; i < 60; ++i) {
            QByteArray bytes(random.bounded(300), 0);
            std::generate(bytes.begin(), bytes.end(), [&] { return i == 0 ? '\xff' : char(random()); });
            const Node content = decoded(bytes);
            const Node *blocks = vehicle::blocksIn(content);
            QVERIFY(!blocks || qint64(blocks->children.size()) <= most(Limit::Items));
        }
    }

    void aForgedProfileIsRefusedOnArrival()
    {
        Creation forged = vehicleFrom(hoverSnapshot);
        Node content = *forged.content;
        *content.find("m_CreationData")->find("m_UserProfile") = Node::ofString("m_UserProfile", "me");
        forged.content = std::make_shared<const Node>(content);
        for (const Effort effort : {Effort::Shortest, Effort::Quickest})
            VERIFY_REFUSED(unseal(Kinds({forged.kind}), seal(forged, effort).value()), "never shares");
    }

    void corpusComesBack()
    {
        NEEDS_CORPUS();
        const QStringList paths = corpusFiles(u"vehicles"_s);
        for (qsizetype i = 0; i < paths.size(); i += 6)
            QVERIFY2(sizeOf(*vehicleFrom(contentOf(paths[i])).content) > 0, qPrintable(paths[i]));
    }
};

STOWPIX_TEST(ModelTest)
#include "ModelTest.moc"
