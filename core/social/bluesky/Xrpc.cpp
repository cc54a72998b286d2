#include "social/bluesky/Xrpc.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace stowpix::bluesky {

namespace {

/// An expired token is a 400, not a 401.
bool refusesToken(const Reply &reply)
{
    if (reply.isSuccess())
        return false;
    const QString error = reply.object()[u"error"].toString();
    return reply.status == 401 || error == "ExpiredToken"_L1 || error == "InvalidToken"_L1;
}

Result<QJsonObject> answerIn(const Reply &reply)
{
    if (!reply.isSuccess())
        return fail(reply.refusal());
    if (!reply.body.isEmpty() && !reply.body.startsWith('{'))
        return fail(reply.nonsense());
    return reply.object();
}

Result<Reply> sendQuery(Session &session, const QString &method, const Fields &parameters)
{
    if (session.account().isSignedIn())
        return sendSigned(session, {methodOn(session.account().server, method, parameters)});
    return session.http().send({methodOn(QUrl(u"https://public.api.bsky.app"_s), method, parameters)});
}

QUrl documentOf(const QString &did)
{
    static const QRegularExpression form(uR"(^did:(?:plc:[a-z2-7]+|web:([a-z0-9.-]+))\z)"_s);
    const QRegularExpressionMatch match = form.match(did);
    if (!match.hasMatch())
        return {};
    return QUrl(match.hasCaptured(1) ? u"https://%1/.well-known/did.json"_s.arg(match.captured(1))
                                     : "https://plc.directory/"_L1 + did);
}

} // namespace

QUrl methodOn(const QUrl &server, const QString &method, const Fields &parameters)
{
    return addressOn(server, "/xrpc/"_L1 + method, parameters);
}

Result<Reply> sendSigned(Session &session, Request request)
{
    TRY_LET(tokens, session.secret());
    request.token = tokens[u"accessJwt"].toString().toLatin1();
    TRY_LET(reply, session.http().send(request));
    if (!refusesToken(reply))
        return reply;

    TRY_LET(renewal,
            session.http().send({.url = methodOn(session.account().server, u"com.atproto.server.refreshSession"_s),
                                 .body = QByteArray(),
                                 .token = tokens[u"refreshJwt"].toString().toLatin1()}));
    if (refusesToken(renewal))
        return fail(session.signedOut());
    TRY_LET(renewed, tokensIn(renewal));
    session.replaceSecret(renewed);
    request.token = renewed[u"accessJwt"].toString().toLatin1();
    return session.http().send(request);
}

Result<QJsonObject> query(Session &session, const QString &method, const Fields &parameters)
{
    return sendQuery(session, method, parameters).and_then(answerIn);
}

Result<QJsonObject> procedure(Session &session, const Request &request)
{
    return sendSigned(session, request).and_then(answerIn);
}

Result<QJsonObject> tokensIn(const Reply &reply)
{
    TRY_LET(answer, answerIn(reply));
    QJsonObject tokens;
    for (const QString &name : {u"accessJwt"_s, u"refreshJwt"_s}) {
        if (!answer.value(name).isString())
            return fail(reply.nonsense());
        tokens.insert(name, answer.value(name));
    }
    return tokens;
}

QString plainlyHandle(const QString &typed)
{
    static const QRegularExpression form(
        uR"(^(?:@|(?:https://)?bsky\.app/profile/)?(did:[\w:.-]+|[\w-]+\.[\w.-]+)/?$)"_s);
    return form.match(withoutInvisibles(typed).toLower()).captured(1);
}

QString fullHandle(const QString &typed)
{
    if (QString handle = plainlyHandle(typed); !handle.isEmpty())
        return handle;
    const QString name = withoutInvisibles(typed).toLower().remove(QRegularExpression(u"^@"_s));
    return name.contains(u'.') ? name : name + ".bsky.social"_L1;
}

Result<QString> didOf(Session &session, const QString &handle)
{
    if (handle.startsWith("did:"_L1))
        return handle;
    TRY_LET(reply, sendQuery(session, u"com.atproto.identity.resolveHandle"_s, {{u"handle"_s, handle}}));
    if (reply.status == 400)
        return fail(noSuchPlayer(u'@' + handle));
    TRY_LET(answer, answerIn(reply));
    return answer.value(u"did").toString();
}

Result<Identity> identityOf(Session &session, const QString &did)
{
    TRY_LET(document, session.once(did, [&] { return session.http().send({documentOf(did)}).and_then(answerIn); }));
    Identity identity;
    for (const QJsonValue service : document.value(u"service").toArray()) {
        if (service[u"id"].toString().endsWith("#atproto_pds"_L1))
            identity.server = QUrl(service[u"serviceEndpoint"].toString());
    }
    for (const QJsonValue name : document.value(u"alsoKnownAs").toArray())
        identity.handles += name.toString().section("at://"_L1, 1).toLower();
    return identity;
}

} // namespace stowpix::bluesky
