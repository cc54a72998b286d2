#include "level/Levels.h"

#include "base/Picture.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::test;

class GridsTest : public QObject {
    Q_OBJECT

private slots:
    void csvIsTheSameLevelHoweverItWasSaved()
    {
        const QString id = levelOf("1,2,3\n-1,0,40\n").id();
        for (const char *saved :
             {"1;2;3\r\n-1;0;40\r\n", "1\t2\t3\n-1\t0\t40", " 1  2  3\n-1  0 40\n", "1,2,3,\r-1,0,40,\r",
              "\xEF\xBB\xBF\"1\",\"2\",\"3\"\n\n\"-1\",\"0\",\"40\"\n,,\n", "Cave 2,,\n\n1,2,3\n-1,0,40\n",
              "1,\t2,\t3\n-1,\t0,\t40", "\"1,2,3\"\n\"-1,0,40\"", "sep=;\n1;2;3\n-1;0;40\n",
              "1.0,2.0,3.0\n-1.0,0.0,40.0\n", "```\n1,2,3\n-1,0,40\n```\n"})
            QVERIFY2(levelOf(saved).id() == id, saved);
        QCOMPARE(levelOf("Cave 2,,\n1,2,3\n4,5,6\n").name, u"Cave 2");
    }

    void halfASurrogatePairIsNotText()
    {
        Input input(QByteArray::fromHex("fffe2300dfdcdfdc0a002300"));
        QVERIFY(!input.isText());
        QVERIFY(input.text().isValidUtf16());
        QCOMPARE(input.text().size(), 5);
    }

    void noByteOrderMarkIsATile() { QCOMPARE(Input(QByteArray::fromHex("efbbbfefbbbfefbbbf2323")).text(), u"##"_s); }

    void csvKeepsItsSpelling()
    {
        for (const char *saved : {"1;2\n3;4\n", "1, 2,\n3, 4,\n", "01,00\n-1,12\n", "1,2,3\n4\n5,6,7\n",
                                  "2147483650,1\n0,1\n", "-2147483648,1\n0,1\n"})
            QCOMPARE(written(levelOf(saved)).bytes, saved);
        QVERIFY(level::kind().describe(levelOf("1,2,3\n4,5,6\n7,8")).notices.join(u' ').contains(u"Row 3"));
    }

    void csvErrorsNameTheLine()
    {
        VERIFY_REFUSED(readLevels("1,2\n3,x\n", u"a.csv"_s), u"Line 2 holds “x”");
        VERIFY_REFUSED(readLevels("1,2,3\n\n3,,4\n", u"a.CSV"_s), u"Line 3 has a cell with no number");
        VERIFY_REFUSED(readLevels("1.5,2\n3,4\n", u"a.csv"_s), u"“1.5”");
        VERIFY_REFUSED(readLevels("age,height\n3,4\n", u"a.csv"_s), u"Line 1 holds “age”");
        VERIFY_REFUSED(readLevels("1,2\n3,99999999999\n", u"a.csv"_s), u"Line 2");
        VERIFY_REFUSED(readLevels("1,2\n3,\"1,200\"\n", u"a.csv"_s), u"Line 2 holds “1,200”");
        VERIFY_REFUSED(readLevels("1;2\n3;1 200\n", u"a.csv"_s), u"Line 2 holds “1 200”");
        VERIFY_REFUSED(readLevels("1;2\n1,5;3\n", u"a.csv"_s), u"Line 2 holds “1,5”");
    }

    void raggedRowsCountTowardsTheLimitAsARectangle()
    {
        VERIFY_REFUSED(readLevels(QByteArray("1,").repeated(5000) + QByteArray("\n1,1").repeated(5000)), u"limit");
        VERIFY_REFUSED(readLevels(QByteArray(5000, '#') + QByteArray("\n##").repeated(5000)), u"limit");
    }

