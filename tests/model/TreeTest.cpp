#include "model/FlatTree.h"
#include "model/Input.h"
#include "model/Json.h"
#include "model/Xml.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;

class TreeTest : public QObject {
    Q_OBJECT

    const QByteArray m_json =
        "{\"z\":1.0,\"a\":[-0,1e5,99999999999999999999,null,true],\"a\":\"é\\\"\\n\\u0001\",\"cells\":[" +
        QByteArray("4294967295,").repeated(70) + "0],\"mixed\":[1,2,[3],4]}";
    const QByteArray m_xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n"
                             "<map b=\"1&#10;&lt;\" a=\"&quot;\">\n <!-- note -->\n <text> </text>\n"
                             " <p>one &amp; <b/>two</p>\n</map>\n<?done?>\n";

private slots:
    void keepsJsonExactly()
    {
        const Node tree = readJson(m_json).value();
        QCOMPARE(writeJson(tree), m_json);
        QCOMPARE(tree["cells"].grid->width, 71);
        QVERIFY(readJson(writeJson(tree, JsonLayout::Indented)).value() == tree);
        QVERIFY(isJson(tree));
    }

    void keepsXmlExactly()
    {
        const Node tree = readXml(m_xml).value();
        QCOMPARE(writeXml(tree), m_xml);
        QVERIFY(isXml(tree));
    }

    void readsTextAsEditorsSaveIt()
    {
        const QString text = u"\ufeff"_s + QString::fromUtf8(m_json) + u"\r\n"_s;
        const QByteArray utf16(reinterpret_cast<const char *>(text.utf16()), 2 * text.size());
        for (const QByteArray &bytes : {text.toUtf8(), utf16})
            QCOMPARE(writeJson(Input(bytes).json().value()), m_json);
        QCOMPARE(writeXml(Input("\r\n" + m_xml).xml().value()), m_xml);
        QCOMPARE(writeJson(Input("```json\r\n" + m_json + "\r\n```\r\n").json().value()), m_json);
        const QString declared = u"\ufeff<?xml version='1.0' encoding='ISO-8859-1'?><a b='é'/>"_s;
        for (const QByteArray &bytes :
             {declared.sliced(1).toLatin1(), declared.toUtf8(),
              QByteArray(reinterpret_cast<const char *>(declared.utf16()), 2 * declared.size())})
            QCOMPARE(Input(bytes).xml().value()["b"].text, "é");
        VERIFY_REFUSED(Result<Node>(Input("[\"\xe9\"]").json()), u"UTF-8");
    }

    void namesThePlaceOfAFault()
    {
        VERIFY_REFUSED(readJson("{\n \"a\": x}"), u"line 2, column 7");
        VERIFY_REFUSED(readJson("{\"a\": [1,"), u"cut short");
        VERIFY_REFUSED(readXml("<a>\n<b></a>"), u"line 2");
        VERIFY_REFUSED(readXml("<a><b>"), u"cut short");
        VERIFY_REFUSED(readXml("<!DOCTYPE a [<!ENTITY e \"x\">]><a>&e;</a>"), u"entities");
        VERIFY_REFUSED(readJson(QByteArray(300, '[')), u"256");
        VERIFY_REFUSED(readXml(QByteArray("<a>").repeated(300)), u"256");
    }

    void spotsTreesThatWouldWriteSomethingElse()
    {
        QVERIFY(!isJson({Node::Number, {}, "1,\"$type\":2"}));
        QVERIFY(!isJson({Node::Element, "a"}));
        QVERIFY(!isXml({Node::Element, "a b=\"c\""}));
        QVERIFY(!isXml({Node::Element, "a", {}, {{Node::Markup, {}, "<b/>"}}}));
    }

    void flattensAndSurvivesDamage()
    {
        QRandomGenerator random(1);
        for (const Node &tree : {readJson(m_json).value(), readXml(m_xml).value()}) {
            const QByteArray flat = flatten(tree);
            QVERIFY(unflatten(flat).value() == tree);
            for (qsizetype place = 0; place < flat.size(); ++place) {
                QVERIFY(!unflatten(flat.first(place)));
                QByteArray harmed = flat;
                harmed[place] = char(random.generate());
                if (const Result<Node> read = unflatten(harmed))
                    QVERIFY(unflatten(flatten(*read)).value() == *read);
            }
        }
    }
};

STOWPIX_TEST(TreeTest)
#include "TreeTest.moc"
