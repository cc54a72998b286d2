#include "kinds/BuiltInKinds.h"
#include "social/Players.h"
#include "social/ScriptedServer.h"
#include "support/Test.h"

#include <QCryptographicHash>
#include <QNetworkReply>

using namespace stowpix;
using namespace stowpix::test;

/// What Mastodon does and snac does not, and what neither can be made to do.
class MastodonTest : public QObject {
    Q_OBJECT

    using Answer = ScriptedServer::Answer;
    using Heard = ScriptedServer::Heard;

    /// A status that holds a level. `rest` is further members.
    static QString status(const QString &id, const QString &rest = {})
    {
        static const QString text = lightDraft(freshCreation("level")).text;
        return u"{'id':'%1','uri':'https://a.test/%1','account':{'acct':'bea@a.test'},'content':'%2'%3}"_s.arg(id, text,
                                                                                                               rest);
    }

    QString shownIn(const Feed &feed)
    {
        const auto finds = readWholeFeed(*m_session, feed);
        QStringList shown;
        for (const Find &find : finds.value_or(std::vector<Find>()))
            shown += find.post.reference + (find.post.warning.isEmpty() ? "" : ':' + find.post.warning);
        return finds ? shown.join(' ') : finds.error().message;
    }

    /// The browser first calls with the wrong state, as a stranger would, and then with `answer`.
    Result<Social::SignedIn> signIn(const QString &answer)
    {
        const auto browse = [this, answer](const QUrl &address) {
            m_authorisation = {"GET", address};
            const QString back = m_authorisation.parameter("redirect_uri");
            const QUrl real(back + '?' + answer + "&state=" + m_authorisation.parameter("state"));
            connect(m_browser.get(QNetworkRequest(QUrl(back + "?code=forged&state=guess"))), &QNetworkReply::finished,
                    this, [this, real] { m_browser.get(QNetworkRequest(real)); });
        };
        return m_social->signIn(*networkNamed("mastodon"), {m_server->url("/@ann").toString(), {}, browse});
    }

    Result<QUrl> publish()
    {
        Draft draft = lightDraft(freshCreation("level"));
        draft.audience = "unlisted";
        return m_session->service().publish(*m_session, draft, m_attempt);
    }

    const QString statuses = "/api/v1/statuses", own = "/api/v1/accounts/1/statuses", home = "/api/v1/timelines/home";
    QNetworkAccessManager m_browser;
    Heard m_authorisation;
    QString m_attempt;
    std::unique_ptr<ScriptedServer> m_server, m_far;
    std::unique_ptr<Social> m_social;
    std::unique_ptr<Session> m_session;

private slots:
    void init()
    {
        m_attempt.clear();
        m_server = std::make_unique<ScriptedServer>();
        m_far = std::make_unique<ScriptedServer>();
        m_social = std::make_unique<Social>(Reach{true, {{"far.test", m_far->url()}}});
        m_server->on("/api/v1/apps", says("{'client_id':'id','client_secret':'hush'}"));
        m_server->on("/oauth/token", says("{'access_token':'token'}"));
        m_server->on("/api/v1/accounts/verify_credentials", says("{'id':'1','username':'ann'}"));
        m_server->on("/api/v2/instance", says("{'version':'4.3.0'}"));
        m_server->on("/api/v2/media", says("{'id':'77'}"));
        m_server->on(statuses, says(status("9")));
        const auto signedIn = signIn("code=real");
        VERIFY_OK(signedIn);
        m_session = std::make_unique<Session>(*m_social, signedIn->account);
    }

