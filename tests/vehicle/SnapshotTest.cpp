#include "kinds/vehicle/Snapshot.h"
#include "base/Compression.h"
#include "base/Picture.h"
#include "kinds/vehicle/RawTech.h"
#include "kinds/vehicle/Vehicle.h"
#include "model/Json.h"
#include "pixels/LowBits.h"
#include "support/Test.h"
#include "vehicle/Fixtures.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

class SnapshotTest : public QObject {
    Q_OBJECT

    /// Hides a body bit by bit, as the game does.
    static QImage hidden(const QByteArray &body, QImage picture = {})
    {
        if (picture.isNull()) {
            picture = QImage(200, 150, QImage::Format_ARGB32);
            picture.fill(Qt::gray);
        }
        const auto put = [&](int pixel, const QByteArray &bytes) {
            for (int bit = 0; bit < 8 * bytes.size(); ++bit) {
                const QPoint at((pixel + bit / 3) % picture.width(),
                                picture.height() - 1 - (pixel + bit / 3) / picture.width());
                const QRgb mask = 1 << (16 - 8 * (bit % 3));
                picture.setPixel(at,
                                 bytes[bit / 8] >> bit % 8 & 1 ? picture.pixel(at) | mask : picture.pixel(at) & ~mask);
            }
        };
        put(0, "TTTechData");
        put(27, QByteArray(1, 0));
        put(30, QByteArray(1, char(body.size())) + char(body.size() >> 8) + '\0' + '\0');
        put(41, body);
        return picture;
    }

    static QByteArray png(const QImage &picture) { return encodePicture(picture, "png"); }
    static QByteArray zipped(const QByteArray &text) { return compress(text, Packing::Gzip); }
    static QByteArray textOf(const Creation &creation) { return writeJson(*creation.content); }

    const QByteArray m_private = QByteArray(hoverSnapshot)
                                     .replace(json("'m_UserProfile':null"), json("'m_UserProfile':{'m_Name':'me'}"))
                                     .replace(json("'later'"), json("'$type':'System.Thing','later'"));

private slots:
    void readsWhatTheGameWrites()
    {
        const Creation hover =
            vehicleFrom(png(hidden(zipped("\xef\xbb\xbf" + m_private + "\r\nmore") + QByteArray(90, 0))));
        QCOMPARE(hover.name, "Hover");
        QCOMPARE(textOf(hover), hoverSnapshot);
        QVERIFY(hover.cover.isEmpty());
    }

    void readsPastTheGamesTranslucentPixel()
    {
        QImage picture(40, 30, QImage::Format_ARGB32); // So small that the data reaches the middle.
        picture.fill(Qt::gray);
        picture.setPixel(20, 14, qRgba(77, 131, 201, 248));
        const QByteArray body = zipped(hoverSnapshot);
        QCOMPARE_GT(pixelsForLowBits(body.size()), 40 * 16);
        QCOMPARE(textOf(vehicleFrom(png(hidden(body, picture)))), hoverSnapshot);
    }

    void readsCacheFiles()
    {
        const QByteArray cached = json("{'version':1,'techSnapshotData':") + m_private + '}';
        QCOMPARE(vehicleFrom(zipped(cached)).id(), vehicleFrom(hoverSnapshot).id());
        QVERIFY(vehiclesFrom(zipped(cached).chopped(30), u"a.tdc"_s).error().cause == Error::Invalid);
    }

    void writesWhatItReadUnderItsNewName()
    {
        Creation hover = vehicleFrom(m_private);
        QCOMPARE(textOf(vehicleFrom(writtenBack(hover))), hoverSnapshot);
        hover.name = u"Zoë's"_s;
        const Creation back = vehicleFrom(writtenBack(hover));
        QCOMPARE(back.name, hover.name);
        QCOMPARE(back.id(), hover.id());
    }

    void gameLayerMakesAnyPictureASnapshot()
    {
        QImage card(300, 300, QImage::Format_RGB32);
        card.fill(Qt::white);
        const Creation hover = vehicleFrom(hoverSnapshot);
        QVERIFY(writeLowBits(card, RowOrder::BottomUp, 0, hover.kind->gameLayer(hover).value()));
        QCOMPARE(textOf(vehicleFrom(png(card))), hoverSnapshot);
    }

    void keepsThePictureWithoutItsBits()
    {
        QImage photo(200, 150, QImage::Format_RGB32);
        photo.fill(Qt::red);
        photo.setPixel(5, 5, 0);
        const Creation hover = vehicleFrom(png(hidden(zipped(m_private), photo)));
        QCOMPARE(hover.cover, vehicleFrom(png(hidden(zipped(hoverSnapshot), photo))).cover);
        QVERIFY(qRed(decodePicture(writtenBack(hover)).value().pixel(320, 200)) > 240);
    }

