#include "dog/Dogs.h"
#include "kinds/dog/DogKind.h"
#include "kinds/dog/Genome.h"
#include "kinds/dog/Packing.h"
#include "model/Input.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::dog;
using namespace stowpix::dog::fixtures;

class GameCodeTest : public QObject {
    Q_OBJECT

    static QStringList codesIn(const QString &text)
    {
        QStringList codes;
        for (const Creation &dog : readDogs(text).value_or(std::vector<Creation>()))
            codes << QString::fromUtf8(dog.format->write(dog, {})->bytes);
        return codes;
    }

    static QStringList refusalsIn(const QString &text)
    {
        Input input(text.toUtf8());
        std::ignore = kind().formats().front()->read(input, {});
        QStringList sentences;
        for (const Error &error : input.takeRefusedParts())
            sentences << error.message;
        return sentences;
    }

    static Format::Match matchOf(const QByteArray &bytes)
    {
        Input input(bytes);
        return kind().formats().front()->recognise(input);
    }

    static QString wrapped(const QString &code, int width, const QString &before, const QString &after)
    {
        QString text;
        for (qsizetype i = 0; i < code.size(); i += width)
            text += before + code.mid(i, width) + after;
        return text;
    }

    /// Every layout, with names whose characters are easily taken for the text around a code.
    static QStringList awkwardCodes()
    {
        QRandomGenerator random(1);
        QStringList codes;
        for (const QString &name : {u"Rex"_s, u""_s, u"a b c d"_s, u"\"Sir\" `Bo`."_s, u"Пёс Шарик"_s, u"^_^ hi!"_s}) {
            for (int layout = 0; layout <= Record::Early; ++layout) {
                Record record = randomDog(random, Record::Layout(layout));
                record.name = name;
                codes << scramble(record.text());
            }
        }
        return codes;
    }

private slots:
    void scramblesWithTheSkipRule()
    {
        QCOMPARE(scramble(u"ABCD"_s), u"CBDA"_s);
        QCOMPARE(scramble(u"Hello^World"_s), u"Holl^oWreld"_s);
        QCOMPARE(unscramble(u"Holl^oWreld"_s), u"Hello^World"_s);
    }

    void packsGenes()
    {
        QCOMPARE(pack(std::string(21, '1') + "|110"), u"FFFFF1=a"_s);
        QCOMPARE(pack(std::string(26, '0')), u"tf"_s);
        QCOMPARE(unpack(u"6b0z"), "110" + std::string(29, '0'));
        QRandomGenerator random(2);
        for (int round = 0; round < 500; ++round) {
            std::string gene;
            for (int size = random.bounded(60); size > 0; --size)
                gene += "00011|"[random.bounded(6)];
            QCOMPARE(unpack(pack(gene)), gene);
        }
    }

