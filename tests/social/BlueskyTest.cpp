#include "kinds/BuiltInKinds.h"
#include "social/Players.h"
#include "social/ScriptedServer.h"
#include "social/bluesky/Records.h"
#include "support/Test.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

/// What a real Bluesky server cannot be made to do.
class BlueskyTest : public QObject {
    Q_OBJECT

    using Answer = ScriptedServer::Answer;
    using Heard = ScriptedServer::Heard;

    /// A view of a post by Ann. `record` and `rest` are further members of its record and of itself.
    static QString view(const QString &key, const QString &record, const QString &rest = {})
    {
        return u"{'uri':'at://did:plc:ann/app.bsky.feed.post/%1','author':{'did':'did:plc:ann','handle':'ann.test'},"
               "'record':{%2}%3}"_s.arg(key, record, rest);
    }

    static QString textOf(const Creation &creation) { return "'text':'" + lightDraft(creation).text + '\''; }

    static QString pictureOf(const QByteArray &file, const char *type = "image/png", int height = 100)
    {
        return u"'embed':{'images':[{'image':{'ref':{'$link':'%1'},'mimeType':'%2'},'aspectRatio':{'width':100,'height':%3}}]}"_s
            .arg(bluesky::cidOf(file), type, QString::number(height));
    }

    void feedIs(const char *method, const QStringList &views)
    {
        const QString reason = "'reason':{'$type':'app.bsky.feed.defs#reasonRepost'}";
        const QString entries = "{" + reason + ",'post':" + views.join("},{" + reason + ",'post':") + "}";
        m_server->on(u"/xrpc/app.bsky.feed."_s + method, says("{'feed':[" + entries + "]}"));
    }

    Result<Social::SignedIn> signIn() { return m_social->signIn(*networkNamed("bluesky"), {" @Ann.test", "word"}); }

    const QString refreshSession = "/xrpc/com.atproto.server.refreshSession",
                  getBlob = "/xrpc/com.atproto.sync.getBlob", getTimeline = "/xrpc/app.bsky.feed.getTimeline";
    std::unique_ptr<ScriptedBluesky> m_server;
    std::unique_ptr<Social> m_social;
    std::unique_ptr<Session> m_session;

private slots:
    void init()
    {
        m_server = std::make_unique<ScriptedBluesky>();
        m_social = std::make_unique<Social>();
        const auto signedIn = signIn();
        VERIFY_OK(signedIn);
        QCOMPARE(signedIn->kept, Keychain::Kept::UntilExit);
        m_session = std::make_unique<Session>(*m_social, signedIn->account);
    }

    void withoutAKeychainNothingIsRemembered()
    {
        QCOMPARE(m_social->accounts().size(), 1);
        QVERIFY(Social().accounts().empty());
    }

    void aPasswordGoesOnlyToAServerThatClaimsTheHandle()
    {
        m_server->identityIs("eve.test", m_server->url());
        VERIFY_REFUSED(signIn(), "no player called @ann.test");
        m_server->identityIs("ann.test", QUrl("file:///nowhere"));
        VERIFY_REFUSED(signIn(), "https://");
        QCOMPARE(m_server->heard(ScriptedBluesky::createSession).size(), 1);
    }

    void aSecondFactorAsksForAnAppPassword()
    {
        m_server->on(ScriptedBluesky::createSession, says("{'error':'AuthFactorTokenRequired'}", 401));
        VERIFY_REFUSED(signIn(), "app password");
    }

    void anExpiredTokenIsRenewedAndKept()
    {
        m_server->on(getTimeline, [](const Heard &request) {
            return request.headers["authorization"] == "Bearer access2" ? says("{}")
                                                                        : says("{'error':'ExpiredToken'}", 400);
        });
        m_server->on(refreshSession, says("{'accessJwt':'access2','refreshJwt':'refresh2'}"));
        VERIFY_OK(readWholeFeed(*m_session, {Feed::Home}));
        Session later(*m_social, m_session->account());
        VERIFY_OK(readWholeFeed(later, {Feed::Home}));
        QCOMPARE(m_server->heard(refreshSession).size(), 1);
        QCOMPARE(m_server->heard(refreshSession)[0].headers["authorization"], "Bearer refresh1");
        QCOMPARE(m_server->heard(refreshSession)[0].body, "");
    }

