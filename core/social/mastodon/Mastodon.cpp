#include "social/mastodon/Mastodon.h"

#include "social/mastodon/Api.h"
#include "social/mastodon/OAuth.h"
#include "social/mastodon/Statuses.h"

#include <QRegularExpression>

namespace stowpix::mastodon {

namespace {

/// Any host may be a server, so a post's link is known by its path: Mastodon's, GoToSocial's, Akkoma's or snac's.
/// The capture is the status's id, where the link holds it.
QRegularExpressionMatch matchStatusLink(const QUrl &link)
{
    static const QRegularExpression form(
        uR"(^(?|(?:/deck)?/@[^/]+/(\d+)|/(?:@|users/)[^/]+/statuses/(\w+)|/notice/(\w+)|/[^/]+/p/\d+\.\d+)/?$)"_s);
    return form.match(link.path());
}

Result<Post> visiblePost(const std::optional<Post> &post)
{
    if (!post)
        return fail(noSuchPost());
    return *post;
}

/// Asks the link's own server, as a visitor unless it is the account's.
Result<Post> postAtSource(Session &session, const QUrl &link)
{
    if (const QString id = matchStatusLink(link).captured(1); !id.isEmpty()) {
        TRY_LET(reply, call(session, {addressOn(link, "/api/v1/statuses/"_L1 + id)}));
        return visiblePost(postInStatus(reply.object(), link));
    }
    TRY_LET(reply, session.http().fetch({.url = link, .headers = {{"Accept", "application/activity+json"}}}));
    return visiblePost(postInNote(reply.object(), link));
}

/// The player's own server's copy of a post, which it fetches if it must.
Result<Post> postAtHome(Session &session, const QUrl &link)
{
    const QUrl &server = session.account().server;
    const Fields search{{u"q"_s, link.toString()}, {u"type"_s, u"statuses"_s}, {u"resolve"_s, u"true"_s}};
    TRY_LET(reply, call(session, {addressOn(server, u"/api/v2/search"_s, search)}));
    return visiblePost(postInStatus(reply.object().value(u"statuses")[0], server));
}

/// Gives the page of the account's recent post with this picture, or an empty address if there is none.
Result<QUrl> findPostWith(Session &session, const QString &mediaId)
{
    const Account &account = session.account();
    const QString path = u"/api/v1/accounts/%1/statuses"_s.arg(pathPart(account.id));
    TRY_LET(statuses, call(session, {addressOn(account.server, path, {{u"limit"_s, u"40"_s}})}).and_then(listIn));
    for (const QJsonValue status : statuses) {
        const QJsonValue media = status[u"media_attachments"][0];
        if (media[u"id"] == mediaId || QUrl(media[u"url"].toString()).fileName() == mediaId)
            return QUrl(status[u"url"].toString(status[u"uri"].toString()));
    }
    return QUrl();
}

class MastodonNetwork : public Network, public Service {
    Info info() const override
    {
        return {u"mastodon"_s,
                u"Mastodon"_s,
                {.text = 500, .linkLength = 23, .description = 1500, .pictureBytes = 16 << 20},
                {{u"public"_s, Text::tr("Public")},
                 {u"unlisted"_s, Text::tr("Unlisted")},
                 {u"private"_s, Text::tr("Followers only")},
                 {u"direct"_s, Text::tr("Only those mentioned")}}};
    }

    PostLength measure(const QString &text, const Allowance &allowance) const override
    {
        // A mention counts without its host.
        static const QRegularExpression link(uR"(https?://[^\s/.]+\.\S*[\w/=])"_s),
            host(uR"((?<![\w/])(@\w+)@[\w.-]*\w)"_s);
        QString counted = text;
        counted.replace(link, QString(allowance.linkLength, u'x')).replace(host, uR"(\1)"_s);
        return {info().title, graphemeCount(counted), allowance.text};
    }

    bool ownsLink(const QUrl &link) const override { return matchStatusLink(link).hasMatch(); }

    Result<Post> postAt(Session &session, const QUrl &link) const override
    {
        Result<Post> post = postAtSource(session, link);
        if (post || !session.account().isSignedIn())
            return post;
        // A server that turns visitors away may still show the post to the player's own.
        Result<Post> found = postAtHome(session, link);
        return found ? found : post;
    }

    const Service *service() const override { return this; }

