#include "kinds/BuiltInKinds.h"
#include "social/Players.h"
#include "social/mastodon/Api.h"
#include "support/Test.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

/// What every network with accounts must do, against its real server. Carol posts and Dave follows her.
class RealServersTest : public QObject {
    Q_OBJECT

    /// Servers index and deliver in their own time.
    static std::optional<Find> awaitFind(Session &session, const Feed &feed, const QString &id)
    {
        for (const QDeadlineTimer deadline(patience); !deadline.hasExpired(); QTest::qWait(300)) {
            for (const Find &find : readWholeFeed(session, feed).value_or(std::vector<Find>())) {
                if (idsIn({find}).contains(id))
                    return find;
            }
        }
        return {};
    }

    Result<QUrl> publish(const Draft &draft)
    {
        QString attempt;
        return m_carol->service().publish(*m_carol, draft, attempt);
    }

    /// In a burst of posts snac loses about one delivery in 600, so it is asked what it holds, in a single page.
    QStringList delivered(QMap<QString, QUrl> posted)
    {
        if (&m_dave->network() == networkNamed(u"mastodon"_s)) {
            const QUrl home =
                addressOn(m_dave->account().server, u"/api/v1/timelines/home"_s, {{u"limit"_s, u"200"_s}});
            const QByteArray page = mastodon::call(*m_dave, {home}).value().body;
            posted.removeIf([&](QMap<QString, QUrl>::iterator post) { return !page.contains(post->toEncoded()); });
        }
        return posted.keys();
    }

    std::unique_ptr<Social> m_social;
    std::unique_ptr<Session> m_carol, m_dave;

private slots:
    void initTestCase_data() { addNetworkRows(); }

    void init()
    {
        NEEDS_TESTNET();
        QFETCH_GLOBAL(QString, network);
        m_social = std::make_unique<Social>();
        for (const auto &[player, session] : {std::pair{"carol", &m_carol}, {"dave", &m_dave}}) {
            const auto signedIn = m_social->signIn(*networkNamed(network), credentialsOf(network, player));
            VERIFY_OK(signedIn);
            QVERIFY(signedIn->account.handle.startsWith(u"@"_s + player));
            *session = std::make_unique<Session>(*m_social, signedIn->account);
        }
    }

    void aCardTravelsByLinkAndByRepost()
    {
        const Creation creation = freshCreation("vehicle");
        const auto allowance = m_carol->service().allowance(*m_carol);
        VERIFY_OK(allowance);
        const auto card = cardWithin(builtInKinds(), creation, {}, allowance->pictureBytes);
        VERIFY_OK(card);
        const PostText text = composeText(m_carol->network(), *allowance, u"é🚀 & 1 < 2"_s, {});
        const auto link = publish(makeDraft(text, *card, "A vehicle", *allowance).value());
        VERIFY_OK(link);

        std::optional<Find> find = awaitFind(*m_dave, {Feed::Home}, creation.id());
        QVERIFY(find);
        QCOMPARE(find->post.text, text.text);
        QCOMPARE(find->post.pictures[0].description, "A vehicle");
        QCOMPARE(m_dave->network().download(*m_dave, find->post.pictures[0]).value(), card->bytes);

        Social visitor;
        const auto sources = sourcesAt(visitor, builtInKinds(), *link);
        VERIFY_OK(sources);
        QCOMPARE(std::get<Creation>(sources->front().content).id(), creation.id());
        QCOMPARE(sources->front().origin, (Origin{Origin::Post, link->toString(), m_carol->account().handle}));

        for (const auto &[reaction, source] :
             {std::pair{Reaction::Like, Feed::Likes}, {Reaction::Repost, Feed::Reposts}}) {
            VERIFY_OK(m_dave->service().toggle(*m_dave, find->post, reaction));
            find = awaitFind(*m_dave, {source}, creation.id());
            QVERIFY(find);
            QVERIFY(!find->post.tally(reaction).mine.isEmpty());
        }
        const QTemporaryDir folder;
        Library library = Library::open(builtInKinds(), folder.path()).value();
        VERIFY_OK(addedReposts(*m_dave, library));
        QCOMPARE(library.entriesWithId(creation.id()).value().at(0).origin, sources->front().origin);
        QVERIFY(addedReposts(*m_dave, library).value().empty());

        QCOMPARE(m_dave->service().toggle(*m_dave, find->post, Reaction::Repost).value(), QString());
        VERIFY_SOON(!idsIn(readWholeFeed(*m_dave, {Feed::Reposts}).value()).contains(creation.id()));
    }

