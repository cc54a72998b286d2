#include "desktop/social/Composer.h"
#include "kinds/BuiltInKinds.h"
#include "social/PlayerWindow.h"
#include "social/Players.h"
#include "social/ScriptedServer.h"
#include "support/Test.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>

using namespace stowpix;
using namespace stowpix::test;

/// The composer and the feeds, against a scripted Bluesky.
class SocialWindowTest : public QObject {
    Q_OBJECT

    using Answer = ScriptedServer::Answer;

    static QString entry(const Creation &creation, const QString &label = {})
    {
        return u"{'post':{'uri':'at://did:plc:bea/p/%1','author':{'handle':'bea.test','displayName':'<b>Bea</b>'},"
               "'indexedAt':'2026-05-04T10:00:00Z','likeCount':12,'record':{'text':'%2'},'labels':[{'val':'%3'}]}}"_s
                   .arg(creation.id(), lightDraft(creation).text, label);
    }

    bool signIn() { return m_player->signIn("bluesky", {"ann.test", "word"}); }

    const QString timeline = "/xrpc/app.bsky.feed.getTimeline";
    std::unique_ptr<ScriptedBluesky> m_server;
    std::unique_ptr<PlayerWindow> m_player;

private slots:
    void init()
    {
        m_server = std::make_unique<ScriptedBluesky>();
        m_player = std::make_unique<PlayerWindow>();
    }

    void cleanup() { m_player.reset(); }

    void nothingIsContactedUntilAsked()
    {
        QVERIFY(m_player->compose(freshCreation("level")));
        QVERIFY(m_player->textOf("notice").contains("Sign in to Bluesky"));
        QCOMPARE(m_player->textOf("send"), "Sign In");
        m_player->shoot("composer-signed-out");
        QVERIFY(m_player->press("send"));
        m_player->shown("password")->window()->close();
        m_player->shown("send")->window()->close();
        m_player->goTo("#stowpix");
        QVERIFY(m_player->textOf("feedStatus").contains("Sign in to Bluesky"));
        m_player->shoot("feed-signed-out");
        QVERIFY(m_server->heard().isEmpty());
    }

    void onlyThePostButtonPostsAndARetryNeverPostsTwice()
    {
        QVERIFY(signIn());
        const Creation creation = freshCreation("level");
        QVERIFY(m_player->compose(creation));
        auto *message = m_player->shown<QPlainTextEdit>("message");
        message->setPlainText(QString(292, u'a'));
        QCOMPARE(m_player->textOf("counter"), "301 / 300");
        QVERIFY(!m_player->shown("send")->isEnabled());
        m_player->shoot("composer-too-long");
        message->setPlainText("Hi");
        QTest::keyClick(message, Qt::Key_Return);
        QTest::keyClick(m_player->shown("account"), Qt::Key_Return);
        QVERIFY(m_player->shown("send")->isEnabled());

        m_server->on(ScriptedBluesky::createRecord, {Answer::HangUp});
        QVERIFY(m_player->press("send"));
        m_player->shown<QAbstractButton>("send")->click();
        VERIFY_SOON(m_player->textOf("notice").contains("may have been posted"));
        m_player.reset();
        m_player = std::make_unique<PlayerWindow>();
        QVERIFY(signIn());

        m_server->on(ScriptedBluesky::getRecord, says("{'uri':'at://did:plc:ann/p/1'}"));
        QVERIFY(m_player->compose(creation));
        QVERIFY(m_player->press("send"));
        VERIFY_SOON(m_player->message().startsWith("Posted"));
        QCOMPARE(m_server->heard(ScriptedBluesky::createRecord).size(), 1);
        QCOMPARE(m_server->heard(ScriptedBluesky::createRecord)[0].json()["record"].toObject()["text"].toString(),
                 "Hi #stowpix\n\n" + makeCodes(builtInKinds(), creation).value().dense);
    }

