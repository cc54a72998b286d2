#include "base/Compression.h"
#include "code/Envelope.h"
#include "code/Predictor.h"
#include "code/TreeModel.h"
#include "exchange/Reader.h"
#include "kinds/BuiltInKinds.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;

/// Envelopes whose checksum is good, around bodies that Stowpix would never write.
class ForgeryTest : public QObject {
    Q_OBJECT

    const Kinds &m_kinds = builtInKinds();
    const quint64 m_level = m_kinds.named(u"level"_s)->info().number;

    Result<Creation> opened(const QByteArray &body) const { return unseal(m_kinds, envelopeOf(body)); }

    static void writeHeader(Coder &coder, quint64 kind, quint64 format, quint64 model)
    {
        coder.flag(false, 2 * certain / 256);
        Predictor numbers(coder, "general/header");
        numbers.number(kind, {0});
        numbers.number(format, {hashOf(kind)});
        numbers.number(model, {hashOf(kind, 0)});
    }

    /// An encoder stops at a limit too, but only after it has written the claim that breaks it.
    QByteArray levelBody(const Node &content) const
    {
        Coder coder;
        writeHeader(coder, m_level, 0, 0);
        TreeModel(coder).tree(content, hashOf(m_kinds.numbered(int(m_level))->formats().front()->name().toStdString()));
        return coder.finish();
    }

private slots:
    void aNewerVersionAsksForAnUpdate()
    {
        const auto bodyWith = [](quint64 kind, quint64 format, quint64 model) {
            Coder coder;
            writeHeader(coder, kind, format, model);
            return coder.finish();
        };
        const QByteArrayList bodies{"\xff anything",         "\xfe\x40\x01 a kind",      "\xfe\x02\x40 a format",
                                    bodyWith(40, 0, 0),      bodyWith(1ULL << 32, 0, 0), bodyWith(m_level, 40, 0),
                                    bodyWith(m_level, 0, 1), bodyWith(0, 0, 2)};
        for (const QByteArray &body : bodies)
            VERIFY_REFUSED(opened(body), "update Stowpix");
    }

    void aVastGridIsRefusedBeforeItIsMade()
    {
        const Node grid = Node::ofGrid({}, {1 << 24, 1 << 24, {}});
        VERIFY_REFUSED(opened(levelBody(grid)), past(Limit::Cells).message);
    }

    void aRepeatedTextCountsEachTime()
    {
        Node list{Node::Array};
        list.children.assign(7000, Node::ofString({}, std::string(10'000, 'x')));
        VERIFY_REFUSED(opened(levelBody(list)), past(Limit::ExpandedBytes).message);
    }

    void deepNestingIsRefused()
    {
        Node tree{Node::Array};
        for (int depth = 0; depth < most(Limit::Nesting) + 10; ++depth)
            tree = {Node::Array, {}, {}, {tree}};
        VERIFY_REFUSED(opened(levelBody(tree)), past(Limit::Nesting).message);
    }

    void aPackedBombIsRefused()
    {
        const QByteArray zeros = compress(QByteArray(most(Limit::ExpandedBytes) + 1, '\0'), Packing::Zstd, 1);
        VERIFY_REFUSED(opened(QByteArray("\xfe\0\0", 3) + zeros), past(Limit::ExpandedBytes).message);
    }

    void workIsBoundedByLength()
    {
        const auto decisionsFrom = [](const QByteArray &bytes) {
            Coder coder(bytes);
            quint64 steps = 0;
            while (coder.work(1000))
                steps += 1000;
            return steps;
        };
        QCOMPARE(decisionsFrom("abc"), 3 * Coder::workPerByte);
        QCOMPARE(decisionsFrom(QByteArray(100'000, 'a')), Coder::mostWork);

        // An honest encoder pays for its work with zeros.
        const Node blank = Node::ofGrid({}, {3000, 3000, std::vector<quint32>(9'000'000)});
        Coder encoder;
        TreeModel(encoder).tree(blank);
        const QByteArray bytes = encoder.finish();
        Coder paid(bytes), unpaid(QByteArrayView(bytes).chopped(1));
        QVERIFY(bytes.endsWith('\0'));
        QVERIFY(TreeModel(paid).tree({}) == blank && paid.ok());
        QVERIFY(TreeModel(unpaid).tree({}) != blank || !unpaid.ok());
    }

    void bodiesThatGoAstrayGiveNoUncheckedCreation()
    {
        QRandomGenerator random(5);
        for (const QString &path : test::sampleFiles()) {
            const QByteArray envelope = seal(readPath(m_kinds, path).front().value(), Effort::Shortest).value();
            const QByteArray body = bodyOf(envelope).value_or(QByteArray());
            VERIFY_OK(opened(body));
            for (int round = 0; round < 8; ++round) {
                QByteArray forged = body.first(1 + random.bounded(std::min(int(body.size()), 40)));
                forged.back() = char(random.generate());
                const Result<Creation> read = opened(forged);
                QVERIFY(read ? read->kind->check(*read).has_value() : !read.error().message.isEmpty());
            }
        }
    }
};

STOWPIX_TEST(ForgeryTest)
#include "ForgeryTest.moc"
