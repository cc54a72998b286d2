#include "social/PostLimits.h"

#include "support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace stowpix;

class PostLimitsTest : public QObject {
    Q_OBJECT

    static qsizetype lengthOn(const char *site, const QString &text)
    {
        for (const PostLength &length : postLengths(text)) {
            if (length.site == QLatin1StringView(site))
                return length.length;
        }
        return -1;
    }

private slots:
    void listsTheSitesTightestFirst()
    {
        QStringList seen;
        for (const PostLength &length : postLengths(QString(300, u'a')))
            seen += u"%1 %2 %3"_s.arg(length.site).arg(length.limit).arg(length.fits());
        QCOMPARE(seen.join(", "), "X 280 0, Bluesky 300 1, Mastodon 500 1, Discord 2000 1");
    }

    void countsAsEachSiteDoes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<qsizetype>>("lengths"); // X, Bluesky, Mastodon, Discord
        const auto row = [](const char *name, const QString &text, const QList<qsizetype> &lengths) {
            QTest::newRow(name) << text << lengths;
        };
        row("empty", {}, {0, 0, 0, 0});
        row("combining accent", u"e\u0301"_s, {1, 1, 1, 2});
        row("Japanese", u"犬の絵"_s, {6, 3, 3, 3});
        row("ellipsis", u"…"_s, {2, 1, 1, 1});
        row("copyright sign", u"©"_s, {1, 1, 1, 1});
        row("joined emoji", u"👩\u200D🔧👩\u200D🔧"_s, {4, 2, 2, 6});
        row("flags", u"🇸🇪🇯🇵"_s, {4, 2, 2, 4});
        row("link", u"See https://example.org/a/long/way/down?to=it#here."_s, {28, 51, 28, 51});
        row("bare name", u"a.com"_s, {23, 5, 5, 5});
        row("no such domain", u"a.zzzz"_s, {6, 6, 6, 6});
        row("file name after a host", u"a.com.zzzz"_s, {28, 10, 10, 10});
        row("mention", u"@ann@example.org"_s, {16, 16, 4, 16});
    }

    void countsAsEachSiteDoes()
    {
        QFETCH(QString, text);
        QFETCH(QList<qsizetype>, lengths);
        QList<qsizetype> counted;
        for (const PostLength &length : postLengths(text))
            counted += length.length;
        QCOMPARE(counted, lengths);
    }

    void blueskyAlsoLimitsBytes()
    {
        const QString family = u"👨\u200D👩\u200D👧\u200D👦"_s; // 25 bytes
        QCOMPARE(lengthOn("Bluesky", family.repeated(120)), 120);
        QVERIFY(lengthOn("Bluesky", family.repeated(121)) > 300);
    }

    void agreesWithTwitterText()
    {
        NEEDS_CORPUS();
        const auto file =
            QJsonDocument::fromJson(test::contentOf(test::corpusPath("post-length/weighted-length.json")));
        int checked = 0;
        for (const QJsonValue sample : file["cases"].toArray()) {
            if (sample["config"] != "v3")
                continue;
            const qsizetype length = lengthOn("X", sample["text"].toString());
            QVERIFY2(length == sample["expected"]["weightedLength"].toInt(),
                     qPrintable(sample["description"].toString() + ": " + QString::number(length)));
            ++checked;
        }
        QCOMPARE(checked, 24);
    }
};

STOWPIX_TEST(PostLimitsTest)
#include "PostLimitsTest.moc"