    void signingInProvesTheChallengeAndIgnoresStrangers()
    {
        const Heard exchange = m_server->heard("/oauth/token").first();
        const QByteArray hash =
            QCryptographicHash::hash(exchange.parameter("code_verifier").toLatin1(), QCryptographicHash::Sha256);
        QCOMPARE(m_authorisation.parameter("code_challenge"),
                 hash.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
        QCOMPARE(exchange.parameter("code"), "real");
        QVERIFY(!m_authorisation.url.toString().contains("hush"));
        VERIFY_REFUSED(signIn("error=access_denied"), "not given access");
    }

    void signingOutRevokesTheToken()
    {
        m_server->on("/oauth/revoke", says("{}"));
        VERIFY_OK(m_social->signOut(m_session->account()));
        QCOMPARE(m_server->heard("/oauth/revoke").first().parameter("token"), "token");
    }

    void aRevokedTokenAsksToSignInAgain()
    {
        m_server->on(home, {401, {}, {{"WWW-Authenticate", "Bearer realm=\"Doorkeeper\""}}});
        VERIFY_REFUSED(readWholeFeed(*m_session, {Feed::Home}), "Sign in again");
    }

    void theServerSetsTheLimits()
    {
        m_server->on("/api/v2/instance",
                     says("{'configuration':{'statuses':{'max_characters':1234},"
                          "'media_attachments':{'image_size_limit':5678,'description_limit':-1}}}"));
        const Allowance allowance = m_session->service().allowance(*m_session).value();
        QCOMPARE((QList{allowance.text, allowance.pictureBytes, allowance.description}),
                 (QList<qint64>{1234, 5678, 1500}));
    }

    void aPostWaitsForItsPicture()
    {
        m_server->on("/api/v2/media", says("{'id':'77','url':null}", 202));
        m_server->on("/api/v1/media/77", [&](const Heard &) {
            return says("{}", m_server->heard("/api/v1/media/77").size() < 2 ? 206 : 200);
        });
        QCOMPARE(publish().value(), QUrl("https://a.test/9"));
        QCOMPARE(m_server->heard("/api/v1/media/77").size(), 2);
        QCOMPARE(m_server->heard().last().json()["visibility"].toString(), "unlisted");

        m_attempt.clear();
        m_server->on("/api/v1/media/77", says("{'error':'Processing failed'}", 422));
        VERIFY_REFUSED(publish(), "Processing failed");
        QCOMPARE(m_server->heard(statuses).size(), 1);
    }

    void aCutPostIsFoundOrSentUnderTheSameKey()
    {
        m_server->on(statuses, {Answer::HangUp});
        VERIFY_REFUSED(publish(), "broke off");
        m_server->on(own, {503});
        VERIFY_REFUSED(publish(), "503");
        QCOMPARE(m_server->heard(statuses).size(), 1);

        m_server->on(own, says("[]"));
        VERIFY_REFUSED(publish(), "broke off");
        m_server->on(own, says('[' + status("5", ",'media_attachments':[{'id':'77'}]") + ']'));
        QCOMPARE(publish().value(), QUrl("https://a.test/5"));
        const QList<Heard> sent = m_server->heard(statuses);
        QCOMPARE(sent.size(), 2);
        QVERIFY(!sent[0].headers["idempotency-key"].isEmpty());
        QCOMPARE(sent[0].headers["idempotency-key"], sent[1].headers["idempotency-key"]);
    }

    void aLateRetryStartsAfreshOnlyIfThePostIsSurelyMissing()
    {
        m_attempt = "5";
        m_server->on(own, says("[]"));
        m_server->on(statuses, says("{'error':'No such media'}", 422));
        VERIFY_REFUSED(publish(), "No such media");
        QCOMPARE(m_attempt, "");

        m_attempt = "5";
        m_server->on(statuses, {401});
        VERIFY_REFUSED(publish(), "Sign in again");
        QCOMPARE(m_attempt, "5");
    }

    void aPlainRefusalLeavesNoDoubt()
    {
        m_server->on(statuses, says("{'error':'Too long'}", 422));
        VERIFY_REFUSED(publish(), "Too long");
        QCOMPARE(m_attempt, "");
    }

    void pagingFollowsTheLinkButStaysOnTheServer()
    {
        const ScriptedServer elsewhere;
        m_server->on("/api/v1/favourites", [&](const Heard &request) {
            if (request.parameter("max_id") == "inner")
                return says('[' + status("2") + ',' + status("1") + ']');
            Answer first = says('[' + status("3") + ',' + status("2") + ']');
            first.headers["Link"] = "<https://a.test/?min_id=0>; rel=\"prev\", <" +
                                    elsewhere.url("/steal?max_id=inner").toEncoded() + ">; rel=\"next\"";
            return first;
        });
        QCOMPARE(shownIn({Feed::Likes}), "3 2 1");
        QVERIFY(elsewhere.heard().isEmpty());
    }

    void repostsAreTheBoostsAmongOwnStatuses()
    {
        m_server->on(
            own, says('[' + status("8") + ',' + status("7", ",'reblog':" + status("2", ",'reblogged':true")) + ']'));
        QCOMPARE(shownIn({Feed::Reposts}), "2");
    }

    void warningsAndFiltersAreHonoured()
    {
        const QStringList list{status("1", ",'sensitive':true"), status("2", ",'spoiler_text':'Spiders'"),
                               status("3", ",'filtered':[{'filter':{'title':'Dogs','filter_action':'warn'}}]"),
                               status("4", ",'filtered':[{'filter':{'filter_action':'hide'}}]"), status("5")};
        m_server->on(home, says('[' + list.join(',') + ']'));
        QCOMPARE(shownIn({Feed::Home}), "1:Sensitive content 2:Spiders 3:Dogs 5");
    }

    void htmlBecomesTextAndLinksKeepTheirCodes()
    {
        const Creation creation = freshCreation("level");
        const QString link = *pageLink("a.test/play?a=1&amp;b=", makeCodes(builtInKinds(), creation).value().plain);
        const QString html =
            "<p>&lt;b&gt;A&amp;amp;B&#39;s &#x1F680;<br>two</p><p><a href=\\\"" + link + "\\\">a.test/…</a></p>";
        m_server->on(home, says("[{'id':'1','uri':'u','url':'file:///nowhere','content':'" + html + "'}]"));
        const Find find = readWholeFeed(*m_session, {Feed::Home}).value().at(0);
        QCOMPARE(find.post.text, u"<b>A&amp;B's 🚀\ntwo\na.test/…"_s);
        QCOMPARE(find.post.link, QUrl());
        QCOMPARE(idsIn({find}), {creation.id()});
    }

    void aPlayerUnknownAtHomeIsReadAtTheirOwnServer()
    {
        m_far->on("/api/v1/accounts/lookup", says("{'id':'3'}"));
        m_far->on("/api/v1/accounts/3/statuses", says('[' + status("42", ",'favourited':true") + ']'));
        const auto finds = readWholeFeed(*m_session, {Feed::Player, "https://far.test/@bea"});
        VERIFY_OK(finds);
        QCOMPARE(m_server->heard().last().parameter("acct"), "bea@far.test");
        QCOMPARE(m_far->heard().first().parameter("acct"), "bea");
        for (const Heard &request : m_far->heard())
            QVERIFY(!request.headers.contains("authorization"));

        // 42 is some other post at home.
        m_server->on("/api/v2/search", says("{'statuses':[" + status("6") + "]}"));
        m_server->on(statuses + "/6/favourite", says("{}"));
        QCOMPARE(m_session->service().toggle(*m_session, finds->at(0).post, Reaction::Like).value_or(""), "6");
    }

    void aPictureThatTheServerHasNotCopiedComesFromItsOrigin()
    {
        const Creation creation = freshCreation("level");
        m_far->on("/card", {200, lightDraft(creation).text.toUtf8()});
        m_server->on(home, says("[{'id':'1','uri':'u','media_attachments':"
                                "[{'type':'unknown','url':null,'remote_url':'https://far.test/card'}]}]"));
        QCOMPARE(idsIn(readWholeFeed(*m_session, {Feed::Home}).value()), {creation.id()});
    }

    void aLinkToAnotherServerGetsNoToken()
    {
        ScriptedServer other;
        other.on("/api/v1/statuses/42", says(status("42")));
        QCOMPARE(sourcesAt(*m_social, builtInKinds(), other.url("/@bea/42")).value().at(0).origin.author,
                 "@bea@a.test");
        QVERIFY(!other.heard().first().headers.contains("authorization"));

        other.on("/api/v1/statuses/42", {401});
        VERIFY_REFUSED(sourcesAt(*m_social, builtInKinds(), other.url("/@bea/42")), "visitors");
        m_server->on("/api/v2/search", says("{'statuses':[" + status("6") + "]}"));
        VERIFY_OK(sourcesAt(*m_social, builtInKinds(), other.url("/@bea/42")));
    }
};

STOWPIX_TEST(MastodonTest)
#include "MastodonTest.moc"
