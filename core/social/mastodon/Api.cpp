#include "social/mastodon/Api.h"

#include "social/mastodon/Statuses.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace stowpix::mastodon {

namespace {

/// Where a feed's statuses are, and the reaction of the player's that picks them out, if they are not all wanted.
struct Timeline {
    QUrl address;
    std::optional<Reaction> sieve;
};

bool isOwnServer(const Session &session, const QUrl &address)
{
    return session.account().isSignedIn() && originOf(address) == originOf(session.account().server);
}

QUrl timelineAt(const QUrl &server, const QString &path)
{
    return addressOn(server, "/api/v1/"_L1 + path, {{u"limit"_s, u"40"_s}});
}

bool isOn(const QUrl &server, const QString &handle)
{
    return handle.endsWith(u'@' + server.authority(), Qt::CaseInsensitive);
}

Result<Timeline> timelineOfPlayerOn(Session &session, const QUrl &server, const QString &handle)
{
    const QString name = isOn(server, handle) ? handle.section(u'@', 1, 1) : handle.sliced(1);
    const QUrl lookUp = addressOn(server, u"/api/v1/accounts/lookup"_s, {{u"acct"_s, name}});
    TRY_LET(player, session.once(lookUp.toString(),
                                 [&] { return call(session, {lookUp}, noSuchPlayer(handle)).map(&Reply::object); }));
    return Timeline{timelineAt(server, u"accounts/%1/statuses"_s.arg(pathPart(player.value(u"id").toString())))};
}

Result<Timeline> playerTimeline(Session &session, const QString &typed)
{
    const Account &account = session.account();
    QString handle = wholeHandleIn(typed);
    if (!account.isSignedIn() && handle.isEmpty())
        return fail(Text::tr("Give the whole handle, such as @name@mastodon.social."));
    if (!account.isSignedIn())
        return timelineOfPlayerOn(session, serverIn(handle), handle);
    if (handle.isEmpty())
        handle = handleOn(account.server, withoutInvisibles(typed).remove(u'@'));
    Result<Timeline> known = timelineOfPlayerOn(session, account.server, handle);
    if (known || session.needsSignIn() || known.error().cause != Error::Invalid || isOn(account.server, handle))
        return known;
    // A server knows only the players that it has had dealings with.
    return timelineOfPlayerOn(session, serverIn(handle), handle);
}

Result<Timeline> timelineOf(Session &session, const Feed &feed)
{
    if (feed.source == Feed::Player)
        return playerTimeline(session, feed.player);
    TRY(session.secret());
    const Account &account = session.account();
    const QUrl home = timelineAt(account.server, u"timelines/home"_s);
    if (feed.source == Feed::Home)
        return Timeline{home};
    if (feed.source == Feed::Tag)
        return Timeline{timelineAt(account.server, "timelines/tag/"_L1 + postTag)};

    const Reaction reaction = feed.source == Feed::Likes ? Reaction::Like : Reaction::Repost;
    TRY_LET(instance, instanceOf(session));
    // snac lists neither likes nor boosts, but everything that the player can react to is in the home timeline.
    if (instance.value(u"version").toString().contains("snac"_L1))
        return Timeline{home, reaction};
    if (reaction == Reaction::Like)
        return Timeline{timelineAt(account.server, u"favourites"_s)};
    return Timeline{timelineAt(account.server, u"accounts/%1/statuses"_s.arg(pathPart(account.id))), reaction};
}

/// Only the query of the server's own link is taken, so paging cannot lead to another host.
QString cursorAfter(const Reply &reply, const QJsonArray &statuses, const QUrl &timeline)
{
    static const QRegularExpression next(uR"(<([^<>]*)>\s*;\s*rel="?next\b)"_s);
    if (statuses.isEmpty())
        return {};
    if (const auto link = next.match(QString::fromLatin1(reply.headers.value("link"))); link.hasMatch())
        return QUrl(link.captured(1)).query(QUrl::FullyEncoded);
    if (timeline.fileName() == "favourites"_L1) // These are in the order of ids that only the link knows.
        return {};
    return timeline.query() + u'&' +
           QString::fromLatin1(encodeFields({{u"max_id"_s, statuses.last()[u"id"].toString()}}));
}

} // namespace

