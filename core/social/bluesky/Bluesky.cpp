#include "social/bluesky/Bluesky.h"

#include "social/bluesky/Records.h"
#include "social/bluesky/Xrpc.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace stowpix::bluesky {

namespace {

const QString postCollection = u"app.bsky.feed.post"_s;

/// Captures the player and the record's key.
QRegularExpressionMatch matchPostLink(const QUrl &link)
{
    static const QRegularExpression form(uR"(^(?:www\.)?bsky\.app/profile/([^/]+)/post/([^/]+))"_s);
    return form.match(link.host() + link.path());
}

/// Captures the DID and the CID.
QRegularExpressionMatch matchPictureLink(const QUrl &link)
{
    static const QRegularExpression form(uR"(^cdn\.bsky\.app/img/\w+/plain/([^/]+)/(\w+))"_s);
    return form.match(link.host() + link.path());
}

Request recordRequest(const Account &account, const QString &method, const QString &collection, QJsonObject fields)
{
    fields.insert(u"repo", account.id);
    fields.insert(u"collection", collection);
    return Request::posting(methodOn(account.server, "com.atproto.repo."_L1 + method), fields);
}

/// Gives the record's at:// address. A key can be used only once.
Result<QString> createRecord(Session &session, const QString &collection, const QString &key, QJsonObject record)
{
    record.insert(u"$type", collection);
    record.insert(u"createdAt", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
    TRY_LET(made, procedure(session, recordRequest(session.account(), u"createRecord"_s, collection,
                                                   {{"rkey", key}, {"record", record}})));
    return made.value(u"uri").toString();
}

/// Gives the at:// address of the account's post with this key, or an empty text if there surely is none.
Result<QString> findOwnPost(Session &session, const QString &key)
{
    const Account &account = session.account();
    const Fields fields{{u"repo"_s, account.id}, {u"collection"_s, postCollection}, {u"rkey"_s, key}};
    TRY_LET(reply, sendSigned(session, {methodOn(account.server, u"com.atproto.repo.getRecord"_s, fields)}));
    if (!reply.isSuccess() && reply.object().value(u"error") != "RecordNotFound"_L1)
        return fail(reply.refusal());
    return reply.object().value(u"uri").toString();
}

Result<QJsonObject> queryFeed(Session &session, const Feed &feed, const QString &cursor)
{
    const auto ask = [&](const char *method, const Fields &fields) {
        return query(session, "app.bsky.feed."_L1 + QLatin1StringView(method),
                     fields + Fields{{u"limit"_s, u"50"_s}, {u"cursor"_s, cursor}});
    };
    if (feed.source == Feed::Player) {
        TRY_LET(did, didOf(session, fullHandle(feed.player)));
        return ask("getAuthorFeed", {{u"actor"_s, did}});
    }
    TRY(session.secret());
    const Fields me{{u"actor"_s, session.account().id}};
    switch (feed.source) {
    case Feed::Tag:
        return ask("searchPosts", {{u"q"_s, u'#' + postTag}, {u"sort"_s, u"latest"_s}});
    case Feed::Reposts:
        return ask("getAuthorFeed", me + Fields{{u"filter"_s, u"posts_no_replies"_s}});
    case Feed::Likes:
        return ask("getActorLikes", me);
    default:
        return ask("getTimeline", {});
    }
}

class BlueskyNetwork : public Network, public Service {
    Info info() const override
    {
        return {u"bluesky"_s, u"Bluesky"_s, {.text = 300, .description = 2000, .pictureBytes = 1'000'000}};
    }

    PostLength measure(const QString &text, const Allowance &allowance) const override
    {
        // There is a second limit, of ten times as many bytes, which only long emoji sequences reach first.
        const qsizetype graphemes = graphemeCount(text), byBytes = (text.toUtf8().size() + 9) / 10;
        return {info().title, byBytes > allowance.text ? std::max(graphemes, byBytes) : graphemes, allowance.text};
    }

    bool ownsLink(const QUrl &link) const override
    {
        return matchPostLink(link).hasMatch() || matchPictureLink(link).hasMatch();
    }

    Result<Post> postAt(Session &session, const QUrl &link) const override
    {
        if (const auto picture = matchPictureLink(link); picture.hasMatch())
            return Post{.link = link, .pictures = {{Blob{picture.captured(1), picture.captured(2)}.address()}}};
        const QRegularExpressionMatch match = matchPostLink(link);
        TRY_LET(did, didOf(session, fullHandle(match.captured(1))));
        const QString uri = u"at://%1/%2/%3"_s.arg(did, postCollection, match.captured(2));
        TRY_LET(answer, query(session, u"app.bsky.feed.getPosts"_s, {{u"uris"_s, uri}}));
        const std::vector<Post> posts = postsInView(answer.value(u"posts")[0], session.account().isSignedIn());
        if (posts.empty())
            return fail(noSuchPost());
        // A quote without a picture of its own is about the post that it quotes.
        return posts.front().pictures.empty() && !posts.back().pictures.empty() ? posts.back() : posts.front();
    }

    Result<QByteArray> download(Session &session, const Post::Picture &picture) const override
    {
        const Blob blob = Blob::at(picture.address);
        TRY_LET(owner, identityOf(session, blob.did));
        TRY_LET(file, session.http().download(methodOn(owner.server, u"com.atproto.sync.getBlob"_s,
                                                       {{u"did"_s, blob.did}, {u"cid"_s, blob.cid}})));
        if (cidOf(file) != blob.cid)
            return fail(Text::tr("%1 sent a picture that is not the one that was posted.").arg(owner.server.host()));
        return file;
    }

    const Service *service() const override { return this; }

    SignInForm signInForm() const override
    {
        return {
            Text::tr("Handle"), u"name.bsky.social"_s, Text::tr("App password"),
            Text::tr(
                "Make an app password in Bluesky, under Settings, Privacy and security. Stowpix does not keep it.")};
    }

    Result<Grant> signIn(Session &session, const Credentials &credentials) const override
    {
        const QString handle = fullHandle(credentials.name);
        TRY_LET(did, didOf(session, handle));
        TRY_LET(identity, identityOf(session, did));
        // The password goes only to a server whose account claims the handle in return.
        if (!identity.handles.contains(handle))
            return fail(noSuchPlayer(u'@' + handle));
        const QUrl method = methodOn(identity.server, u"com.atproto.server.createSession"_s);
        TRY_LET(reply, session.http().send(Request::posting(
                           method, {{"identifier", did}, {"password", credentials.password.trimmed()}})));
        if (reply.status == 401)
            return fail(Text::tr("That is not an app password of %1.").arg(u'@' + handle));
        TRY_LET(tokens, tokensIn(reply));
        return Grant{{this, did, u'@' + handle, identity.server}, tokens};
    }

    Status signOut(Session &session) const override
    {
        TRY_LET(tokens, session.secret());
        TRY(session.http().send({.url = methodOn(session.account().server, u"com.atproto.server.deleteSession"_s),
                                 .body = QByteArray(),
                                 .token = tokens.value(u"refreshJwt").toString().toLatin1()}));
        return {};
    }

    Result<Allowance> allowance(Session &) const override { return info().allowance; }

    /// The attempt is the record's key, of which the server keeps only one.
    Result<QUrl> publish(Session &session, const Draft &draft, QString &attempt) const override
    {
        const bool isRetry = !attempt.isEmpty();
        if (isRetry) {
            TRY_LET(earlier, findOwnPost(session, attempt));
            if (!earlier.isEmpty())
                return pageOfPost(earlier);
        }
        const QUrl method = methodOn(session.account().server, u"com.atproto.repo.uploadBlob"_s);
        TRY_LET(upload, procedure(session, Request::posting(method, draft.pictureType(), draft.picture)));
        if (!isRetry)
            attempt = newRecordKey();
        const auto uri = createRecord(session, postCollection, attempt, postRecord(draft, upload.value(u"blob")));
        if (!uri && uri.error().cause == Error::Invalid && !isRetry)
            attempt.clear();
        return uri.map(pageOfPost);
    }

    bool ownsPlayer(const QString &typed) const override { return !plainlyHandle(typed).isEmpty(); }

    Result<Page> page(Session &session, const Feed &feed, const QString &cursor) const override
    {
        TRY_LET(answer, queryFeed(session, feed, cursor));
        QJsonArray views = answer.value(u"posts").toArray();
        for (const QJsonValue entry : answer.value(u"feed").toArray()) {
            if (feed.source != Feed::Reposts || entry[u"reason"][u"$type"] == "app.bsky.feed.defs#reasonRepost"_L1)
                views += entry[u"post"];
        }
        Page page{.next = answer.value(u"cursor").toString()};
        for (const QJsonValue view : views)
            std::ranges::move(postsInView(view, session.account().isSignedIn()), std::back_inserter(page.posts));
        return page;
    }

    Result<QString> toggle(Session &session, const Post &post, Reaction reaction) const override
    {
        const QString collection = reaction == Reaction::Like ? u"app.bsky.feed.like"_s : u"app.bsky.feed.repost"_s;
        const QString mine = post.tally(reaction).mine;
        if (mine.isEmpty()) {
            const QJsonObject subject{{"uri", post.key}, {"cid", post.reference}};
            return createRecord(session, collection, newRecordKey(), {{"subject", subject}});
        }
        TRY(procedure(session, recordRequest(session.account(), u"deleteRecord"_s, collection,
                                             {{"rkey", mine.section(u'/', -1)}})));
        return QString();
    }
};

} // namespace

const Network *network()
{
    static const BlueskyNetwork instance;
    return &instance;
}

} // namespace stowpix::bluesky