    void aRefusedPostLosesNothingAndTheCardCanStillBeSaved()
    {
        QVERIFY(signIn());
        for (const char *method : {"repo.uploadBlob", "server.refreshSession"})
            m_server->on(u"/xrpc/com.atproto."_s + method, {401});
        QVERIFY(m_player->compose(freshCreation("level")));
        m_player->shown<QPlainTextEdit>("message")->setPlainText("Hard won");
        QVERIFY(m_player->press("send"));
        COMPARE_SOON(m_player->textOf("notice"), "@ann.test is not signed in. Sign in again.");
        QCOMPARE(m_player->shown<QPlainTextEdit>("message")->toPlainText(), "Hard won");
        m_player->shown("send")->window()->close();
        m_player->trigger("exportCard");
        VERIFY_SOON(m_player->message().startsWith("Saved"));
    }

    void xGetsTheTextInTheBrowserAndTheCardOnTheClipboard()
    {
        const Creation creation = freshCreation("level");
        QVERIFY(m_player->compose(creation));
        m_player->shown<QComboBox>("account")->setCurrentText("X");
        VERIFY_SOON(m_player->shown("send")->isEnabled());
        m_player->shoot("composer-x");
        QVERIFY(m_player->press("send"));
        QCOMPARE(m_player->browsed.at(0).host(), "x.com");
        const QString text = QUrlQuery(m_player->browsed[0]).queryItemValue("text", QUrl::FullyDecoded);
        VERIFY_SOON(QApplication::clipboard()->mimeData()->hasFormat("image/png"));
        for (const QByteArray &carrier : {text.toUtf8(), QApplication::clipboard()->mimeData()->data("image/png")})
            QCOMPARE(readBytes(builtInKinds(), carrier, {}).front().value().id(), creation.id());
    }

    void aFeedReadsOnAsItIsScrolled()
    {
        QStringList ids, entries;
        for (int count = 0; count < 60; ++count) {
            const Creation creation = freshCreation("level");
            ids += creation.id();
            entries += entry(creation);
        }
        m_server->on(timeline, [&](const ScriptedServer::Heard &request) { // Each page overlaps the next.
            const int start = request.parameter("cursor").toInt();
            return says(u"{'feed':[%1],'cursor':'%2'}"_s.arg(entries.mid(start, 22).join(','),
                                                             start < 40 ? QString::number(start + 20) : ""));
        });
        QVERIFY(signIn());
        m_player->goTo("Following");
        COMPARE_SOON(m_player->textOf("feedStatus"), "");
        QCOMPARE(m_server->heard(timeline).size(), 1);

        QScrollBar *bar = m_player->shown<QScrollArea>("feed")->verticalScrollBar();
        VERIFY_SOON((bar->setValue(bar->maximum()), m_player->textOf("feedStatus") == "That is all."));
        QStringList shown;
        for (const desktop::PostTile *tile : m_player->tiles())
            shown += tile->ids();
        QCOMPARE(shown, ids);
    }

    void aWarningCoversAPostAndAddingStaysInTheFeed()
    {
        const Creation creation = freshCreation("dog");
        m_server->on(timeline,
                     says("{'feed':[" + entry(creation, "sexual") + ',' + entry(freshCreation("vehicle")) + "]}"));
        QVERIFY(signIn());
        m_player->goTo("Following");
        COMPARE_SOON(m_player->tiles().size(), 2);
        const QWidget *portrait = m_player->tiles()[0]->findChild<QWidget *>("portrait");
        QVERIFY(!portrait->isVisible());
        m_player->shoot("feed-covered");
        QVERIFY(m_player->press("uncover"));
        QVERIFY(portrait->isVisible());

        QVERIFY(m_player->press("like"));
        VERIFY_SOON(m_player->message().contains("nothing at that address"));
        QCOMPARE(m_player->textOf("like"), "12");
        QVERIFY(m_player->press("add"));
        COMPARE_SOON(m_player->textOf("add"), "Added");
        QCOMPARE(m_player->entry(creation.id()).value().origin.author, "@bea.test");
        QVERIFY(!m_player->tiles()[0]->packed().outline().creations[0].content);
    }