QString wholeHandleIn(const QString &typed)
{
    static const QRegularExpression form(
        uR"(^(?:(?:https://[^/]+/@|@?)(?<name>[\w.-]+)@(?<host>[^\s/@]+)|https://(?<site>[^/@]+)/@(?<user>[\w.-]+))/?$)"_s);
    const QRegularExpressionMatch match = form.match(withoutInvisibles(typed));
    if (!match.hasMatch())
        return {};
    return u"@%1@%2"_s.arg(match.captured(u"name") + match.captured(u"user"),
                           match.captured(u"host") + match.captured(u"site"));
}

QUrl serverIn(const QString &typed)
{
    const QString text = withoutInvisibles(typed);
    const QUrl url(text.contains("://"_L1) ? text : "https://"_L1 + text.section(u'@', -1));
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

Result<Reply> call(Session &session, Request request, const std::optional<Error> &ifMissing)
{
    const bool isOwn = isOwnServer(session, request.url);
    if (isOwn) {
        TRY_LET(secret, session.secret());
        request.token = secret.value(u"token").toString().toLatin1();
    }
    TRY_LET(reply, session.http().send(request));
    if (reply.status == 404 && ifMissing)
        return fail(*ifMissing);
    if (!reply.isSuccess())
        return fail(isOwn && reply.status == 401 ? session.signedOut() : reply.refusal());
    return reply;
}

Result<QJsonArray> listIn(const Reply &reply)
{
    const QJsonDocument json = QJsonDocument::fromJson(reply.body);
    if (!json.isArray())
        return fail(reply.nonsense());
    return json.array();
}

Result<QJsonObject> instanceOf(Session &session)
{
    return session.once(u"instance"_s, [&] {
        auto reply = call(session, {addressOn(session.account().server, u"/api/v2/instance"_s)});
        if (!reply && reply.error().cause == Error::Invalid)
            reply = call(session, {addressOn(session.account().server, u"/api/v1/instance"_s)});
        return reply.map(&Reply::object);
    });
}

Result<QString> uploadPicture(Session &session, const Draft &draft)
{
    // snac names an upload after its file, so a name that came twice would replace the earlier picture.
    const QByteArray unique = QUuid::createUuid().toByteArray(QUuid::Id128);
    const QByteArray part = "--" + unique + "\r\nContent-Disposition: form-data; name=";
    const QByteArray form = part + "\"description\"\r\n\r\n" + draft.description.toUtf8() + "\r\n" + part +
                            "\"file\"; filename=\"card-" + unique + (draft.isPng() ? ".png" : ".jpg") +
                            "\"\r\nContent-Type: " + draft.pictureType() + "\r\n\r\n" + draft.picture + "\r\n--" +
                            unique + "--\r\n";
    const QUrl &server = session.account().server;
    TRY_LET(reply, call(session, Request::posting(addressOn(server, u"/api/v2/media"_s),
                                                  "multipart/form-data; boundary=" + unique, form)));
    const QString id = reply.object().value(u"id").toString();
    if (id.isEmpty())
        return fail(reply.nonsense());

    using namespace std::chrono_literals;
    for (auto wait = 250ms; reply.status != 200; wait *= 2) {
        if (wait > 1min)
            return fail(tooSlow(reply.host));
        TRY(session.http().pause(wait));
        TRY_LET(progress, call(session, {addressOn(server, "/api/v1/media/"_L1 + pathPart(id))}));
        reply = progress;
    }
    return id;
}

Result<Page> timelinePage(Session &session, const Feed &feed, const QString &cursor)
{
    TRY_LET(timeline, timelineOf(session, feed));
    QUrl address = timeline.address;
    if (!cursor.isEmpty())
        address.setQuery(cursor);
    TRY_LET(reply, call(session, {address}));
    TRY_LET(statuses, listIn(reply));
    Page page{.next = cursorAfter(reply, statuses, timeline.address)};
    for (const QJsonValue status : statuses) {
        std::optional<Post> post = postInStatus(status, address);
        if (!post || (timeline.sieve && post->tally(*timeline.sieve).mine.isEmpty()))
            continue;
        if (!isOwnServer(session, address)) { // On the player's server that id belongs to some other post.
            post->reference.clear();
            for (Post::Tally &tally : post->tallies)
                tally.mine.clear();
        }
        page.posts.push_back(std::move(*post));
    }
    return page;
}

} // namespace stowpix::mastodon
