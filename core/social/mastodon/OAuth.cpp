#include "social/mastodon/OAuth.h"

#include "social/Wait.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

namespace stowpix::mastodon {

namespace {

const QString scopes =
    u"read:accounts read:statuses read:favourites read:search write:media write:statuses write:favourites"_s;

QString urlSafe(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QString unguessable()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return urlSafe(QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words));
}

Result<Reply> postForm(Http &http, const QUrl &server, const QString &path, const Fields &fields)
{
    return http.fetch(
        Request::posting(addressOn(server, path), "application/x-www-form-urlencoded", encodeFields(fields)));
}

Fields clientFields(const QJsonObject &secret)
{
    return {{u"client_id"_s, secret[u"client_id"].toString()},
            {u"client_secret"_s, secret[u"client_secret"].toString()}};
}

void answerBrowser(QTcpSocket &socket, const QByteArray &status, const QString &text)
{
    socket.write("HTTP/1.1 " + status + "\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n" +
                 text.toUtf8());
    socket.flush();
    socket.disconnectFromHost();
}

/// Any program or web page can call the port, so only a call that knows `state` counts.
Result<QString> awaitCode(QTcpServer &listener, const QString &state, const std::stop_token &stop)
{
    constexpr qint64 longestRequest = 1 << 16;
    QString code;
    QEventLoop loop;
    const auto read = [&](QTcpSocket &socket) {
        if (!socket.peek(longestRequest).contains("\r\n\r\n"))
            return;
        const QUrlQuery query(QUrl::fromEncoded(socket.readAll().split(' ').value(1)));
        if (query.queryItemValue(u"state"_s) != state)
            return answerBrowser(socket, "404 Not Found", {});
        code = query.queryItemValue(u"code"_s, QUrl::FullyDecoded);
        answerBrowser(socket, "200 OK", Text::tr("You can close this page and go back to Stowpix."));
        loop.quit();
    };
    QObject::connect(&listener, &QTcpServer::newConnection, &loop, [&] {
        while (QTcpSocket *socket = listener.nextPendingConnection()) {
            socket->setReadBufferSize(longestRequest);
            QObject::connect(socket, &QTcpSocket::readyRead, &loop, [&read, socket] { read(*socket); });
        }
    });
    TRY(runLoop(loop, std::chrono::minutes(10), stop));
    if (code.isEmpty())
        return fail(Text::tr("Stowpix was not given access in the browser."));
    return code;
}

} // namespace

Result<QJsonObject> authorise(Http &http, const QUrl &server, const std::function<void(const QUrl &)> &openBrowser)
{
    QTcpServer listener;
    listener.setProxy(QNetworkProxy::NoProxy);
    if (!listener.listen(QHostAddress::LocalHost))
        return fail(Error::System, listener.errorString());
    const QString redirect = u"http://127.0.0.1:%1/stowpix"_s.arg(listener.serverPort());

    // Registered anew each time, because some servers insist on the very port that was registered.
    TRY_LET(registration,
            postForm(http, server, u"/api/v1/apps"_s,
                     {{u"client_name"_s, u"Stowpix"_s}, {u"redirect_uris"_s, redirect}, {u"scopes"_s, scopes}}));
    const Fields client = clientFields(registration.object());
    if (client.first().second.isEmpty())
        return fail(registration.nonsense());

    const QString state = unguessable(), verifier = unguessable();
    const QString challenge = urlSafe(QCryptographicHash::hash(verifier.toLatin1(), QCryptographicHash::Sha256));
    openBrowser(addressOn(server, u"/oauth/authorize"_s,
                          {client.first(),
                           {u"response_type"_s, u"code"_s},
                           {u"redirect_uri"_s, redirect},
                           {u"scope"_s, scopes},
                           {u"state"_s, state},
                           {u"code_challenge"_s, challenge},
                           {u"code_challenge_method"_s, u"S256"_s}}));
    TRY_LET(code, awaitCode(listener, state, http.stop()));

    TRY_LET(grant, postForm(http, server, u"/oauth/token"_s,
                            client + Fields{{u"grant_type"_s, u"authorization_code"_s},
                                            {u"code"_s, code},
                                            {u"redirect_uri"_s, redirect},
                                            {u"code_verifier"_s, verifier}}));
    const QJsonValue token = grant.object().value(u"access_token");
    if (!token.isString())
        return fail(grant.nonsense());
    QJsonObject secret{{"token", token}};
    for (const auto &[name, value] : client)
        secret.insert(name, value);
    return secret;
}

Status revoke(Http &http, const QUrl &server, const QJsonObject &secret)
{
    TRY(postForm(http, server, u"/oauth/revoke"_s,
                 clientFields(secret) + Fields{{u"token"_s, secret[u"token"].toString()}}));
    return {};
}

} // namespace stowpix::mastodon