    void anEndedSessionAsksToSignInAgain()
    {
        for (const QString &path : {getTimeline, refreshSession})
            m_server->on(path, says("{'error':'ExpiredToken'}", 400));
        VERIFY_REFUSED(readWholeFeed(*m_session, {Feed::Home}), "Sign in again");
    }

    void aLinkOpensEvenAfterTheSessionHasEnded()
    {
        const Answer expired = says("{'error':'ExpiredToken'}", 400),
                     posts = says("{'posts':[" + view("a", textOf(freshCreation("level"))) + "]}");
        m_server->on(refreshSession, expired);
        m_server->on("/xrpc/app.bsky.feed.getPosts",
                     [=](const Heard &request) { return request.headers.contains("authorization") ? expired : posts; });
        VERIFY_OK(sourcesAt(*m_social, builtInKinds(), QUrl("https://bsky.app/profile/ann.test/post/a")));
    }

    void aPostSaysWhyItsCreationCannotBeRead()
    {
        const QString text = lightDraft(freshCreation("level")).text;
        feedIs("getTimeline",
               {view("cut", "'text':'" + text.chopped(6) + '\''), view("gone", "'text':'#stowpix'," + pictureOf("a"))});
        const std::vector<Find> finds = readWholeFeed(*m_session, {Feed::Home}).value();
        QCOMPARE(idsIn(finds), QStringList());
        QVERIFY2(finds.at(0).problem->message.contains("cut"), qPrintable(finds[0].problem->message));
        QVERIFY(finds.at(1).problem->message.contains("deleted"));
    }

    void aCutPostIsFoundOrSentUnderTheSameKey()
    {
        const Draft draft = lightDraft(freshCreation("level"));
        QString attempt;
        const auto publish = [&] { return m_session->service().publish(*m_session, draft, attempt); };
        m_server->on(ScriptedBluesky::createRecord, {Answer::HangUp});
        VERIFY_REFUSED(publish(), "broke off");

        m_server->on(ScriptedBluesky::getRecord, {502});
        VERIFY_REFUSED(publish(), "502");
        QCOMPARE(m_server->heard(ScriptedBluesky::createRecord).size(), 1);

        m_server->on(ScriptedBluesky::getRecord, says("{'error':'RecordNotFound'}", 400));
        VERIFY_REFUSED(publish(), "broke off");

        m_server->on(ScriptedBluesky::getRecord, says("{'uri':'at://did:plc:ann/app.bsky.feed.post/" + attempt + "'}"));
        QCOMPARE(publish().value(), QUrl("https://bsky.app/profile/did:plc:ann/post/" + attempt));
        QCOMPARE(m_server->heard(ScriptedBluesky::createRecord).size(), 2);
        for (const Heard &request : m_server->heard(ScriptedBluesky::createRecord))
            QCOMPARE(request.json()["rkey"].toString(), attempt);
    }

    void facetsCountBytes()
    {
        const QJsonValue facets = bluesky::postRecord({u"é🚀 #Cards a#b #12 https://a.test/x."_s}, {}).value("facets");
        QCOMPARE(facets.toArray().size(), 2);
        QCOMPARE(facets[0]["index"].toObject(), (QJsonObject{{"byteStart", 7}, {"byteEnd", 13}}));
        QCOMPARE(facets[0]["features"][0]["tag"].toString(), "Cards");
        QCOMPARE(facets[1]["features"][0]["uri"].toString(), "https://a.test/x");
    }

