#include "code/Code.h"
#include "code/Alphabet.h"
#include "kinds/BuiltInKinds.h"
#include "model/Input.h"
#include "support/Test.h"

#include <QRandomGenerator>
#include <QTextBoundaryFinder>
#include <QUrl>

using namespace stowpix;

class CodeTest : public QObject {
    Q_OBJECT

    const Kinds &m_kinds = builtInKinds();
    QRandomGenerator m_random{1};

    Creation level(int rows)
    {
        QByteArray csv;
        for (int cell = 1; cell <= 12 * rows; ++cell)
            csv += QByteArray::number(m_random.bounded(200)) + (cell % 12 ? ',' : '\n');
        Input input(csv);
        Creation level = m_kinds.format(u"csv"_s)->read(input, {}).value().front();
        level.kind = m_kinds.owning(level.format);
        level.name = u"Büggy Ω"_s;
        return level;
    }

    static QString wrapped(const QString &code, qsizetype width, const QString &lineBreak)
    {
        QStringList lines;
        for (qsizetype start = 0; start < code.size(); start += width)
            lines << code.mid(start, width);
        return lines.join(lineBreak);
    }

    /// The id, or the error, of each code in a text.
    QStringList found(const QString &text) const
    {
        QStringList results;
        for (const Result<Creation> &result : findCodes(m_kinds, text))
            results << (result ? result->id() : result.error().message);
        return results;
    }

private slots:
    void spellsAnyBytes()
    {
        for (const Alphabet *alphabet : {&Alphabet::plain(), &Alphabet::dense()}) {
            for (int size = 0; size < 100; ++size) {
                QByteArray bytes(size, '\xff');
                QCOMPARE(alphabet->read(alphabet->spell(bytes), size), bytes);
                for (char &byte : bytes)
                    byte = char(m_random.generate());
                QCOMPARE(alphabet->spell(bytes).size(), alphabet->lettersFor(size));
                QCOMPARE(alphabet->read(alphabet->spell(bytes), size), bytes);
            }
        }
        QCOMPARE(Alphabet::plain().lettersFor(32), 43);
        QCOMPARE(Alphabet::dense().lettersFor(31), 23);
        QVERIFY(!Alphabet::plain().read(u"zz", 1));
    }

    void denseLettersSurviveAnySite()
    {
        const Alphabet &dense = Alphabet::dense();
        QString text = Spelling::dense().prefix.toString();
        for (int digit = 0; digit < dense.size(); ++digit)
            text += QString(2, dense.letter(digit)) + dense.letter(m_random.bounded(dense.size()));
        for (const QChar c : text)
            QVERIFY(c < QChar(0x1100) && c.direction() != QChar::DirR && c.direction() != QChar::DirAL);
        QCOMPARE(text.normalized(QString::NormalizationForm_KC), text);
        QCOMPARE(text.normalized(QString::NormalizationForm_KD), text);
        QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
        for (qsizetype end = 1; end <= text.size(); ++end)
            QCOMPARE(graphemes.toNextBoundary(), end);
    }

    void findsCodesAsPeopleSendThem()
    {
        const Creation original = level(8);
        const Codes codes = makeCodes(m_kinds, original).value();
        QCOMPARE(findCodes(m_kinds, codes.link()).at(0)->name, original.name);
        for (const QString &code : {codes.plain, codes.dense}) {
            const QStringList texts = {
                u"look!! %1 made it today #stowpix"_s.arg(code),
                u"```\n%1\n```"_s.arg(code),
                u"**“%1”**."_s.arg(code),
                u"見て%1です"_s.arg(code),
                u"Sam wrote:\r\n> > %1\r\nthanks"_s.arg(wrapped(code, 30, u"\r\n> > "_s)),
                u"\ufeff\u00a0"_s + wrapped(code, 20, u"\u200b"_s),
                u"https://example.org/play?x=1&level="_s + QUrl::toPercentEncoding(code) + u"&y=2"_s,
                u"https://example.org/100%#"_s + code,
            };
            for (const QString &text : texts)
                QCOMPARE(found(text), {original.id()});
        }
    }

    void findsSeveralCodesAroundADamagedOne()
    {
        const Creation first = level(3), second = level(5);
        const Codes one = makeCodes(m_kinds, first).value(), two = makeCodes(m_kinds, second).value();
        const QStringList results =
            found(QStringList{one.plain, two.plain.chopped(5), two.dense, one.plain}.join(u'\n'));
        QCOMPARE(results.size(), 4);
        QVERIFY(results[1].contains(u"cut short"));
        QCOMPARE((QStringList{results[0], results[2], results[3]}), (QStringList{first.id(), second.id(), first.id()}));
    }

    void findsALongWrappedCode()
    {
        const Creation original = level(2500);
        const QString code = makeCodes(m_kinds, original)->plain;
        QVERIFY(code.size() > 30'000);
        QCOMPARE(found(wrapped(code, 72, u"\n"_s) + u"\nbye"_s), {original.id()});
    }

    void namesTheLikelyDamage()
    {
        const Codes codes = makeCodes(m_kinds, level(16)).value();
        for (const QString &code : {codes.plain, codes.dense}) {
            for (qsizetype place = 12; place < code.size(); ++place) {
                QString altered = code;
                altered[place] = code[place] == u'A' ? u'B' : u'A';
                for (const QString &text : {altered + u" so good"_s, wrapped(altered, 40, u"\n> "_s)})
                    QVERIFY2(found(text).at(0).contains(u"altered"), qPrintable(text));
                for (const QString &text : {code.left(place), code.left(place) + u" is my new level"_s})
                    QVERIFY2(found(text).at(0).contains(u"cut short"), qPrintable(text));
            }
        }
    }

    void saysHowLongACodeIs()
    {
        for (const Spelling &spelling : {Spelling::plain(), Spelling::dense()}) {
            for (const int size : {5, 54, 55, 674, 675, 1773, 1774, 4518, 4519, 19'583, 19'584, 300'000}) {
                const QString letters = spelling.spell(QByteArray(size, 'x')).sliced(spelling.prefix.size());
                const auto extent = spelling.extentOf(letters).value_or(Spelling::Extent());
                QCOMPARE(extent.bytes, size);
                QCOMPARE(extent.allLetters, letters.size());
                QVERIFY(!spelling.extentOf(letters.first(extent.sizeLetters - 1)));
            }
        }
    }

    void findsCodesThatTouchWhatFollows()
    {
        const Creation original = level(2);
        const Codes codes = makeCodes(m_kinds, original).value();
        QCOMPARE(found(codes.plain + codes.dense + codes.plain + u"thanks"_s), QStringList(3, original.id()));
    }

    void leavesOtherTextAlone() { QCOMPARE(found(u"Specification, sPam, wasPlayedToday\n sP########sP"_s), {}); }
};

STOWPIX_TEST(CodeTest)
#include "CodeTest.moc"
