#include "social/Collecting.h"

#include "base/Compression.h"
#include "base/Files.h"
#include "base/Limits.h"
#include "code/Code.h"
#include "model/FlatTree.h"
#include "social/Social.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace stowpix {

namespace {

/// More than any network allows; a server that sends more is not obeyed.
constexpr size_t mostPictures = 10;

bool namesStowpix(const Post &post)
{
    const auto says = [](const QString &text) { return text.contains(postTag, Qt::CaseInsensitive); };
    return says(post.text) || std::ranges::any_of(post.pictures, says, &Post::Picture::description);
}

/// Cards are square and snapshots are PNG. This spares a busy timeline from downloading every photo in it.
bool mayHoldCreation(const Post::Picture &picture)
{
    return picture.isPng || picture.size.width() == picture.size.height();
}

void gather(Find &find, std::vector<Finding> findings)
{
    for (Finding &finding : findings) {
        if (!finding) {
            // One that may pass is the one to remember.
            if (finding.error().cause != Error::Unrecognised && (!find.problem || find.problem->cause != Error::System))
                find.problem = finding.error();
        } else if (const QString id = finding->id();
                   std::ranges::find(find.creations, id, &Creation::id) == find.creations.end()) {
            find.creations.push_back(std::move(*finding));
        }
    }
}

enum class Pictures { All, Likely };

Result<Find> examine(Session &session, const Kinds &kinds, Post post, Pictures which)
{
    Find find{std::move(post)};
    if (find.post.pictures.size() > mostPictures)
        find.post.pictures.resize(mostPictures);
    if (!session.http().reach().mayOffer(find.post.link))
        find.post.link.clear();
    // Pictures come first, because only they can bring a cover.
    for (const Post::Picture &picture : find.post.pictures) {
        if (which == Pictures::Likely && !mayHoldCreation(picture) && !namesStowpix(find.post))
            continue;
        const Result<QByteArray> file = session.network().download(session, picture);
        if (file)
            gather(find, readBytes(kinds, *file, {}, {.withPictures = true, .isProse = true}));
        else if (file.error().cause == Error::Cancelled)
            return fail(file.error());
        else
            gather(find, {fail(file.error())});
    }
    const QString words = (QStringList{find.post.text} + find.post.links).join(u'\n');
    gather(find, readBytes(kinds, words.toUtf8(), {}, {.isProse = true}));
    return find;
}

Result<Find> examineFile(Session &session, const Kinds &kinds, const QUrl &link)
{
    TRY_LET(reply, session.http().fetch({.url = link, .mostBytes = most(Limit::FileBytes)}));
    const bool isPage = reply.headers.value("content-type").startsWith("text/html");
    const QString fileName = isPage || QFileInfo(link.fileName()).suffix().isEmpty() ? QString() : link.fileName();
    const auto findings = readBytes(kinds, reply.body, fileName, {.withPictures = true, .isProse = isPage});
    Find find{{.link = link}};
    gather(find, findings);
    if (find.creations.empty()) {
        find.problem = isPage
                           ? Error{Error::Unrecognised,
                                   Text::tr("That link leads to a web page. Copy the address of the picture itself.")}
                           : findings.front().error();
    }
    return find;
}

Result<Find> examineLink(Social &social, const Kinds &kinds, const QUrl &link, const std::stop_token &stop)
{
    const auto &networks = builtInNetworks();
    const auto owner = std::ranges::find_if(networks, [&](const Network *network) { return network->ownsLink(link); });
    if (owner == networks.end()) {
        Session session(social, {}, stop);
        return examineFile(session, kinds, link);
    }
    const auto examinePost = [&](Session &session) -> Result<Find> {
        TRY_LET(post, (*owner)->postAt(session, link));
        return examine(session, kinds, post, Pictures::All);
    };
    const std::vector<Account> accounts = social.accounts();
    if (const auto account = std::ranges::find(accounts, *owner, &Account::network); account != accounts.end()) {
        Session session(social, *account, stop);
        if (Result<Find> find = examinePost(session); find || !session.needsSignIn())
            return find;
    }
    Session visitor(social, {*owner}, stop);
    return examinePost(visitor);
}

} // namespace