    void textGridsComeBackExactly()
    {
        for (const char *grid :
             {"#####\n#@$.#\n#####\n", "wwwwwww\nw+.bgAw\nw..1..w\nwwwwwww\n", "0010\n0110\n1111\n",
              "Q   /  (  O\n  r   \\  k \n# ) b  i  d\n", "     \n  o  \n XXX \nX   X\n", "RGBY\nGBRR\nYYGB\nBRGY\n",
              "▓▓▓▓▓\n▓ ☺ ▓\n\n▓▓▓▓▓▓▓\n", "🌲🌲🌲🌲\n🌲🐇🌱🌲\n🌲🌲🌲🌲\n", "# # # #\n# . @ #\n# # # #\n",
              "[]--[]\n[]--[]\nXXXXXX\n", "\n\n######\n#  E #\n######\n",
              "#############\n#north#tower#\n#stair down#o#\n#vault#crypt#\n#gate#stable#\n#############\n",
              ":name=Dig\n:rabbits=2\n######\n#Q  O#\n######\n:hint=Go down\n"}) {
            const Creation level = levelOf(grid);
            QCOMPARE(level.format->name(), u"text");
            QCOMPARE(written(level).bytes, grid);
        }
    }

    void wordsAroundAGridNameItWithoutChangingIt()
    {
        const Creation titled = levelOf("The Old Mine\r\n\r\n######\r\n#  E #\r\n######\r\n");
        QCOMPARE(titled.name, u"The Old Mine");
        QCOMPARE(titled.id(), levelOf("######\n#  E #\n######").id());
        QCOMPARE(titled.id(), levelOf("```text\n######\n#  E #\n######\n```").id());
        QCOMPARE(levelOf("#####  \n#@$.# \n#####").id(), levelOf("#####\n#@$.#\n#####").id());
    }

    void otherTextsAreNotLevels()
    {
        for (const char *text :
             {"Hello all,\n\nThe hall is booked.\nWe start at seven.\n", "milk\neggs\nrice\ntofu\n",
              "int main()\n{\n    return 0;\n}\n", "[video]\nwidth=800\nheight=600\nvsync=1\n",
              "key1=0\nkey2=0\nkey3=1\n", "##############\n## Settings ##\n##############\n", "1\n2\n3\n",
              "2024-01-01\n2024-01-02\n2025-03-17\n2026-08-09\n", "1.5,2.5\n1.5,3.5\n2.5,2.5\n",
              "[[1,1,1],\n [1,0,1],\n [1,1,1]]\n", "今日は晴れです。\n明日は雨でしょう。\n", "########\n",
              "| name | kind |\n| --- | --- |\n| Ember | dog |\n| Heron | level |\n| Dune | vehicle |\n",
              "{\"data\":[\n1, 1, 1, 1, 1,\n1, 0, 0, 0, 1,\n1, 1, 1, 1, 1,\n1, 1, 1"})
            QVERIFY2(!readLevels(text), text);
    }

    void wrappedRandomLettersAreNotLevels()
    {
        QRandomGenerator random(1);
        const QString plain = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"_s;
        for (int trial = 0; trial < 600; ++trial) {
            QString text;
            const int width = random.bounded(16, 80), length = random.bounded(30, 600);
            for (int i = 1; i <= length; ++i) {
                text += trial % 2 ? plain[random.bounded(plain.size())] : QChar(random.bounded(0x400, 0x480));
                text += i % width == 0 ? u"\n" : u"";
            }
            QVERIFY2(!readLevels(text.toUtf8()), qPrintable(text));
        }
    }

    void collectionsGiveTitledPuzzles()
    {
        const auto names = [](const QByteArray &first, const QByteArray &middle, const QByteArray &last) {
            QStringList found;
            const QByteArray text = first + "#####\n#@$.#\n#####\n" + middle + "######\n#@ $.#\n######\n" + last;
            for (const Creation &puzzle : readLevels(text, u"Pack.sok"_s).value_or(std::vector<Creation>()))
                found << puzzle.name;
            return found.join(u'|');
        };
        QCOMPARE(names("My pack\nby me\n\n; Push\n\n", "\n; Shove\n\n", ""), u"Push|Shove");
        QCOMPARE(names("", "Title: Push\nAuthor: Me\n\n", "Title: Shove\n"), u"Push|Shove");
        QCOMPARE(names("", "; Push\n\n", "; Shove\n"), u"Push|Shove");
        QCOMPARE(names("Level A\n", "Level B\n", ""), u"Level A|Level B");
        QCOMPARE(names("; 7\n", "\n; 8\n", ""), u"Pack 7|Pack 8");
        QCOMPARE(names("", "\n", ""), u"Pack 1|Pack 2");
    }

