#include "base/Picture.h"
#include "kinds/BuiltInKinds.h"
#include "social/Players.h"
#include "social/ScriptedServer.h"
#include "support/Test.h"

using namespace stowpix;
using namespace stowpix::test;

class LinksTest : public QObject {
    Q_OBJECT

    Result<QString> idAt(const QUrl &link)
    {
        TRY_LET(sources, sourcesAt(m_social, builtInKinds(), link));
        return std::get<Creation>(sources.at(0).content).id();
    }

    ScriptedServer m_server;
    Social m_social{Reach{true, {{"pbs.twimg.com", m_server.url()}}}};
    Creation m_creation;
    Card m_card;

private slots:
    void initTestCase()
    {
        m_creation = freshCreation("level");
        m_card = makeCard(builtInKinds(), m_creation).value();
    }

    void aPictureIsKnownByItsContent()
    {
        for (const char *path : {"/card.png", "/attachments/card", "/card."}) {
            m_server.on(path, {200, m_card.png, {{"Content-Type", "application/octet-stream"}}});
            QCOMPARE(idAt(m_server.url(path)).value(), m_creation.id());
        }
    }

    /// Chat sites hand out WebP copies, often smaller, under the name that was uploaded.
    void aConvertedCopyStillOpens()
    {
        const QImage smaller = m_card.picture.scaledToWidth(640, Qt::SmoothTransformation);
        for (const QByteArray &file :
             {encodePicture(m_card.picture, "webp", 100), encodePicture(smaller, "webp", 85)}) {
            m_server.on("/CARD.PNG", {200, file, {{"Content-Type", "image/png"}}});
            QCOMPARE(idAt(m_server.url("/CARD.PNG?ex=1&format=webp")).value_or(""), m_creation.id());
        }
    }

    void aLinkThatWasCutShortSaysSo()
    {
        m_server.on("/play", {200, "<html>", {{"Content-Type", "text/html"}}});
        const QString code = makeCodes(builtInKinds(), m_creation).value().plain.chopped(9);
        for (const char *page : {"/play#", "/missing?level="})
            VERIFY_REFUSED(idAt(m_server.url(page + code)), findCodes(builtInKinds(), code).at(0).error().message);
    }

    void aPlayerIsKnownByHandleOrProfile()
    {
        for (const QString &typed : {u"ann.test"_s, u"\u202A@Ann.bsky.social\u202C "_s, u"did:plc:ann"_s,
                                     u"https://bsky.app/profile/ann.test"_s})
            QCOMPARE(networkOfPlayer(typed), networkNamed("bluesky"));
        for (const char *typed : {"@ann@a.test", "ann@a.test", "https://a.test/@ann/", "https://b.test/@ann@a.test"})
            QCOMPARE(networkOfPlayer(typed), networkNamed("mastodon"));
        for (const char *typed : {"", "@ann", "https://a.test/@ann/1", "https://bsky.app/profile/ann.test/post/1",
                                  "https://a.test/card@2x.png"})
            QVERIFY2(!networkOfPlayer(typed), typed);
    }

    void aPictureFromXIsFetchedWholeAndReadThroughTheSturdyLayer()
    {
        m_server.on("/media/Ab_c", {200, encodePicture(m_card.picture, "jpeg", 80)});
        for (const char *ending : {"?format=webp&name=small", ".jpg:thumb"}) {
            QCOMPARE(idAt(u"https://pbs.twimg.com/media/Ab_c"_s + ending).value(), m_creation.id());
            QCOMPARE(m_server.heard().last().url.query(), "format=jpg&name=orig");
        }
        VERIFY_REFUSED(idAt(QUrl("https://x.com/ann/status/1")), "Drag or save the picture");
    }

    void aFailureNamesItsCause()
    {
        m_server.on("/private", {401});
        m_server.on("/page", {200, "<html><p>a,b\nc,d", {{"Content-Type", "text/html; charset=utf-8"}}});
        m_server.on("/photo", {200, lightDraft(m_creation).picture});
        VERIFY_REFUSED(idAt(m_server.url("/gone")), "expired");
        VERIFY_REFUSED(idAt(m_server.url("/private")), "visitors");
        VERIFY_REFUSED(idAt(m_server.url("/page")), "web page");
        QCOMPARE(idAt(m_server.url("/photo")).error().cause, Error::Unrecognised);
    }

    void onlyALoneLinkWithoutACodeIsFetched()
    {
        const QString code = makeCodes(builtInKinds(), m_creation).value().plain;
        QCOMPARE(linkToFetch(builtInKinds(), " <https://a.test/b?c>\r\n"), QUrl("https://a.test/b?c"));
        for (const QString &text :
             {u"See https://a.test/"_s, u"file:///a"_s, "stowpix:" + code, *pageLink("a.test", code)})
            QVERIFY2(!linkToFetch(builtInKinds(), text), qPrintable(text));
    }

    void aPageLinkKeepsTheAddress()
    {
        QCOMPARE(pageLink(" a.test ", "CODE").value(), "https://a.test/#CODE");
        QCOMPARE(pageLink("https://a.test/my game?x=1#old", "CODE").value(), "https://a.test/my%20game?x=1#CODE");
        QCOMPARE(pageLink("http://a.test/play?level=", "CODE").value(), "http://a.test/play?level=CODE");
        QCOMPARE(pageLink("a.test/play?", "CODE").value(), "https://a.test/play?CODE");
        for (const char *page : {"", "file:///a", "not a page"})
            VERIFY_REFUSED(pageLink(page, "x"), "web page");
    }
};

STOWPIX_TEST(LinksTest)
#include "LinksTest.moc"
