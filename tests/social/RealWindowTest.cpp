#include "social/PlayerWindow.h"
#include "social/Players.h"
#include "support/Test.h"

#include <QAbstractButton>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>

using namespace stowpix;
using namespace stowpix::test;

/// Two players' windows, on the real servers. Alice posts and Bob follows her.
class RealWindowTest : public QObject {
    Q_OBJECT

    /// Refreshes and scrolls a feed until it shows all of these, since servers index in their own time.
    static bool scrollTo(PlayerWindow &player, const QStringList &ids)
    {
        const auto hasAll = [&] {
            return std::ranges::all_of(ids, [&](const QString &id) { return player.tileOf(id); });
        };
        for (const QDeadlineTimer deadline(patience); !hasAll() && !deadline.hasExpired(); QTest::qWait(300)) {
            player.shown<QScrollArea>("feed")->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
            const QString status = player.textOf("feedStatus");
            if (!hasAll() && !status.isEmpty() && !status.startsWith("Looking"))
                player.trigger("refreshFeed");
        }
        return hasAll();
    }

private slots:
    void aRepostArrivesInTheGallery_data() { addNetworkRows(); }

    void aRepostArrivesInTheGallery()
    {
        NEEDS_TESTNET();
        QFETCH(QString, network);
        QStringList ids;
        {
            PlayerWindow alice;
            QVERIFY(alice.signIn(network, credentialsOf(network, "alice")));
            for (const char *kind : {"dog", "vehicle", "level"}) {
                const Creation creation = freshCreation(kind);
                ids += creation.id();
                QVERIFY(alice.compose(creation));
                if (ids.size() == 2)
                    QTest::keyClicks(alice.shown<QPlainTextEdit>("message"), " won the hill climb. Can you beat it?");
                alice.shoot(u"composer-%1-%2"_s.arg(network, kind));
                QVERIFY(alice.press("send"));
                VERIFY2_SOON(!alice.shown("send"), qPrintable(alice.textOf("notice")));
                QVERIFY(alice.message().startsWith("Posted"));
            }
        }

        PlayerWindow bob;
        QVERIFY(bob.signIn(network, credentialsOf(network, "bob")));
        bob.goTo("Following"); // snac lets a player repost only what has been delivered.
        QVERIFY(scrollTo(bob, ids));
        bob.goTo("#stowpix");
        QVERIFY(scrollTo(bob, ids));
        const auto click = [&](const QString &id, const char *name) {
            auto *button = bob.tileOf(id)->findChild<QAbstractButton *>(name);
            button->click();
            return button;
        };
        for (const QAbstractButton *button : {click(ids[1], "repost"), click(ids[0], "like")})
            VERIFY2_SOON(button->isChecked(), qPrintable(bob.message()));
        bob.goTo("My reposts");
        QVERIFY(scrollTo(bob, {ids[1]}));
        QVERIFY(!bob.entry(ids[1]));

        QVERIFY(bob.press("addRepostsBox"));
        VERIFY_SOON(bob.entry(ids[1]));
        QVERIFY(bob.entry(ids[1])->origin.author.startsWith("@alice"));
        QCOMPARE(bob.entry(ids[1])->origin.place, bob.tileOf(ids[1])->post().link.toString());
        QVERIFY(!bob.entry(ids[0]) && !bob.entry(ids[2]));

        bob.goTo("#stowpix");
        QVERIFY(scrollTo(bob, ids));
        bob.shoot("feed-" + network);
        click(ids[2], "repost");
        VERIFY_SOON(bob.entry(ids[2]));

        bob.paste(bob.tileOf(ids[0])->post().link.toString());
        VERIFY2_SOON(bob.entry(ids[0]), qPrintable(bob.message()));
    }
};

STOWPIX_TEST(RealWindowTest)
#include "RealWindowTest.moc"