    void growsForLargeContent()
    {
        QByteArray noise(150'000, 0);
        QRandomGenerator random(1);
        std::generate(noise.begin(), noise.end(), [&] { return char(random()); });
        const Creation large = vehicleFrom(QByteArray(hoverSnapshot).replace("Rust", noise.toHex()));
        QCOMPARE(vehicleFrom(writtenBack(large)).id(), large.id());
    }

    void refusesDamage()
    {
        QImage picture = hidden(zipped(hoverSnapshot));
        picture.setPixel(150, picture.height() - 1, ~picture.pixel(150, picture.height() - 1));
        VERIFY_REFUSED(vehiclesFrom(png(picture)), "painted over");
        VERIFY_REFUSED(vehiclesFrom(png(hidden(zipped(json("{'m_BlockSpecs':[]}"))))), "no blocks");
        VERIFY_REFUSED(vehiclesFrom(QByteArray(hoverSnapshot).replace("position", "place")),
                       "Block 1 needs a position");
    }

    void convertsToRawTechAndSaysWhatIsLost()
    {
        const GameFile file = vehicle::rawTechFormat().write(vehicleFrom(hoverSnapshot), {}).value();
        QCOMPARE(file.losses, QStringList({"RawTech cannot hold skins.", "RawTech cannot hold control schemes."}));
        const Creation credited = vehicleFrom(QByteArray(hoverSnapshot).replace("mode", "m_Creator"));
        QVERIFY(vehicle::rawTechFormat().write(credited, {})->losses.last().contains("creator"));
        const Node record = *vehicleFrom(file.bytes).content;
        QCOMPARE(writeJson(record["savedTech"].children[1]),
                 json("{'t':'Mod:Wing_211','p':{'x':1.0,'y':0.0,'z':-2.0},'r':9}"));
        QCOMPARE(writeJson(record["serialDataBlock"]), json("{'0':['ModuleHover hoverPower 0.35']}"));

        const Node again = *vehicleFrom(vehicle::snapshotFormat().write(vehicleFrom(file.bytes), {})->bytes).content;
        QCOMPARE(again["m_BlockSpecs"].children[0]["textSerialData"].children.size(), 1);
    }

    void convertsFromRawTechAndKeepsUnknownBlocksByName()
    {
        const GameFile file = vehicle::snapshotFormat().write(vehicleFrom(buggyBlueprint), {}).value();
        QVERIFY(file.losses.join(u' ').contains("_C_BLOCK:9002"));
        const Creation back = vehicleFrom(file.bytes);
        const std::vector<Node> &blocks = (*back.content)["m_BlockSpecs"].children;
        QCOMPARE(blocks[0]["m_BlockType"].text, "8");
        QCOMPARE(blocks[3]["orthoRotation"].text, "13");
        QCOMPARE(blocks[4]["block"].text, "_C_BLOCK:9002");
        QCOMPARE(writeJson((*back.content)["m_Bounds"]), json("{'x':2,'y':1,'z':2}"));
    }

    void anchorsAFixedBase()
    {
        const QByteArray blueprint = QByteArray(buggyBlueprint).replace("GSO_Cab_111", "GSO_Anchor_Fixed_111");
        const Creation base = vehicleFrom(json("{'IsAnchored':true,'Blueprint':") +
                                          writeJson(Node::ofString({}, blueprint.toStdString())) + '}');
        const Creation back = vehicleFrom(vehicle::snapshotFormat().write(base, {})->bytes);
        QCOMPARE(textOf(back).count("ModuleAnchor anchored true"), 1);
    }

    void describesPartsAndMods()
    {
        const Creation hover = vehicleFrom(hoverSnapshot);
        const Description description = hover.kind->describe(hover);
        QCOMPARE(description.notices, QStringList({"It needs these blocks from mods: Mod:Wing_211.",
                                                   "It needs these skins from mods: Rust."}));
        QVERIFY(description.keywords.contains("Hover Jet") && description.keywords.contains("GSO_HoverJet_111"));
        const std::vector<Fact> details = hover.kind->details(hover);
        QCOMPARE(details.size(), 3);
        QCOMPARE(details[1].parts.at(0).label, "GSO_HoverJet_111");
        QCOMPARE(details[2].parts.at(0).value, "ModuleHover hoverPower 0.35");
    }

    void findsEachAccountsFolderOnce()
    {
        const QTemporaryDir home;
        QVERIFY(vehicle::snapshotFolders(home.path(), home.path()).empty());
        for (const char *folder : {"123/Snapshots", "Guest/Snapshots", "456/Saves"})
            QVERIFY(QDir(home.path()).mkpath(u"My Games/TerraTech/"_s + folder));
        const std::vector<GameFolder> folders = vehicle::snapshotFolders(home.path(), home.path());
        QCOMPARE(folders.size(), 2);
        QCOMPARE(folders[1].title, "TerraTech (Guest)");
    }
};

STOWPIX_TEST(SnapshotTest)
#include "SnapshotTest.moc"
