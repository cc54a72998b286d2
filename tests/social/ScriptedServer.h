#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QUrlQuery>

#include <functional>
#include <memory>

namespace stowpix::test {

/// An HTTP server on 127.0.0.1, for what the real test servers cannot be made to do. It runs in the test's thread.
class ScriptedServer {
public:
    struct Heard {
        QByteArray method;
        QUrl url;
        QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
        QByteArray body;

        QString parameter(const char *name) const;
        QJsonObject json() const { return QJsonDocument::fromJson(body).object(); }
    };

    struct Answer {
        /// Statuses that are not sent.
        enum { HangUp = -1, Silence = -2 };

        int status = 200;
        QByteArray body;
        QMap<QByteArray, QByteArray> headers; ///< Content-Length is added unless it is here.
    };

    using Script = std::function<Answer(const Heard &)>;

    /// With a configuration it speaks HTTPS.
    explicit ScriptedServer(const std::optional<QSslConfiguration> &tls = {});

    QUrl url(const QString &path = {}) const;

    /// A path without a script gives 404.
    void on(const QString &path, Script script) { m_scripts[path] = std::move(script); }
    void on(const QString &path, const Answer &answer);

    /// The requests for a path, or all of them.
    QList<Heard> heard(const QString &path = {}) const;

private:
    void serve(QTcpSocket &socket);

    bool m_isSecure;
    QMap<QString, Script> m_scripts;
    QList<Heard> m_heard;
    std::unique_ptr<QTcpServer> m_server;
};

/// The directory, the AppView and the server of "ann.test" in one. STOWPIX_LOOPBACK is pointed at it.
class ScriptedBluesky : public ScriptedServer {
public:
    static inline const QString createSession = "/xrpc/com.atproto.server.createSession",
                                createRecord = "/xrpc/com.atproto.repo.createRecord",
                                getRecord = "/xrpc/com.atproto.repo.getRecord";

    ScriptedBluesky();

    /// What Ann's DID document claims.
    void identityIs(const QString &handle, const QUrl &server);
};

/// An answer of JSON typed with single quotes.
ScriptedServer::Answer says(const QString &json, int status = 200);

} // namespace stowpix::test