    void aGrainyPhotoIsMadeToFit()
    {
        Creation creation = freshCreation("level");
        creation.name.clear();
        QImage photo(900, 700, QImage::Format_RGB32);
        QRandomGenerator random(1);
        for (int y = 0; y < photo.height(); ++y) {
            for (int x = 0; x < photo.width(); ++x)
                photo.setPixel(x, y, qRgb(x / 5, y / 4, 90) + (random.generate() & 0x1f1f1f));
        }
        const Allowance allowance = m_carol->service().allowance(*m_carol).value();
        const auto card = cardWithin(builtInKinds(), creation, {.cover = photo}, allowance.pictureBytes);
        VERIFY_OK(card);
        const PostText text = composeText(m_carol->network(), allowance, suggestedMessage(creation), {});
        const Draft draft = makeDraft(text, *card, suggestedDescription(creation), allowance).value();
        QCOMPARE(draft.isPng(), allowance.pictureBytes > 1'000'000);
        VERIFY_OK(publish(draft));

        const auto find = awaitFind(*m_dave, {Feed::Player, m_carol->account().handle}, creation.id());
        QVERIFY(find);
        QVERIFY(!find->creations[0].cover.isEmpty());
    }

    void longFeedsLoseAndRepeatNothing()
    {
        QMap<QString, QUrl> posted; // By the creation's id.
        for (int count = 0; count < 55; ++count) {
            const Creation creation = freshCreation("level");
            const auto link = publish(lightDraft(creation));
            VERIFY_OK(link);
            posted[creation.id()] = *link;
        }
        const auto isWhole = [&](const Feed &feed) {
            QStringList ids = idsIn(readWholeFeed(*m_dave, feed).value_or(std::vector<Find>()));
            ids.removeIf([&](const QString &id) { return !posted.contains(id); });
            ids.sort();
            return ids.size() > 50 && ids == (feed.source == Feed::Home ? delivered(posted) : posted.keys());
        };
        for (const Feed &feed : {Feed{Feed::Tag}, Feed{Feed::Home}, Feed{Feed::Player, m_carol->account().handle}}) {
            for (const QDeadlineTimer deadline(patience); !isWhole(feed); QTest::qWait(1000))
                QVERIFY2(!deadline.hasExpired(), qPrintable(QString::number(feed.source)));
        }
        QVERIFY(m_dave->service().page(*m_dave, {Feed::Tag}, {}).value().posts.size() < 55);
    }

    void aRetryFindsThePost()
    {
        const Creation creation = freshCreation("level");
        QString attempt;
        const auto first = m_carol->service().publish(*m_carol, lightDraft(creation), attempt);
        VERIFY_OK(first);
        const auto second = m_carol->service().publish(*m_carol, lightDraft(creation), attempt);
        VERIFY_OK(second);
        QCOMPARE(*second, *first);
    }

    void saysWhatIsMissing()
    {
        const QString nobody = QString(m_carol->account().handle).replace("carol", "nobody");
        VERIFY_REFUSED(readWholeFeed(*m_dave, {Feed::Player, nobody}), "no player called " + nobody);
        Session visitor(*m_social, {&m_dave->network()});
        VERIFY_REFUSED(readWholeFeed(visitor, {Feed::Home}), "Sign in");
    }

    void signingOutEndsTheSession()
    {
        const Account account = m_dave->account();
        VERIFY_OK(m_social->signOut(account));
        QCOMPARE(m_social->accounts(), std::vector{m_carol->account()});
        Session later(*m_social, account);
        VERIFY_REFUSED(readWholeFeed(later, {Feed::Home}), "not signed in");
    }
};

STOWPIX_TEST(RealServersTest)
#include "RealServersTest.moc"
