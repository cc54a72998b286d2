#pragma once

#include "base/Limits.h"
#include "social/RateLimits.h"
#include "social/Reach.h"

#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QSet>

#include <optional>
#include <stop_token>

namespace stowpix {

using Fields = QList<std::pair<QString, QString>>;

/// Fields as a query or a form's body. Empty ones are left out.
QByteArray encodeFields(const Fields &fields);

/// A path on a server. The path must not come from a stranger unless it has been through `pathPart`.
QUrl addressOn(QUrl server, const QString &path, const Fields &query = {});
QString pathPart(const QString &text);

struct Request {
    QUrl url;
    std::optional<QByteArray> body; ///< With one it is a POST, which is sent once at most and never redirected.
    QMap<QByteArray, QByteArray> headers;
    QByteArray token;           ///< Goes to the origin of `url` and nowhere else.
    qint64 mostBytes = 8 << 20; ///< Of the reply, unpacked.

    static Request posting(const QUrl &url, const QByteArray &type, const QByteArray &body);
    static Request posting(const QUrl &url, const QJsonObject &json);
};

struct Reply {
    QString host;
    int status = 0;
    QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
    QByteArray body;

    bool isSuccess() const { return status / 100 == 2; }
    QJsonObject object() const;

    /// What to tell the player of a reply that is no success. It is a `System` error if the server may have done the
    /// work all the same, or may do it next time.
    Error refusal() const;

    /// The error for a success that lacks what was asked for.
    Error nonsense() const;
};

Error tooSlow(const QString &host);

/// The one way to the network, which holds every request to the rules of `Reach` and `RateLimits`.
/// It waits for each reply, and belongs to the thread that made it.
class Http {
public:
    Http(const Reach &reach, RateLimits &limits, std::stop_token stop = {});

    /// Any reply is a value, whatever its status.
    Result<Reply> send(Request request);

    /// Only a success is a value.
    Result<Reply> fetch(const Request &request);

    /// A server that has kept this job waiting in vain is not asked again, so it holds up a feed only once.
    Result<QByteArray> download(const QUrl &url, qint64 mostBytes = most(Limit::FileBytes));

    Status pause(std::chrono::milliseconds time);
    const Reach &reach() const { return m_reach; }
    const std::stop_token &stop() const { return m_stop; }

private:
    Result<Reply> sendPolitely(const Request &request);
    Result<Reply> sendOnce(const Request &request);
    Result<QList<QHostAddress>> addressesOf(const QString &host);
    Result<std::optional<Reply>> exchange(const Request &request, const QHostAddress &address);

    const Reach &m_reach;
    RateLimits &m_limits;
    std::stop_token m_stop;
    QNetworkAccessManager m_manager;
    QSet<QString> m_slowOrigins;
};

} // namespace stowpix
