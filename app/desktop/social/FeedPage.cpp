#include "desktop/social/FeedPage.h"

#include "base/Picture.h"
#include "desktop/gallery/Thumbnails.h"
#include "desktop/shell/Widgets.h"
#include "desktop/social/AccountChooser.h"
#include "desktop/social/AccountsDialog.h"
#include "desktop/social/Connections.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <algorithm>

namespace stowpix::desktop {
namespace {

constexpr int feedMargin = 18, tileGap = 12;

/// After this many pages in a row without a creation, the player decides whether to read on.
constexpr int mostBarrenPages = 5;

} // namespace

struct FeedPage::Reading {
    FeedReader reader;
    double pixelRatio;
    QHash<QUrl, QImage> avatars;

    ShownFind dress(Session &session, const Find &find)
    {
        ShownFind shown{PackedFind(find)};
        const std::vector<Creation> &creations = find.creations;
        for (const Creation &creation : creations)
            shown.ids << creation.id();
        if (!creations.empty()) {
            const Creation &first = creations.front();
            shown.portrait = thumbnailOf(first, PostTile::portraitSize * pixelRatio);
            shown.highlights =
                creations.size() > 1
                    ? Text::tr("%n creations", nullptr, int(creations.size()))
                    : (QStringList{first.kind->info().title} + first.kind->describe(first).highlights).join(u" · "_s);
        }
        if (find.post.warning.isEmpty()) // The warning may be about the author's own picture.
            shown.avatar = avatarAt(session, find.post.author.avatar);
        return shown;
    }

    QImage avatarAt(Session &session, const QUrl &address)
    {
        if (!avatars.contains(address)) {
            const int side = int(PostTile::avatarSide * pixelRatio);
            const auto shrink = [side](const QImage &whole) {
                return whole.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            avatars[address] = session.http()
                                   .download(address, 2 << 20)
                                   .and_then([](const QByteArray &file) { return decodePicture(file); })
                                   .map(shrink)
                                   .value_or(QImage());
        }
        return avatars[address];
    }
};

FeedPage::FeedPage(const Desk &desk, Connections &connections)
    : m_desk(desk), m_connections(connections), m_title(heading({}, 1.3)),
      m_player(named(new QLineEdit, "player", Text::tr("Handle or profile link"))), m_keep(new QCheckBox),
      m_account(new AccountChooser(connections, AccountChooser::Reading)), m_scroll(new QScrollArea),
      m_grid(new QGridLayout), m_sign(new QToolButton), m_status(label({}, "quiet")), m_offer(new QPushButton)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_grid->setSpacing(tileGap);
    m_status->setObjectName(u"feedStatus"_s);
    m_status->setAlignment(Qt::AlignCenter);
    m_offer->setObjectName(u"feedOffer"_s);
    m_offer->setProperty("role", "primary");
    m_sign->setIconSize({44, 44});
    m_sign->setAutoRaise(true);
    m_sign->setFocusPolicy(Qt::NoFocus);
    m_sign->setAttribute(Qt::WA_TransparentForMouseEvents);
    QBoxLayout *content = column({m_grid, Stretch(), row({Stretch(), m_sign, Stretch()}), m_status,
                                  row({Stretch(), m_offer, Stretch()}), Stretch()});
    content->setContentsMargins(feedMargin, 4, feedMargin, feedMargin);
    content->setSpacing(tileGap);
    named(m_scroll, "feed", Text::tr("Feeds"))->setWidget(panel(content));
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setBackgroundRole(QPalette::Base);
    m_scroll->widget()->setAutoFillBackground(false);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(column({makeToolbar(), m_scroll}));

    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, &FeedPage::readOnIfNeeded);
    connect(m_account, &AccountChooser::accountChanged, this, &FeedPage::restart);
    connect(m_player, &QLineEdit::returnPressed, this, [this] {
        const Network *network = networkOfPlayer(m_player->text());
        if (network && network != m_account->account().network)
            m_account->choose(*network);
        else
            restart();
    });
    connect(&desk.store, &Store::changed, this, &FeedPage::markAdded);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        m_barrenPages = 0;
        if (m_reading)
            readPage();
        else
            present(new AccountsDialog(m_desk.window, m_connections, m_account->account().network));
    });
}

QLayout *FeedPage::makeToolbar()
{
    m_title->setWordWrap(false);
    m_player->setPlaceholderText(m_player->accessibleName());
    m_player->setClearButtonEnabled(true);
    m_player->setMinimumWidth(150);
    QAction *keeping = m_desk.actions.addReposts;
    m_keep->setText(keeping->text());
    m_keep->setObjectName(u"addRepostsBox"_s);
    m_keep->setChecked(keeping->isChecked());
    connect(m_keep, &QCheckBox::toggled, keeping, &QAction::setChecked);
    connect(keeping, &QAction::toggled, m_keep, &QCheckBox::setChecked);

    auto *refresh = new QAction(icon(u"refresh"_s), Text::tr("Refresh"), this);
    refresh->setObjectName(u"refreshFeed"_s);
    refresh->setShortcut(QKeySequence::Refresh);
    connect(refresh, &QAction::triggered, this, &FeedPage::restart);
    QBoxLayout *toolbar = row(
        {m_title, m_player, Stretch(), m_keep, m_account, iconButton(m_desk.actions.accounts), iconButton(refresh)});
    toolbar->setStretchFactor(m_player, 3);
    toolbar->setContentsMargins(feedMargin, 12, feedMargin, 0);
    return toolbar;
}

void FeedPage::open(Feed::Source source, const QIcon &sign, const QString &title)
{
    m_sign->setIcon(sign);
    m_source = source;
    m_title->setText(title);
    m_player->setVisible(source == Feed::Player);
    m_keep->setVisible(source != Feed::Player); // The handle needs the room.
    restart();
}

