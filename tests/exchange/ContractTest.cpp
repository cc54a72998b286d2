#include "base/Picture.h"
#include "card/Card.h"
#include "code/Code.h"
#include "exchange/Reader.h"
#include "exchange/Writer.h"
#include "kinds/BuiltInKinds.h"
#include "support/Test.h"

#include <QFileInfo>
#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::test;

/// What every kind and format must do. A new one is tested by being registered and having a sample.
class ContractTest : public QObject {
    Q_OBJECT

    const Kinds &m_kinds = builtInKinds();

    Creation sample() const
    {
        QFETCH(QString, file);
        return readPath(m_kinds, file).at(0).value();
    }

    static void collect(Node &node, std::vector<Node *> &nodes)
    {
        nodes.push_back(&node);
        for (Node &child : node.children)
            collect(child, nodes);
    }

    /// A copy with one node changed, as a forged code could hold it.
    static Node tampered(Node tree, QRandomGenerator &random)
    {
        const std::array texts = {"", "-1", "0", "2147483647", "-9223372036854775808", "1e300", "x", "0.5"};
        std::vector<Node *> nodes;
        collect(tree, nodes);
        Node &node = *nodes[random.bounded(std::min(int(nodes.size()), random.bounded(2) ? 60 : INT_MAX))];
        const int way = random.bounded(4);
        if (way == 0)
            node = {Node::Type(random.bounded(int(Node::Cells))), node.key};
        else if (way == 1)
            node = Node::ofGrid(node.key, {2, 1, {random.generate(), 0}});
        else if (node.hasText())
            node.text = texts[random.bounded(int(texts.size()))];
        else if (!node.children.empty())
            node.children.erase(node.children.begin() + random.bounded(int(node.children.size())));
        return tree;
    }

private slots:
    void everyKindHasASampleAndNamesOfItsOwn()
    {
        QSet<const Kind *> sampled;
        for (const QString &file : sampleFiles())
            sampled << readPath(m_kinds, file).at(0).value().kind;
        for (const Kind *kind : m_kinds) {
            QVERIFY2(sampled.contains(kind), qPrintable(kind->name()));
            QCOMPARE(m_kinds.numbered(kind->info().number), kind);
            QVERIFY(QFileInfo::exists(sourcePath(u"resources/icons/%1.svg"_s.arg(kind->name()))));
        }
        for (const Format *format : m_kinds.formats()) {
            QCOMPARE(m_kinds.format(format->name()), format);
            QVERIFY(!format->info().title.isEmpty() && !format->info().suffixes.isEmpty());
        }
    }

    void everyFormatRefusesWhatIsNotItsOwn()
    {
        for (const Format *format : m_kinds.formats()) {
            for (const QByteArray &bytes : {QByteArray(), QByteArray("\xff\0\1", 3), QByteArray("\x89PNG\r\n\x1a\n")}) {
                const Finding finding = readBytes(m_kinds, bytes, {}, {format}).at(0);
                QVERIFY2(!finding && !finding.error().message.isEmpty(), qPrintable(format->name()));
            }
        }
    }

    void travelsWithItsNameAndId_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString &file : sampleFiles())
            QTest::newRow(qPrintable(QFileInfo(file).fileName())) << file;
    }

    void travelsWithItsNameAndId()
    {
        Creation creation = sample();
        const QString id = creation.id();
        creation.name = u"<b>Zoë's</b> 犬 %1"_s;
        const Codes codes = makeCodes(m_kinds, creation).value();
        const Card card = makeCard(m_kinds, creation).value();
        for (const QByteArray &carrier :
             {codes.plain.toUtf8(), codes.dense.toUtf8(), card.png, encodePicture(card.picture, "bmp"),
              encodePicture(card.picture, "jpeg", 80)}) {
            const Finding arrived = readBytes(m_kinds, carrier, u"download.dat"_s).at(0);
            VERIFY_OK(arrived);
            QCOMPARE(arrived->id(), id);
            QCOMPARE(arrived->name, creation.name);
        }
    }

    void isWrittenInFormatsThatReadBack_data() { travelsWithItsNameAndId_data(); }

    void isWrittenInFormatsThatReadBack()
    {
        const Creation creation = sample();
        QCOMPARE(formatsFor(creation).front(), creation.format);
        for (const Format *format : formatsFor(creation)) {
            const Result<GameFile> file = writeAs(creation, *format);
            if (!file && format != creation.format) // A poorer format may refuse.
                continue;
            VERIFY_OK(file);
            const Finding again = readBytes(m_kinds, file->bytes, {}, {format}).at(0);
            VERIFY_OK(again);
            if (format == creation.format)
                QCOMPARE(again->id(), creation.id());
        }
    }

    void isSafeWithAnyContentThatItsKindAccepts_data() { travelsWithItsNameAndId_data(); }

    void isSafeWithAnyContentThatItsKindAccepts()
    {
        const Creation original = sample();
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            Creation forged = original;
            forged.content = std::make_shared<const Node>(tampered(*original.content, random));
            if (!forged.kind->check(forged))
                continue;
            QVERIFY(!forged.kind->describe(forged).facts.empty());
            forged.kind->details(forged);
            QCOMPARE(forged.kind->portrait(forged)->picture({32, 24}).size(), QSize(32, 24));
            VERIFY_OK(makeCodes(m_kinds, forged));
            if (const Result<GameFile> file = writeAs(forged, *forged.format)) {
                const Finding again = readBytes(m_kinds, file->bytes, {}, {forged.format}).at(0);
                VERIFY_OK(again);
            }
        }
    }
};

STOWPIX_TEST(ContractTest)
#include "ContractTest.moc"