    void offlineTheFeedSaysWhyAndTheRestWorks()
    {
        QVERIFY(signIn());
        m_server.reset();
        m_player->goTo("Following");
        VERIFY_SOON(m_player->textOf("feedStatus").contains("cannot be reached"));
        QCOMPARE(m_player->textOf("feedOffer"), "Try Again");
        m_player->shoot("feed-offline");
        const Creation creation = freshCreation("level");
        m_player->paste(makeCodes(builtInKinds(), creation).value().plain);
        COMPARE_SOON(m_player->textOf("name"), creation.name);
        m_player->trigger("exportCard");
        VERIFY_SOON(m_player->message().startsWith("Saved"));
    }

    void anEndedSessionOffersToSignIn()
    {
        QVERIFY(signIn());
        for (const QString &path : {timeline, u"/xrpc/com.atproto.server.refreshSession"_s})
            m_server->on(path, {401});
        m_player->goTo("Following");
        COMPARE_SOON(m_player->textOf("feedOffer"), "Sign In");
        QVERIFY(m_player->press("feedOffer"));
        QVERIFY(m_player->shown("password"));
    }

    void signingInKeepsTheChosenNetwork()
    {
        m_player->goTo("Following");
        m_player->shown<QComboBox>("account")->setCurrentText("Mastodon");
        QVERIFY(signIn());
        QCOMPARE(m_player->shown<QComboBox>("account")->currentText(), "Mastodon");
    }

    void aHandlePicksItsNetworkAndTheKeyboardReachesEveryPost()
    {
        const Creation first = freshCreation("level"), second = freshCreation("level");
        m_server->on("/xrpc/app.bsky.feed.getAuthorFeed",
                     says("{'feed':[" + entry(first) + ',' + entry(second, "!warn") + "]}"));
        m_player->goTo("A player");
        m_player->shown<QComboBox>("account")->setCurrentText("Mastodon");
        m_player->shoot("feed-player");
        QWidget *field = m_player->shown("player");
        field->setFocus();
        QTest::keyClicks(field, "https://bsky.app/profile/bea.test");
        QTest::keyClick(field, Qt::Key_Return);
        COMPARE_SOON(m_player->textOf("feedStatus"), "That is all.");

        QStringList stops;
        for (QWidget *stop = field; stops.size() < 20 && stop->objectName() != "sidebar";) {
            QTest::keyClick(stop, Qt::Key_Tab);
            stop = m_player->window().focusWidget();
            stops += stop->accessibleName().isEmpty() ? stop->property("text").toString() : stop->accessibleName();
        }
        QCOMPARE(stops.join('|'), "Account|Accounts|Refresh|Feeds|Add|Open the Post|Show|Add|Open the Post|Places");
    }

    void closingDoesNotWaitForAServer()
    {
        m_server->on(timeline, {Answer::Silence});
        QVERIFY(signIn());
        m_player->goTo("Following");
        COMPARE_SOON(m_server->heard(timeline).size(), 1);
        const QDeadlineTimer timeout(Reach().silence / 2);
        m_player.reset();
        QVERIFY(!timeout.hasExpired());
    }

    void aDroppedLinkIsFetchedAndOneWithACodeIsNot()
    {
        const Creation dropped = freshCreation("level"), linked = freshCreation("level");
        m_server->on("/media/card", {200, makeCard(builtInKinds(), dropped).value().png});
        QMimeData data;
        data.setUrls({m_server->url("/media/card")});
        QDragEnterEvent enter(QPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_player->window(), &enter);
        QApplication::sendEvent(&m_player->window(), &drop);
        VERIFY_SOON(m_player->entry(dropped.id()));

        const QString link =
            *pageLink(m_server->url("/play").toString(), makeCodes(builtInKinds(), linked).value().plain);
        m_player->paste(link);
        VERIFY_SOON(m_player->entry(linked.id()));
        QCOMPARE(m_server->heard().size(), 1);

        desktop::Settings().linkPage.set(m_server->url("/play").toString());
        const auto restore = qScopeGuard([] { desktop::Settings().linkPage.set({}); });
        QApplication::clipboard()->clear();
        VERIFY_SOON((m_player->trigger("copyLink"), QApplication::clipboard()->text() == link));
    }
};

STOWPIX_TEST(SocialWindowTest)
#include "SocialWindowTest.moc"