void FeedPage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous()) // Not when the window is only minimised.
        restart();
}

void FeedPage::restart()
{
    m_readingJob = std::make_unique<QObject>();
    m_reading.reset();
    m_isPaused = true;
    m_barrenPages = 0;
    qDeleteAll(std::exchange(m_tiles, {}));
    if (!isVisible())
        return;
    const Account &account = m_account->account();
    if (m_source == Feed::Player && m_player->text().trimmed().isEmpty())
        return say(Text::tr("Type a player's handle to see what they have shared."));
    if (m_source != Feed::Player && !account.isSignedIn())
        return askToSignIn(Text::tr("Sign in to %1 to collect the creations that players post there.")
                               .arg(account.network->info().title));
    m_reading = std::make_shared<Reading>(Reading{{m_desk.kinds, {m_source, m_player->text()}}, devicePixelRatio()});
    readPage();
}

void FeedPage::readOnIfNeeded()
{
    // From the layout, since the scroll bar learns of new tiles only later.
    const int seenTo = m_scroll->verticalScrollBar()->value() + m_scroll->height();
    if (!m_isPaused && m_grid->sizeHint().height() - seenTo < m_scroll->height())
        readPage();
}

void FeedPage::readPage()
{
    m_isPaused = true;
    say(Text::tr("Looking for creations…"));
    const auto job = [this, &connections = m_connections, reading = m_reading,
                      context = QPointer(m_readingJob.get())](Session &session) {
        const Status read = reading->reader.readPage(session, [&](const Find &find) {
            if (find.isWorthShowing())
                connections.tellWindow(context, [this, shown = reading->dress(session, find)] { addTile(shown); });
            return Status();
        });
        return std::pair{read, session.needsSignIn()};
    };
    ++m_barrenPages;
    m_connections.runAs(m_account->account(), m_readingJob.get(), job, [this](const std::pair<Status, bool> &result) {
        const auto &[read, needsSignIn] = result;
        if (!read && needsSignIn)
            return askToSignIn(read.error().message);
        if (!read)
            return say(read.error().message, Text::tr("Try Again"));
        if (m_reading->reader.atEnd())
            return say(m_tiles.empty() ? Text::tr("No post here holds a creation.") : Text::tr("That is all."));
        if (m_barrenPages >= mostBarrenPages)
            return say(Text::tr("The last few pages held no creation."), Text::tr("Look Further"));
        say({});
        m_isPaused = false;
        readOnIfNeeded();
    });
}

void FeedPage::addTile(const ShownFind &shown)
{
    m_barrenPages = 0;
    auto *tile = new PostTile(shown, m_account->account().isSignedIn());
    connect(tile, &PostTile::addWanted, this, [this, tile] { emit addWanted(tile->packed()); });
    connect(tile, &PostTile::toggleWanted, this, [this, tile](Reaction reaction) { toggle(*tile, reaction); });
    m_tiles.push_back(tile);
    place(m_tiles.size() - 1);
    tile->show();
    m_sign->hide();
    setTabOrder(tile->lastButton(), m_offer);
    markAdded();
}

void FeedPage::place(size_t index)
{
    m_grid->removeWidget(m_tiles[index]);
    m_grid->addWidget(m_tiles[index], int(index) / m_columns, int(index) % m_columns);
}

void FeedPage::resizeEvent(QResizeEvent *)
{
    const int room = width() - 2 * feedMargin - m_scroll->verticalScrollBar()->sizeHint().width();
    const int columns = std::max(1, (room + tileGap) / (PostTile::narrowest + tileGap));
    const bool hasChanged = std::exchange(m_columns, columns) != columns;
    for (int column = 0; column < std::max(columns, m_grid->columnCount()); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (size_t index = 0; hasChanged && index < m_tiles.size(); ++index)
        place(index);
    readOnIfNeeded();
}

void FeedPage::markAdded()
{
    QStringList ids;
    for (const PostTile *tile : m_tiles)
        ids += tile->ids();
    if (ids.isEmpty())
        return;
    const auto findKept = [ids](Library &library) -> Result<QSet<QString>> {
        QSet<QString> kept;
        for (const QString &id : ids) {
            TRY_LET(entries, library.entriesWithId(id));
            if (!entries.empty() && !entries.front().isTrashed)
                kept << id;
        }
        return kept;
    };
    m_marking.run(m_desk.store.door().bound(findKept), [this](const Result<QSet<QString>> &kept) {
        const auto isKept = [&](const QString &id) { return kept && kept->contains(id); };
        for (PostTile *tile : m_tiles)
            tile->setInGallery(!tile->ids().isEmpty() && std::ranges::all_of(tile->ids(), isKept));
    });
}

void FeedPage::toggle(PostTile &tile, Reaction reaction)
{
    // It goes on if the player leaves the feed.
    m_connections.runAs(
        m_account->account(), this,
        [post = tile.post(), reaction](Session &session) { return session.service().toggle(session, post, reaction); },
        [this, reaction, find = tile.packed(), shown = QPointer(&tile)](const Result<QString> &mine) {
            if (shown)
                shown->settle(reaction, mine.value_or(shown->post().tally(reaction).mine));
            if (m_desk.messages.check(mine) && reaction == Reaction::Repost && !mine->isEmpty())
                emit reposted(find);
        });
}

void FeedPage::say(const QString &text, const QString &offer)
{
    if (offer.isEmpty() && m_offer->hasFocus())
        m_scroll->setFocus();
    m_sign->setVisible(m_tiles.empty());
    m_status->setText(text);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
}

void FeedPage::askToSignIn(const QString &text)
{
    m_reading.reset();
    say(text, Text::tr("Sign In"));
}

} // namespace stowpix::desktop
