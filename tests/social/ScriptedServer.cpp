#include "social/ScriptedServer.h"

#include <QSslServer>
#include <QTcpSocket>

namespace stowpix::test {

QString ScriptedServer::Heard::parameter(const char *name) const
{
    const QUrlQuery query(method == "POST" ? QString::fromLatin1(body) : url.query(QUrl::FullyEncoded));
    return query.queryItemValue(name, QUrl::FullyDecoded);
}

ScriptedServer::ScriptedServer(const std::optional<QSslConfiguration> &tls) : m_isSecure(tls.has_value())
{
    if (tls) {
        auto secure = std::make_unique<QSslServer>();
        secure->setSslConfiguration(*tls);
        m_server = std::move(secure);
    } else {
        m_server = std::make_unique<QTcpServer>();
    }
    m_server->listen(QHostAddress::LocalHost);
    QObject::connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, [this] {
        QTcpSocket *socket = m_server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(*socket); });
    });
}

QUrl ScriptedServer::url(const QString &path) const
{
    return {QString(m_isSecure ? "https://localhost:" : "http://127.0.0.1:") + QString::number(m_server->serverPort()) +
            path};
}

void ScriptedServer::on(const QString &path, const Answer &answer)
{
    on(path, [answer](const Heard &) { return answer; });
}

QList<ScriptedServer::Heard> ScriptedServer::heard(const QString &path) const
{
    QList<Heard> some = m_heard;
    some.removeIf([&](const Heard &request) { return !path.isEmpty() && request.url.path() != path; });
    return some;
}

void ScriptedServer::serve(QTcpSocket &socket)
{
    const QByteArray received = socket.peek(socket.bytesAvailable());
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return;
    const QByteArrayList lines = received.first(headEnd).split('\n'), opening = lines.first().split(' ');
    Heard request{opening[0], QUrl::fromEncoded(opening[1]), {}, received.sliced(headEnd + 4)};
    for (const QByteArray &line : lines.sliced(1))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    if (request.body.size() < request.headers.value("content-length").toInt())
        return;
    socket.skip(received.size());
    m_heard += request;

    const Script script = m_scripts.value(request.url.path());
    Answer answer = script ? script(request) : Answer{404};
    if (answer.status == Answer::HangUp)
        socket.disconnectFromHost();
    if (answer.status < 0)
        return;
    const bool isMiscounted = answer.headers.contains("Content-Length");
    if (!isMiscounted)
        answer.headers["Content-Length"] = QByteArray::number(answer.body.size());
    socket.write("HTTP/1.1 " + QByteArray::number(answer.status) + " Scripted\r\n");
    for (const auto &[name, value] : answer.headers.asKeyValueRange())
        socket.write(name + ": " + value + "\r\n");
    socket.write("\r\n" + answer.body);
    if (isMiscounted)
        socket.disconnectFromHost();
}

ScriptedBluesky::ScriptedBluesky()
{
    qputenv("STOWPIX_LOOPBACK", "plc.directory=" + url().toEncoded() + " public.api.bsky.app=" + url().toEncoded());
    on("/xrpc/com.atproto.identity.resolveHandle", says("{'did':'did:plc:ann'}"));
    on(createSession, says("{'accessJwt':'access1','refreshJwt':'refresh1'}"));
    on("/xrpc/com.atproto.repo.uploadBlob", says("{'blob':{}}"));
    identityIs("ann.test", url());
}

void ScriptedBluesky::identityIs(const QString &handle, const QUrl &server)
{
    on("/did:plc:ann",
       says(QString("{'alsoKnownAs':['at://%1'],'service':[{'id':'#atproto_pds','serviceEndpoint':'%2'}]}")
                .arg(handle, server.toString())));
}

ScriptedServer::Answer says(const QString &json, int status)
{
    return {status, json.toUtf8().replace('\'', '"')};
}

} // namespace stowpix::test
