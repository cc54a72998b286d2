#include "kinds/BuiltInKinds.h"
#include "social/Players.h"
#include "support/Test.h"

#include <QUrlQuery>

using namespace stowpix;
using namespace stowpix::test;

class ComposingTest : public QObject {
    Q_OBJECT

    static PostText textOn(const char *name, const QString &message, const QStringList &carriers)
    {
        const Network &network = *networkNamed(name);
        return composeText(network, network.info().allowance, message, carriers);
    }

private slots:
    void theCodeGoesInWhenItFits()
    {
        const QString code(200, u'é');
        QCOMPARE(textOn("bluesky", " Rex ", {code}).text, "Rex #stowpix\n\n" + code);
        QCOMPARE(textOn("bluesky", QString(89, u'a'), {code}).length.length, 300);
        QCOMPARE(textOn("bluesky", QString(90, u'a'), {code}).carrier, "");
        QCOMPARE(textOn("bluesky", "#stowpix rules", {}).text, "#stowpix rules");
        QCOMPARE(textOn("bluesky", {}, {}).text, "#stowpix");
    }

    void aLinkStandsInForALongCodeWhereLinksCountLittle()
    {
        const QStringList carriers = carriersFor({QString(900, u'a'), QString(600, u'é')}, "example.org/play");
        QCOMPARE(textOn("x", "Rex", carriers).carrier, carriers[1]);
        QCOMPARE(textOn("mastodon", "Rex", carriers).carrier, carriers[1]);
        QCOMPARE(textOn("bluesky", "Rex", carriers).carrier, "");
    }

    void whatIsTooLongIsRefused()
    {
        const Allowance allowance = networkNamed("bluesky")->info().allowance;
        VERIFY_REFUSED(makeDraft(textOn("bluesky", QString(292, u'a'), {}), {}, {}, allowance), "300");
        VERIFY_REFUSED(makeDraft(textOn("bluesky", {}, {}), {}, QString(2001, u'a'), allowance), "description");
    }

    void aNameMentionsAndLinksNobody()
    {
        Creation creation = freshCreation("level");
        creation.name = "@eve@a.org #win https://a.org v1.2";
        QString message = suggestedMessage(creation);
        for (const char *live : {"@e", "@a", "#w", "://", ".org"})
            QVERIFY2(!message.contains(live), live);
        QCOMPARE(message.remove(QChar(0x2060)), creation.name);
        creation.name = QString(longestName, u'犬');
        QVERIFY(textOn("x", suggestedMessage(creation), {}).length.fits());
    }

    void theIntentCarriesTheTextUnchanged()
    {
        const QString text = u"a+b & c=d #stowpix\n\né%41"_s;
        const QUrl page = networkNamed("x")->composingPage(text);
        QVERIFY(page.toEncoded().startsWith("https://x.com/intent/tweet?text=a%2Bb%20%26"));
        QCOMPARE(QUrlQuery(page).queryItemValue("text", QUrl::FullyDecoded), text);
    }

    void aCardGivesUpOnlyWhatItMust()
    {
        const Creation creation = freshCreation("vehicle");
        const bool isSnapshot = makeCard(builtInKinds(), creation).value().hasGameLayer;
        qint64 limit = 16 << 20;
        for (const char *start : {"\x89PNG", "\x89PNG", "\xFF\xD8"}) {
            const auto card = cardWithin(builtInKinds(), creation, {}, limit);
            VERIFY_OK(card);
            QVERIFY(card->bytes.startsWith(start) && card->bytes.size() <= limit);
            QCOMPARE(card->remark.contains("JPEG"), isSnapshot && !card->bytes.startsWith("\x89PNG"));
            QCOMPARE(readBytes(builtInKinds(), card->bytes, {}).front().value().id(), creation.id());
            limit = card->bytes.size() - 1;
        }
        VERIFY_REFUSED(cardWithin(builtInKinds(), creation, {}, 5000), "5 kB");
    }
};

STOWPIX_TEST(ComposingTest)
#include "ComposingTest.moc"
