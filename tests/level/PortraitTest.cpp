#include "level/Levels.h"

#include "kinds/level/FromPicture.h"
#include "model/Portrait.h"

#include <QDir>
#include <QJsonDocument>
#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

namespace {

const QByteArray sheetTileset =
    R"(name="t" tilewidth="8" tileheight="8" spacing="2" margin="1"><image source="sheet.png" width="20" height="20"/></tileset>)";

/// Four tiles, each with four quarters of different colours, so that any wrong flip shows.
QImage quarteredSheet()
{
    QImage sheet(20, 20, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    QPainter painter(&sheet);
    for (int i = 0; i < 16; ++i)
        painter.fillRect(1 + i / 4 % 2 * 10 + i % 2 * 4, 1 + i / 8 * 10 + i / 2 % 2 * 4, 4, 4,
                         QColor::fromHsv(i * 97 % 360, 255, i % 2 ? 255 : 150));
    return sheet;
}

QImage drawn(const Creation &level, QSize size, const View &view = {})
{
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    level::kind().portrait(level)->paint(painter, picture.rect(), view);
    return picture;
}

/// Of the pixels that are opaque in `reference`, the share that look the same in the other picture.
double likeness(const QImage &picture, const QImage &reference, int tolerance = 12)
{
    int same = 0, opaque = 0;
    for (int y = 0; y < reference.height(); ++y) {
        for (int x = 0; x < reference.width(); ++x) {
            const QRgb a = picture.pixel(x, y), b = reference.pixel(x, y);
            opaque += qAlpha(b) == 255;
            same += qAlpha(b) == 255 &&
                    std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) <=
                        tolerance;
        }
    }
    return double(same) / opaque;
}

} // namespace

class PortraitTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString put(const QString &name, const QByteArray &bytes)
    {
        QDir(m_folder.path()).mkpath(QFileInfo(name).path());
        return writeFile(m_folder.filePath(name), bytes) ? m_folder.filePath(name) : QString();
    }

    Creation opened(const QByteArray &bytes, const QString &subfolder = {})
    {
        Creation level = levelOf(bytes);
        level::kind().attachFiles(level, m_folder.filePath(subfolder));
        return level;
    }

    bool runs(const QString &program, const QStringList &arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
        for (const QString &name : {u"HOME"_s, u"XDG_CONFIG_HOME"_s, u"XDG_DATA_HOME"_s})
            environment.insert(name, m_folder.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        return process.waitForFinished() && process.exitCode() == 0;
    }

    /// The map as Tiled understands it.
    QJsonDocument throughTiled(const QString &path)
    {
        const QString out = path + u".json"_s;
        return runs(u"tiled"_s, {u"--export-map"_s, u"json"_s, path, out}) ? QJsonDocument::fromJson(contentOf(out))
                                                                           : QJsonDocument();
    }

    static bool hasTiled() { return !QStandardPaths::findExecutable(u"tmxrasterizer"_s).isEmpty(); }

private slots:
    void initTestCase() { QVERIFY(quarteredSheet().save(m_folder.filePath(u"sheet.png"_s))); }

    void tiledReadsOurTranslationsAsTheOriginal()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        const QByteArray tmx = levelFixture(u"everything.tmx"_s);
        const QJsonDocument expected = throughTiled(put(u"original.tmx"_s, tmx));
        QVERIFY(!expected.isEmpty());
        QCOMPARE(throughTiled(put(u"ours.tmj"_s, written(levelOf(tmx), "tmj").bytes)).toJson(), expected.toJson());
        QCOMPARE(throughTiled(put(u"ours.tmx"_s, written(levelOf(expected.toJson()), "tmx").bytes)).toJson(),
                 expected.toJson());
    }

    void tiledOpensMapsMadeFromOtherLevels()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        const Creation painted = *level::fromPicture(quarteredSheet(), {4, 4}, 5);
        for (const Creation &level : {levelOf("0,1,2\n-1,25,190\n"), levelOf(levelFixture(u"world.ldtk"_s)), painted}) {
            for (const char *format : {"tmx", "tmj"}) {
                const QJsonDocument seen =
                    throughTiled(put(u"made."_s + QLatin1String(format), written(level, format).bytes));
                QVERIFY2(!seen.isEmpty(), format);
                QCOMPARE(csvOf(levelOf(seen.toJson())), csvOf(level));
            }
        }
    }

    void tilesLieWhereTiledDrawsThem_data()
    {
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QByteArray>("layers");
        const QByteArray plain = layerWith(csvData("1,2,3,4,1,2")), square = R"(orientation="orthogonal")";
        QTest::newRow("flips") << square
                               << layerWith(
                                      csvData("2147483649,1073741826,536870915,2684354564,1610612737,3758096386"));
        QTest::newRow("group") << square
                               << plain + R"(<group opacity="0.5" tintcolor="#ff8080">)" +
                                      layerWith(csvData("4,0,0,0,3,3")) + "</group>";
        QTest::newRow("object")
            << square
            << plain +
                   R"(<objectgroup><object gid="2147483652" x="4" y="4" width="8" height="16" rotation="90"/></objectgroup>)";
        QTest::newRow("isometric") << QByteArray(R"(orientation="isometric")") << plain;
        QTest::newRow("staggered") << QByteArray(R"(orientation="staggered" staggeraxis="y" staggerindex="even")")
                                   << plain;
        QTest::newRow("hexagonal")
            << QByteArray(R"(orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd")") << plain;
    }

    void tilesLieWhereTiledDrawsThem()
    {
        if (!hasTiled())
            QSKIP("Tiled is not installed");
        QFETCH(QByteArray, attributes);
        QFETCH(QByteArray, layers);
        const QByteArray tmx = tmxWith(R"(<tileset firstgid="1" )" + sheetTileset + layers, attributes);
        const QString png = m_folder.filePath(u"theirs.png"_s);
        QVERIFY(runs(u"tmxrasterizer"_s, {u"--no-smoothing"_s, u"--scale"_s, u"8"_s, put(u"drawn.tmx"_s, tmx), png}));
        const QImage theirs(png);
        const double share = likeness(drawn(opened(tmx), theirs.size()), theirs);
        QVERIFY2(share > 0.93, QByteArray::number(share));
    }

    void tilesetsAreFoundByTheirPathsAndOutliveTheirFiles()
    {
        const QByteArray tmx =
            tmxWith(R"(<tileset firstgid="1" source="../sets/t.tsx"/>)" + layerWith(csvData("1,1,1,1,1,1")));
        put(u"maps/a.tmx"_s, tmx);
        put(u"sets/t.tsx"_s, "<tileset " + sheetTileset);
        put(u"sets/sheet.png"_s, contentOf(m_folder.filePath(u"sheet.png"_s)));
        const Creation level = opened(tmx, u"maps"_s);
        QVERIFY(QDir(m_folder.filePath(u"sets"_s)).removeRecursively());
        QCOMPARE(level.attachments.size(), 2);
        QCOMPARE(drawn(level, {240, 160}).pixel(20, 20), quarteredSheet().pixel(2, 2));
    }

    void onlyLocalPicturesAreAttached()
    {
        const auto mapWith = [](const QString &path) {
            return tmxWith(R"(<tileset firstgid="1" )" + QByteArray(sheetTileset).replace("sheet.png", path.toUtf8()) +
                           layerWith(csvData("1,1,1,1,1,1")));
        };
        const QString sheet = m_folder.filePath(u"sheet.png"_s);
        QCOMPARE(opened(mapWith(sheet)).attachments.size(), 1);
        for (const QString &path :
             {put(u"notes.png"_s, "private"), u"."_s, QString(u'/' + sheet), QString(u"file://"_s + sheet)})
            QVERIFY2(opened(mapWith(path)).attachments.isEmpty(), qPrintable(path));
        // A level that was not opened from disk is drawn without its files.
        QVERIFY(drawn(levelOf(mapWith(sheet)), {240, 160}).pixel(20, 20) != quarteredSheet().pixel(2, 2));
    }

    void ldtkRoomsShareTheirLayers()
    {
        const Creation world = opened(levelFixture(u"world.ldtk"_s));
        const QImage all = drawn(world, {320, 160}), withoutWalls = drawn(world, {320, 160}, {.hiddenLayers = {0}});
        QCOMPARE(all.pixel(40, 120), qRgb(0, 0, 255));
        QCOMPARE(withoutWalls.pixel(40, 120), qRgb(0, 0, 0));
        QCOMPARE(withoutWalls.pixel(260, 100), quarteredSheet().pixel(17, 12));
    }

    void zoomingShowsTheSameDrawingLarger()
    {
        const auto portrait = level::kind().portrait(levelOf("######\n#@ $.#\n# *  #\n######"));
        QVERIFY(likeness(portrait->picture({200, 200}, {}, 3), portrait->picture({600, 600}).copy(200, 200, 200, 200),
                         24) > 0.97);
    }

    void densePixelsAreUsed()
    {
        const Creation level = levelOf("######\n#@ $.#\n# *  #\n######");
        QImage dense(300, 200, QImage::Format_ARGB32_Premultiplied);
        dense.fill(Qt::transparent);
        dense.setDevicePixelRatio(2);
        QPainter painter(&dense);
        level::kind().portrait(level)->paint(painter, {0, 0, 150, 100}, {});
        QCOMPARE(likeness(dense, drawn(level, dense.size()), 0), 1.0);
    }

    void aLevelFromAPictureResemblesIt()
    {
        QImage picture(400, 200, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.fillRect(0, 0, 200, 200, QColor(250, 240, 40));
        painter.fillRect(200, 0, 100, 200, QColor(20, 30, 120));
        painter.fillRect(300, 0, 100, 100, QColor(200, 40, 40));
        const Creation level = *level::fromPicture(picture, {4, 2}, 8);
        VERIFY_OK(level::kind().check(level));
        QCOMPARE(csvOf(level), "2,2,0,1\n2,2,0,-1\n");
        QCOMPARE(likeness(drawn(levelOf(written(level).bytes), picture.size()), picture), 1.0);
        QVERIFY(!csvOf(*level::fromPicture(picture, {4, 2}, 2)).contains('2'));
        VERIFY_REFUSED(level::fromPicture(picture, {5000, 5000}, 2), u"limit");
    }
};

STOWPIX_TEST(PortraitTest)
#include "PortraitTest.moc"