    void findsCodesAsPeopleSendThem_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("alone") << u"%1"_s;
        QTest::newRow("line end") << u"%1\r\n"_s;
        QTest::newRow("own line") << u"my best dog:\n%1\nenjoy"_s;
        QTest::newRow("words that could be genes") << u"dog\n%1\nso cool"_s;
        QTest::newRow("chat") << u"[12:04] Sam: look at this one!! %1 (made it today) ^^"_s;
        QTest::newRow("backticks") << u"```\n%1\n```"_s;
        QTest::newRow("inline backticks") << u"try `%1`, it wobbles"_s;
        QTest::newRow("quotes") << u"“%1”."_s;
        QTest::newRow("label") << u"Code:%1!"_s;
        QTest::newRow("brackets") << u"<%1>"_s;
        QTest::newRow("invisible marks") << u"\ufeff\u00a0%1\u200e "_s;
        QTest::newRow("Japanese") << u"うちの犬は%1です"_s;
    }

    void findsCodesAsPeopleSendThem()
    {
        QFETCH(QString, message);
        for (const QString &code : awkwardCodes()) {
            QCOMPARE(codesIn(message.arg(code)), QStringList(code));
            QCOMPARE(matchOf(message.arg(code).toUtf8()), Format::Match::InText);
        }
    }

    void findsWrappedCodes()
    {
        for (const QString &code : awkwardCodes()) {
            QCOMPARE(codesIn(wrapped(code, 50, {}, u"\r\n"_s)), QStringList(code));
            QCOMPARE(codesIn(u"Sam wrote:\n"_s + wrapped(code, 72, u"> "_s, u"\n"_s) + u"thanks"_s), QStringList(code));
        }
    }

    void findsSeveralInOrder()
    {
        const QStringList codes = awkwardCodes();
        for (const QString &between : {u"\n"_s, u" "_s, u"\",\""_s, u"\n\nand here is another one that I like\n"_s}) {
            QCOMPARE(codesIn(codes.join(between)), codes);
            QCOMPARE(refusalsIn(codes.join(between)), QStringList());
        }
    }

    void namesEachDamagedCodeAmongGoodOnes()
    {
        const QStringList codes = awkwardCodes();
        const auto cut = [&](int index) { return codes[index].chopped(40); };
        const auto onLine = [](int line) {
            return u"The Wobbledogs code on line %1 was cut short or altered."_s.arg(line);
        };
        for (const QString &lineEnd : {u"\n"_s, u"\r\n"_s}) {
            const QString text = QStringList{cut(0),
                                             codes[1],
                                             cut(2),
                                             cut(3),
                                             {},
                                             u"Here is one more that you would like:"_s,
                                             u"Sam: "_s + cut(5) + u" what about you?"_s,
                                             codes[3]}
                                     .join(lineEnd);
            QCOMPARE(codesIn(text), QStringList({codes[1], codes[3]}));
            QCOMPARE(refusalsIn(text), QStringList({onLine(1), onLine(3), onLine(4), onLine(7)}));
        }
        QCOMPARE(refusalsIn(codes[1] + u'\n' + wrapped(cut(2), 50, {}, u"\n"_s)).size(), 1);
    }

    void readsALongChatLog()
    {
        QRandomGenerator random(7);
        QStringList codes;
        QString log;
        for (int line = 0; line < 1500; ++line) {
            Record record = randomDog(random);
            record.gene += u":c"_s; // An odd dog costs the most to find.
            codes << scramble(record.text());
            log += u"[12:04] Sam: here is mine %1 do you like it?\n"_s.arg(codes.back());
        }
        QCOMPARE(codesIn(log), codes);
    }

    void restoresASpaceTrimmedFromTheEnd()
    {
        QRandomGenerator random(3);
        QString code;
        while (!code.startsWith(u' ') && !code.endsWith(u' ')) {
            Record record = randomDog(random);
            record.name = u"a b c"_s;
            code = scramble(record.text());
        }
        QCOMPARE(codesIn(code), QStringList(code));
        QCOMPARE(codesIn(code.trimmed()), QStringList(code));
    }

    void refusesOrDoubtsCutCodes()
    {
        for (const QString &code : awkwardCodes()) {
            for (const QString &cut : {code.chopped(2), code.sliced(3), code.first(code.size() * 2 / 3),
                                       wrapped(code.chopped(9), 20, {}, u"\n"_s), QString(code).remove(99, 1)}) {
                QVERIFY2(matchOf(cut.toUtf8()) == Format::Match::InText, qPrintable(cut));
                const auto dogs = readDogs(cut);
                if (dogs)
                    QVERIFY(soundnessOf(Record::of(dogs->front())) != Soundness::Regular);
                else
                    VERIFY_REFUSED(dogs, u"cut short or altered");
            }
        }
    }

    void doubtsACodeWhoseMarksAChatSwallowed()
    {
        QRandomGenerator random(8);
        for (int round = 0; round < 50; ++round) {
            Record record = randomDog(random);
            record.name = u"*Sir* _Bo_"_s;
            const QString shown = scramble(record.text()).remove(round % 2 ? u'*' : u'_');
            if (const auto dogs = readDogs(shown))
                QVERIFY(soundnessOf(Record::of(dogs->front())) != Soundness::Regular);
            else
                VERIFY_REFUSED(dogs, u"between backticks");
        }
    }

    void leavesOtherTextAlone()
    {
        QRandomGenerator random(4);
        for (const QByteArray palette : {"#@$.* +", "0123456789", "^^~~..TT", "0123456789ABCDEF", "abc012ABC:;<=^!"}) {
            QByteArray grid;
            for (int cell = 1; cell <= 4000; ++cell)
                grid += cell % 80 == 0 ? '\n' : palette[random.bounded(palette.size())];
            QCOMPARE(matchOf(grid), Format::Match::No);
        }
        QCOMPARE(matchOf(QByteArray("Such a good dog! It sat at 10:45, ate; slept ^^ ").repeated(50)),
                 Format::Match::No);
        VERIFY_REFUSED(readDogs(u"hello"_s), u"no Wobbledogs code");
    }

    void saysWhenItStopsSearching()
    {
        const QString code = awkwardCodes().front();
        const QString text = code + u'\n' + wrapped(code.chopped(1), 9, {}, u"\n"_s).repeated(300);
        QCOMPARE(codesIn(text).value(0), code);
        QVERIFY(refusalsIn(text).join(u' ').contains(u"too many"));
    }

    void nameIsNoPartOfTheId()
    {
        QRandomGenerator random(5);
        Record record = randomDog(random);
        const Creation first = creationOf(record);
        record.name = u" Other  name"_s;
        QCOMPARE(creationOf(record).id(), first.id());
        QCOMPARE(kind().nameInContent(creationOf(record)), u"Other name"_s);
        record.progress = u"1"_s;
        QVERIFY(creationOf(record).id() != first.id());
    }

    void refusesForgedContent()
    {
        QRandomGenerator random(6);
        Creation dog = creationOf(randomDog(random));
        VERIFY_OK(kind().check(dog));
        const std::string text = dog.content->text;
        for (const Node &forged : {Node(), Node::ofString({}, "^^^3^"), Node::ofString("key", text),
                                   Node::ofString({}, text + "\xFF"), Node::ofString({}, text + "\n")}) {
            dog.content = std::make_shared<const Node>(forged);
            QVERIFY(!kind().check(dog));
        }
    }

    void givesBackEveryCorpusDog()
    {
        NEEDS_CORPUS();
        QStringList codes;
        for (const QString &path : test::corpusFiles(u"dogs"_s))
            codes << QString::fromUtf8(test::contentOf(path));
        for (const QJsonObject &row : corpusRows(u"dog-traits.jsonl"_s))
            codes << row[u"code"].toString();
        for (const QString &code : codes) {
            QCOMPARE(codesIn(code), QStringList(code));
            QCOMPARE(codesIn(u"here he is: "_s + code + u" so cute"_s), QStringList(code));
            QCOMPARE(codesIn(u"Dog 2\n"_s + code + u"\nhe is cool"_s), QStringList(code));
            QCOMPARE(codesIn(u"look\n"_s + wrapped(code, 72, {}, u"\n"_s) + u"thanks"_s), QStringList(code));
        }
        QCOMPARE(codesIn(codes.join(u'\n')), codes);
        QCOMPARE(refusalsIn(codes.join(u'\n')), QStringList());
    }

    void takesNoCorpusLevelForADog()
    {
        NEEDS_CORPUS();
        for (const QString &path : test::corpusFiles(u"levels"_s) + test::corpusFiles(u"vehicles"_s))
            QVERIFY2(matchOf(test::contentOf(path)) == Format::Match::No, qPrintable(path));
    }

    void reproducesTheArticle()
    {
        NEEDS_CORPUS();
        const QString article = QString::fromUtf8(test::contentOf(test::corpusPath(u"../articles/dog-codes.txt"_s)));
        const auto linesAfter = [&](const QString &words, int count) {
            return article.sliced(article.indexOf(words)).section(u'\n', 1, count);
        };
        const QString gene = linesAfter(u"looks something like this:"_s, 8).remove(u'\n');
        const QString packed = linesAfter(u"gets the gene looking like this!"_s, 2).remove(u'\n');
        const QString record = linesAfter(u"along for scrambling."_s, 2).remove(u'\n');
        const QString code = linesAfter(u"you get this:"_s, 2).remove(u'\n');
        QCOMPARE(gene.size(), 824);
        QCOMPARE(unpack(linesAfter(u"gives us this result."_s, 2).remove(u'\n')), gene.toStdString());
        QCOMPARE(pack(gene.toStdString()), packed);
        QCOMPARE(unpack(packed), gene.toStdString());
        QCOMPARE(scramble(record), code);
        QCOMPARE(unscramble(code), record);
        QCOMPARE(codesIn(article), QStringList(code));
        QCOMPARE(readDogs(code)->front().name, u"Olive"_s);
    }
};

STOWPIX_TEST(GameCodeTest)
#include "GameCodeTest.moc"