bool Find::isWorthShowing() const
{
    return !creations.empty() || (problem && namesStowpix(post));
}

std::vector<Source> Find::sources() const
{
    const Origin origin{Origin::Post, post.link.toString(QUrl::RemoveUserInfo), tidyName(post.author.handle)};
    std::vector<Source> sources;
    sources.reserve(creations.size());
    for (const Creation &creation : creations)
        sources.emplace_back(Source::ofCreation(creation, origin)).name = origin.place;
    return sources;
}

PackedFind::PackedFind(Find find) : m_outline(std::move(find))
{
    for (Creation &creation : m_outline.creations)
        m_contents += compress(flatten(*std::exchange(creation.content, {})), Packing::Zstd);
}

Result<Find> PackedFind::unpacked() const
{
    Find find = m_outline;
    for (qsizetype index = 0; index < m_contents.size(); ++index) {
        TRY_LET(content, expand(m_contents[index], Packing::Zstd).and_then(unflatten));
        find.creations[index].content = std::make_shared<const Node>(std::move(content));
    }
    return find;
}

FeedReader::FeedReader(const Kinds &kinds, Feed feed, QSet<QString> known)
    : m_kinds(kinds), m_feed(std::move(feed)), m_known(std::move(known))
{
}

Status FeedReader::readPage(Session &session, const std::function<Status(Find)> &report)
{
    TRY_LET(page, session.service().page(session, m_feed, m_cursor));
    const bool isChosen = m_feed.source != Feed::Home && m_feed.source != Feed::Player;
    for (const Post &post : page.posts) {
        if (m_known.contains(post.key))
            continue;
        TRY_LET(find, examine(session, m_kinds, post, isChosen ? Pictures::All : Pictures::Likely));
        TRY(report(std::move(find)));
        m_known.insert(post.key);
    }
    m_usedCursors.insert(m_cursor);
    m_cursor = page.next;
    m_atEnd = m_usedCursors.contains(m_cursor); // The first was empty, as the one after the last page is.
    return {};
}

Status addReposts(Session &session, Library &library, int mostPages, const ImportReport &report)
{
    const QString ledgerPath = library.folder() + "/reposts.txt"_L1;
    QByteArray ledger;
    if (QFileInfo::exists(ledgerPath)) {
        TRY_LET(saved, readFile(ledgerPath));
        ledger = saved;
    }
    const QStringList known = QString::fromUtf8(ledger).split(u'\n');
    FeedReader reader(library.kinds(), {Feed::Reposts}, {known.begin(), known.end()});
    const auto add = [&](const Find &find) -> Status {
        if (!find.creations.empty())
            TRY(importSources(library, find.sources(), {.isAskedFor = false, .stop = session.http().stop()}, report));
        if (!find.problem || (find.problem->cause != Error::System && find.problem->cause != Error::TooNew))
            ledger += find.post.key.simplified().toUtf8() + '\n';
        return {};
    };
    for (int pages = 0; pages < mostPages && !reader.atEnd(); ++pages) {
        const qsizetype saved = ledger.size();
        const Status read = reader.readPage(session, add);
        if (ledger.size() > saved)
            TRY(writeFile(ledgerPath, ledger));
        TRY(read);
    }
    return {};
}

std::optional<QUrl> linkToFetch(const Kinds &kinds, const QString &text)
{
    static const QRegularExpression link(uR"(^\s*<?(https?://[^\s<>]+)>?\s*$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QString address = link.match(text).captured(1);
    if (address.isEmpty() || std::ranges::any_of(findCodes(kinds, address), &Finding::has_value))
        return {};
    return QUrl(address);
}

Result<std::vector<Source>> sourcesAt(Social &social, const Kinds &kinds, const QUrl &link, const std::stop_token &stop)
{
    const Result<Find> find = examineLink(social, kinds, link, stop);
    if (find && !find->creations.empty())
        return find->sources();
    // A link whose code is damaged leads only to the page that would have played it.
    for (const Finding &code : findCodes(kinds, link.toString()))
        TRY(code);
    TRY(find);
    return fail(find->problem.value_or(Error{Error::Unrecognised, Text::tr("It holds no creation.")}));
}

} // namespace stowpix