    void textBecomesNumberedTiles()
    {
        const GameFile file = written(levelOf("#####\n#@ $.#\n#####\n"), "csv");
        QCOMPARE(file.bytes, "0,0,0,0,0,-1\n0,3,-1,1,2,0\n0,0,0,0,0,-1\n");
        QVERIFY(file.losses.join(u' ').contains(u"# = 0, $ = 1, . = 2, @ = 3"));
    }

    void tweetTilesFollowTheArticle()
    {
        const QByteArray grid = "0,1,2\n-1,25,190\n";
        QCOMPARE(written(levelOf(grid), "tweet-tiles").bytes, "3ABC@Zÿ");
        for (const char *separator : {"", ",", ";", ":", " "})
            QCOMPARE(csvOf(levelOf("3" + QByteArray(separator) + "ABC@Zÿ\r\n", "tweet-tiles")), grid);
        QCOMPARE(csvOf(levelOf("2\u0085\u00A0", "tweet-tiles")), "68,95\n");
        QVERIFY(written(levelOf("0,1\n191,0\n"), "tweet-tiles").bytes.contains("row 2, column 1"));
        VERIFY_REFUSED(readLevels("3ABCD", {}, "tweet-tiles"), u"cut short");
        VERIFY_REFUSED(readLevels("2AB!D", {}, "tweet-tiles"), u"Character 4");
        VERIFY_REFUSED(readLevels("0AB", {}, "tweet-tiles"), u"width");
    }

    void pixelMapsHoldEveryTileWithNoClearPixel()
    {
        QRandomGenerator random(2);
        for (int trial = 0; trial < 40; ++trial) {
            const int width = random.bounded(1, 20), cells = width * random.bounded(1, 20);
            QByteArray grid;
            for (int i = 1; i <= cells; ++i)
                grid += QByteArray::number(random.bounded(-1, trial % 2 ? 255 : 1)) + (i % width ? ',' : '\n');
            const QByteArray png = written(levelOf(grid, "csv"), "pixel-map").bytes;
            QCOMPARE(csvOf(levelOf(png)), grid);
            const QImage picture = *decodePicture(png);
            for (int i = 0; i < picture.width() * picture.height(); ++i)
                QVERIFY(qAlpha(picture.pixel(i % picture.width(), i / picture.width())) > 0);
        }
        QVERIFY(written(levelOf("0,255\n1,0\n"), "pixel-map").bytes.contains("row 1, column 2"));
    }

    void pixelMapsFromElsewhereAreReadWhenNamed()
    {
        QImage picture(1, 2, QImage::Format_ARGB32);
        picture.setPixel(0, 0, qRgba(1, 2, 3, 0));
        picture.setPixel(0, 1, qRgba(255, 0, 254, 9));
        QVERIFY(!readLevels(encodePicture(picture, "png")));
        QCOMPARE(csvOf(levelOf(encodePicture(picture, "png"), "pixel-map")), "1,2,3,0\n-1,0,254,9\n");
    }

    void aFlattenedPixelMapIsRefused()
    {
        const QImage picture = *decodePicture(written(levelOf("0,1\n2,3\n"), "pixel-map").bytes);
        VERIFY_REFUSED(readLevels(encodePicture(picture.convertToFormat(QImage::Format_RGB32), "png")),
                       u"transparency");
    }

    void aPremultipliedPixelMapIsRefused()
    {
        const QImage picture = *decodePicture(written(levelOf("5,6\n7,8\n"), "pixel-map").bytes);
        VERIFY_REFUSED(readLevels(encodePicture(picture.convertedTo(QImage::Format_ARGB32_Premultiplied), "png")),
                       u"colours were changed");
    }

    void sizesAndTilesAroundAByteSurviveEveryFormat()
    {
        for (const int width : {127, 128, 255, 256, 257}) {
            const QByteArray grid = (QByteArray("127,128,").repeated(width).first(4 * width - 1) + '\n').repeated(2);
            for (const char *format : {"tmx", "tmj", "construct", "tweet-tiles", "pixel-map"})
                QCOMPARE(csvOf(levelOf(written(levelOf(grid), format).bytes, format)), grid);
        }
    }

    void titlesKeepTheirPunctuation()
    {
        const QString title = u"St. Anne's: 50% <b>; #2 = %1"_s;
        QCOMPARE(levelOf("#####\n#@$.#\n#####\nTitle: " + title.toUtf8()).name, title);
    }
};

STOWPIX_TEST(GridsTest)
#include "GridsTest.moc"