    SignInForm signInForm() const override
    {
        return {Text::tr("Server"),
                u"mastodon.social"_s,
                {},
                Text::tr("Your browser will open, and your server will ask whether to let Stowpix in.")};
    }

    Result<Grant> signIn(Session &session, const Credentials &credentials) const override
    {
        const QUrl server = serverIn(credentials.name);
        TRY_LET(secret, authorise(session.http(), server, credentials.openBrowser));
        TRY_LET(reply, session.http().fetch({.url = addressOn(server, u"/api/v1/accounts/verify_credentials"_s),
                                             .token = secret.value(u"token").toString().toLatin1()}));
        const QJsonObject me = reply.object();
        const Account account{this, me[u"id"].toString(), handleOn(server, me[u"username"].toString()), server};
        if (!account.isSignedIn())
            return fail(reply.nonsense());
        return Grant{account, secret};
    }

    Status signOut(Session &session) const override
    {
        TRY_LET(secret, session.secret());
        return revoke(session.http(), session.account().server, secret);
    }

    Result<Allowance> allowance(Session &session) const override
    {
        TRY_LET(instance, instanceOf(session));
        const QJsonValue statuses = instance.value(u"configuration")[u"statuses"];
        const QJsonValue media = instance.value(u"configuration")[u"media_attachments"];
        const auto stated = [](const QJsonValue &value, qint64 usual) {
            return value.toInt() > 0 ? value.toInt() : usual;
        };
        const Allowance usual = info().allowance;
        return Allowance{stated(statuses[u"max_characters"], stated(instance.value(u"max_toot_chars"), usual.text)),
                         std::min<qint64>(stated(statuses[u"characters_reserved_per_url"], usual.linkLength), 100),
                         stated(media[u"description_limit"], usual.description),
                         stated(media[u"image_size_limit"], usual.pictureBytes)};
    }

    /// The attempt is the uploaded picture's id. Not every server honours an idempotency key, and none for long, so a
    /// retry first looks for a post with that picture.
    Result<QUrl> publish(Session &session, const Draft &draft, QString &attempt) const override
    {
        const bool isRetry = !attempt.isEmpty();
        if (isRetry) {
            TRY_LET(earlier, findPostWith(session, attempt));
            if (!earlier.isEmpty())
                return earlier;
        } else {
            TRY_LET(mediaId, uploadPicture(session, draft));
            attempt = mediaId;
        }
        Request request = Request::posting(addressOn(session.account().server, u"/api/v1/statuses"_s),
                                           {{"status", draft.text},
                                            {"media_ids", QJsonArray{attempt}},
                                            {"visibility", draft.audience.isEmpty() ? u"public"_s : draft.audience}});
        request.headers.insert("Idempotency-Key", "stowpix-" + QUrl::toPercentEncoding(attempt));
        const auto reply = call(session, request);
        // Servers delete a picture that no post has used within a day, so the next try must start afresh.
        if (!reply && reply.error().cause == Error::Invalid && !(isRetry && session.needsSignIn()))
            attempt.clear();
        TRY(reply);
        const auto post = postInStatus(reply->object(), session.account().server);
        if (!post)
            return fail(reply->nonsense());
        return post->link;
    }

    bool ownsPlayer(const QString &typed) const override { return !wholeHandleIn(typed).isEmpty(); }

    Result<Page> page(Session &session, const Feed &feed, const QString &cursor) const override
    {
        return timelinePage(session, feed, cursor);
    }

    Result<QString> toggle(Session &session, const Post &post, Reaction reaction) const override
    {
        TRY(session.secret());
        const bool isUndo = !post.tally(reaction).mine.isEmpty();
        QString id = isUndo ? post.tally(reaction).mine : post.reference;
        if (id.isEmpty()) {
            TRY_LET(copy, postAtHome(session, post.link));
            id = copy.reference;
        }
        const QString path = u"/api/v1/statuses/%1/%2%3"_s.arg(
            pathPart(id), isUndo ? "un"_L1 : ""_L1, reaction == Reaction::Like ? "favourite"_L1 : "reblog"_L1);
        TRY(call(session, Request::posting(addressOn(session.account().server, path), {})));
        return isUndo ? QString() : id;
    }
};

} // namespace

const Network *network()
{
    static const MastodonNetwork instance;
    return &instance;
}

} // namespace stowpix::mastodon