    void labelsHideOrCover()
    {
        const QString text = textOf(freshCreation("level"));
        QStringList views;
        for (const char *label : {"!hide", "porn", "!warn", "sexual", "graphic-media", "nudity", "!no-unauthenticated"})
            views += view(label, text, u",'labels':[{'val':'%1'}]"_s.arg(label));
        views += view("lifted", text, ",'labels':[{'val':'!hide','neg':true}]");
        views += view("author", text).replace("'handle'", "'labels':[{'val':'!hide'}],'handle'");
        views += view("muted", text).replace("'handle'", "'viewer':{'muted':true},'handle'");
        const QString quoted = view("quoted", text).replace("'record'", "'value'");
        views += view("quoting", {}, ",'labels':[{'val':'!warn'}],'embed':{'record':" + quoted + "}");
        feedIs("getAuthorFeed", views);

        const auto shownTo = [](Session &session) {
            QStringList shown;
            for (const Find &find : readWholeFeed(session, {Feed::Player, "ann.test"}).value_or(std::vector<Find>()))
                shown += find.post.key.section('/', -1) + (find.post.warning.isEmpty() ? "" : "*");
            return shown.join(' ');
        };
        Session visitor(*m_social, {&m_session->network()});
        QCOMPARE(shownTo(*m_session), "!warn* sexual* graphic-media* nudity !no-unauthenticated lifted quoted*");
        QCOMPARE(shownTo(visitor), "!warn* sexual* graphic-media* nudity lifted quoted*");
    }

    void aPictureMustMatchItsHash()
    {
        const auto fileOf = [](const Creation &creation) { return lightDraft(creation).text.toUtf8(); };
        const Creation posted = freshCreation("level");
        feedIs("getTimeline", {view("a", "'text':'#stowpix'," + pictureOf(fileOf(posted)))});
        m_server->on(getBlob, {200, fileOf(freshCreation("level"))});
        const Find find = readWholeFeed(*m_session, {Feed::Home}).value().at(0);
        QVERIFY(find.creations.empty());
        QVERIFY(find.problem && find.problem->message.contains("not the one that was posted"));

        m_server->on(getBlob, {200, fileOf(posted)});
        QCOMPARE(idsIn(readWholeFeed(*m_session, {Feed::Home}).value()), {posted.id()});
        for (const Heard &request : m_server->heard(getBlob))
            QVERIFY(!request.headers.contains("authorization"));

        const QUrl dragged("https://cdn.bsky.app/img/feed_thumbnail/plain/did:plc:ann/" +
                           bluesky::cidOf(fileOf(posted)) + "@jpeg");
        VERIFY_OK(sourcesAt(*m_social, builtInKinds(), dragged));
    }

    void ordinaryPostsCostNoDownloadsAndGiveNothing()
    {
        feedIs("getTimeline", {view("photo", "'text':'Lunch'," + pictureOf("a", "image/jpeg", 75)),
                               view("poem", "'text':'abab\\nbaba\\nabab\\nbaba'"), view("sums", "'text':'1,2\\n3,4'"),
                               view("empty", {}), "null", "{'uri':7}"});
        QCOMPARE(idsIn(readWholeFeed(*m_session, {Feed::Home}).value()), QStringList());
        QVERIFY(m_server->heard(getBlob).isEmpty());
    }

    void aFeedThatGoesInCirclesEnds()
    {
        const QString post = view("a", textOf(freshCreation("level")));
        m_server->on(getTimeline, [&](const Heard &request) {
            return says(
                u"{'feed':[{'post':%1}],'cursor':'%2'}"_s.arg(post, request.parameter("cursor") == "1" ? "2" : "1"));
        });
        QCOMPARE(readWholeFeed(*m_session, {Feed::Home}).value().size(), 1);
        QCOMPARE(m_server->heard(getTimeline).size(), 3);
    }

    void repostsAreAddedOnceAndFailuresTriedAgain()
    {
        const Creation creation = freshCreation("level");
        const QByteArray file = lightDraft(creation).text.toUtf8();
        const QTemporaryDir folder;
        Library library = Library::open(builtInKinds(), folder.path()).value();
        feedIs("getAuthorFeed", {view("a", pictureOf(file))});
        m_server->on(getBlob, {503});
        QCOMPARE(addedReposts(*m_session, library).value().size(), 0);

        m_server->on(getBlob, {200, file});
        const Outcome outcome = addedReposts(*m_session, library).value().at(0);
        QCOMPARE(outcome.id, creation.id());

        VERIFY_OK(library.edit(std::vector{Edit{.key = outcome.stored->key, .isTrashed = true}}));
        VERIFY_OK(library.emptyTrash());
        QCOMPARE(addedReposts(*m_session, library).value().size(), 0);
        QCOMPARE(m_server->heard(getBlob).size(), 2);
    }
};

STOWPIX_TEST(BlueskyTest)
#include "BlueskyTest.moc"
