#include "desktop/social/Networking.h"

#include "desktop/importing/Intake.h"
#include "desktop/sharing/Sharing.h"
#include "desktop/shell/Sidebar.h"
#include "desktop/shell/Widgets.h"
#include "desktop/social/AccountsDialog.h"
#include "desktop/social/Composer.h"
#include "desktop/social/FeedPage.h"

namespace stowpix::desktop {
namespace {

/// Pages of reposts to read: far back at the start, and only the latest from then on.
constexpr int pagesToCatchUp = 50, pagesToKeepUp = 3;
constexpr std::chrono::minutes repostInterval{5};

} // namespace

Networking::Networking(const Desk &desk, Sidebar &sidebar, Intake &intake, Sharing &sharing)
    : m_desk(desk), m_intake(intake), m_sharing(sharing)
{
    listFeeds(sidebar);
    connect(&intake, &Intake::linkGiven, this, &Networking::fetch);
    connect(desk.actions.accounts, &QAction::triggered, this,
            [this] { present(new AccountsDialog(m_desk.window, m_connections)); });

    const auto catchUp = [this] { lookForReposts(pagesToCatchUp); };
    desk.actions.addReposts->setChecked(desk.settings.addsReposts.get());
    connect(desk.actions.addReposts, &QAction::toggled, this, [this, catchUp](bool isOn) {
        m_desk.settings.addsReposts.set(isOn);
        catchUp();
    });
    connect(&m_connections, &Connections::accountsChanged, this, catchUp);
    m_repostTimer.setSingleShot(true);
    m_repostTimer.callOnTimeout(
        this, [this] { lookForReposts(m_lastRepostFailure.isEmpty() ? pagesToKeepUp : pagesToCatchUp); });
    catchUp();
}

void Networking::listFeeds(Sidebar &sidebar)
{
    const auto feed = [this](Feed::Source source, const QString &sign, const QString &title) {
        return Sidebar::Row{u"feed:"_s + sign, icon(sign), title, {}, [=, this] { openFeed(source, sign, title); }};
    };
    sidebar.setSection(Sidebar::Feeds, Text::tr("Feeds"),
                       {feed(Feed::Tag, u"hash"_s, u'#' + postTag), feed(Feed::Home, u"home"_s, Text::tr("Following")),
                        feed(Feed::Reposts, u"repost"_s, Text::tr("My reposts")),
                        feed(Feed::Likes, u"like"_s, Text::tr("My likes")),
                        feed(Feed::Player, u"player"_s, Text::tr("A player"))});
}

void Networking::openFeed(Feed::Source source, const QString &sign, const QString &title)
{
    if (!m_page) {
        m_page = new FeedPage(m_desk, m_connections);
        connect(m_page, &FeedPage::addWanted, this, &Networking::add);
        connect(m_page, &FeedPage::reposted, this, [this](const PackedFind &find) {
            if (m_desk.actions.addReposts->isChecked() && !find.outline().creations.empty())
                add(find);
        });
    }
    emit pageChosen(m_page);
    m_page->open(source, icon(sign, QPalette::Link), title);
}

void Networking::add(const PackedFind &packed)
{
    inBackground(
        this, [packed] { return packed.unpacked(); },
        [this](const Result<Find> &find) {
            if (m_desk.messages.check(find))
                m_intake.importInPlace(find->sources());
        });
}

void Networking::compose(EntryKey key, const View &view)
{
    const auto open = [this, key, options = CardOptions{.view = view}](const Result<Creation> &creation) {
        if (!m_desk.messages.check(creation))
            return;
        auto *composer = new Composer(m_desk, m_connections, *creation, options);
        connect(composer, &Composer::cardNeeded, this, [this, key, options] { m_sharing.copyCard(key, options); });
        present(composer);
    };
    inBackground(this, m_desk.store.door().bound([key](Library &library) { return loadEntry(library, key); }), open);
}

void Networking::fetch(const QUrl &link)
{
    const auto job = [link, &kinds = m_desk.kinds, task = m_desk.messages.startTask(Text::tr("Importing…"))](
                         Social &social, const std::stop_token &closing) {
        std::stop_source stop;
        const auto halt = [&stop] { stop.request_stop(); };
        const std::stop_callback onClosing(closing, halt), onCancel(task->stopToken(), halt);
        return sourcesAt(social, kinds, link, stop.get_token());
    };
    m_connections.run(this, job, [this](Result<std::vector<Source>> sources) {
        if (m_desk.messages.check(sources))
            m_intake.import(std::move(*sources));
    });
}

void Networking::lookForReposts(int mostPages)
{
    m_repostTimer.stop();
    m_repostJob = std::make_unique<QObject>();
    if (!m_desk.actions.addReposts->isChecked())
        return;
    const auto job = [mostPages, door = m_desk.store.door()](Social &social, const std::stop_token &stop) {
        Gathered gathered;
        const auto keep = [&](const std::vector<Outcome> &outcomes, ImportProgress) {
            for (const Outcome &outcome : outcomes) {
                if (outcome.stored && outcome.stored->how == Stored::Added)
                    gathered.added.push_back(outcome.stored->key);
            }
        };
        for (const Account &account : social.accounts()) {
            Session session(social, account, stop);
            const Status read =
                door.use([&](Library &library) { return addReposts(session, library, mostPages, keep); });
            if (!read)
                gathered.failure = read.error().message;
        }
        return gathered;
    };
    m_connections.run(m_repostJob.get(), job, std::bind_front(&Networking::announce, this));
}

void Networking::announce(const Gathered &gathered)
{
    m_repostTimer.start(repostInterval);
    // Being offline is said once, not every few minutes.
    if (std::exchange(m_lastRepostFailure, gathered.failure).isEmpty() && !gathered.failure.isEmpty()) {
        m_desk.messages.warn(titleOf(m_desk.actions.addReposts) + u": "_s + gathered.failure);
    } else if (!gathered.added.empty()) {
        m_desk.messages.tell(Text::tr("Added %n creations that you reposted.", nullptr, int(gathered.added.size())),
                             {{Text::tr("Show"), [this, keys = gathered.added] { emit showRequested(keys); }}});
    }
}

} // namespace stowpix::desktop
