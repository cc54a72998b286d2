#include "social/Http.h"

#include "social/Wait.h"

#include <QEventLoop>
#include <QHostInfo>
#include <QJsonDocument>
#include <QLocale>
#include <QNetworkReply>

#include <algorithm>

namespace stowpix {

namespace {

constexpr int mostRedirects = 5;

/// A rate limit that ends within this time is waited out.
constexpr std::chrono::milliseconds longestPause{5000};

/// A body that cannot be rewound. When a connection drops, Qt sends any other again unasked, which could post twice.
class OneWayBody : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes) : m_bytes(std::move(bytes)) { QIODevice::open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_bytes.size(); }
    bool reset() override { return pos() == 0; }

protected:
    qint64 readData(char *data, qint64 most) override
    {
        const qint64 count = std::min(most, size() - pos());
        std::copy_n(m_bytes.constData() + pos(), count, data);
        return count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QByteArray m_bytes;
};

/// Aimed at the address that was checked, so that a second look-up of the name cannot lead somewhere else.
QNetworkRequest pinnedRequest(const Request &request, const QHostAddress &address)
{
    QUrl url = request.url;
    url.setHost(address.toString());
    QNetworkRequest pinned(url);
    pinned.setPeerVerifyName(request.url.host(QUrl::FullyEncoded));
    pinned.setRawHeader("Host", request.url.authority(QUrl::FullyEncoded).toLatin1());
    pinned.setAttribute(QNetworkRequest::Http2AllowedAttribute, false); // It would name the address as the host.
    pinned.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    pinned.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    pinned.setRawHeader("User-Agent", "Stowpix");
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        pinned.setRawHeader(name, value);
    if (!request.token.isEmpty())
        pinned.setRawHeader("Authorization", "Bearer " + request.token.simplified());
    return pinned;
}

Error unreachable(const QString &host)
{
    return {Error::System, Text::tr("%1 cannot be reached. Check the address and your internet connection.").arg(host)};
}

} // namespace

Error tooSlow(const QString &host)
{
    return {Error::System, Text::tr("%1 took too long to answer.").arg(host)};
}

QByteArray encodeFields(const Fields &fields)
{
    QByteArrayList pairs;
    for (const auto &[name, value] : fields) {
        if (!value.isEmpty())
            pairs += QUrl::toPercentEncoding(name) + '=' + QUrl::toPercentEncoding(value);
    }
    return pairs.join('&');
}

QUrl addressOn(QUrl server, const QString &path, const Fields &query)
{
    const QByteArray encoded = encodeFields(query);
    server.setPath(path, QUrl::TolerantMode);
    server.setQuery(encoded.isEmpty() ? QString() : QString::fromLatin1(encoded));
    server.setFragment({});
    return server;
}

QString pathPart(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text, ":"));
}

Request Request::posting(const QUrl &url, const QByteArray &type, const QByteArray &body)
{
    return {url, body, {{"Content-Type", type}}};
}

Request Request::posting(const QUrl &url, const QJsonObject &json)
{
    return posting(url, "application/json", QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonObject Reply::object() const
{
    return QJsonDocument::fromJson(body).object();
}

Error Reply::refusal() const
{
    const Error::Cause cause = status >= 500 ? Error::System : Error::Invalid;
    const QJsonObject json = object();
    QString reason = json[u"message"].toString(json[u"error"].toString()).left(200).simplified();
    reason.removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
    if (!reason.isEmpty())
        return {cause, Text::tr("%1 refused, saying “%2”.").arg(host, reason)};
    if (status == 404 || status == 410)
        return {cause, Text::tr("%1 has nothing at that address. It may have expired or been deleted.").arg(host)};
    if (status == 401 || status == 403)
        return {cause, Text::tr("%1 does not show that to visitors.").arg(host)};
    return {cause, Text::tr("%1 answered with error %2.").arg(host, QString::number(status))};
}

Error Reply::nonsense() const
{
    return {Error::System, Text::tr("%1 gave an answer that Stowpix does not understand.").arg(host)};
}

Http::Http(const Reach &reach, RateLimits &limits, std::stop_token stop)
    : m_reach(reach), m_limits(limits), m_stop(std::move(stop))
{
}

Result<Reply> Http::send(Request request)
{
    for (int redirects = 0;; ++redirects) {
        TRY_LET(url, m_reach.admit(request.url));
        request.url = url;
        TRY_LET(reply, sendPolitely(request));
        if (request.body || reply.status / 100 != 3 || !reply.headers.contains("location") ||
            redirects == mostRedirects)
            return reply;
        request.url = url.resolved(QUrl::fromEncoded(reply.headers["location"]));
        if (originOf(request.url) != originOf(url))
            request.token.clear();
    }
}

Result<Reply> Http::fetch(const Request &request)
{
    TRY_LET(reply, send(request));
    if (!reply.isSuccess())
        return fail(reply.refusal());
    return reply;
}

Result<QByteArray> Http::download(const QUrl &url, qint64 mostBytes)
{
    if (m_slowOrigins.contains(originOf(url)))
        return fail(tooSlow(url.host()));
    TRY_LET(reply, fetch({.url = url, .mostBytes = mostBytes}));
    return reply.body;
}

Status Http::pause(std::chrono::milliseconds time)
{
    QEventLoop loop;
    TRY(runLoop(loop, time, m_stop));
    return {};
}

Result<Reply> Http::sendPolitely(const Request &request)
{
    // A request refused with 429 was not carried out, so even a POST can go again.
    for (int refusals = 0;; ++refusals) {
        const QDateTime notBefore = m_limits.notBefore(request);
        const std::chrono::milliseconds wait(QDateTime::currentDateTimeUtc().msecsTo(notBefore));
        if (wait > longestPause || refusals == 2) {
            const QString time = QLocale().toString(notBefore.addSecs(59).toLocalTime().time(), QLocale::ShortFormat);
            return fail(Error::System,
                        Text::tr("%1 has had too many requests. Try again at %2.").arg(request.url.host(), time));
        }
        if (wait.count() > 0)
            TRY(pause(wait));
        TRY_LET(reply, sendOnce(request));
        m_limits.note(request, reply);
        if (reply.status != 429)
            return reply;
    }
}

Result<Reply> Http::sendOnce(const Request &request)
{
    TRY_LET(addresses, addressesOf(request.url.host()));
    for (const QHostAddress &address : addresses) {
        TRY_LET(reply, exchange(request, address));
        if (reply)
            return *reply;
    }
    return fail(unreachable(request.url.host()));
}

Result<QList<QHostAddress>> Http::addressesOf(const QString &host)
{
    QList<QHostAddress> addresses{QHostAddress(host == "localhost"_L1 ? u"127.0.0.1"_s : host)};
    if (addresses.first().isNull()) {
        addresses.clear();
        QEventLoop loop;
        QHostInfo::lookupHost(host, &loop, [&](const QHostInfo &found) {
            addresses = found.addresses();
            loop.quit();
        });
        TRY(runLoop(loop, m_reach.silence, m_stop));
    }
    if (!std::ranges::all_of(addresses, [this](const QHostAddress &address) { return m_reach.allows(address); }))
        return fail(Text::tr("%1 is inside a private network, which Stowpix never contacts.").arg(host));
    // A broken IPv6 route is common, and fails slowly.
    std::ranges::stable_sort(addresses, {}, &QHostAddress::protocol);
    return addresses;
}

/// Gives nothing if no connection came about, so that another address can be tried.
Result<std::optional<Reply>> Http::exchange(const Request &request, const QHostAddress &address)
{
    TRY(pause({}));   // Nothing more is sent once the job has been stopped.
    if (request.body) // It gets one chance, so it cannot risk an idle connection that the server has closed.
        m_manager.clearConnectionCache();
    QNetworkRequest pinned = pinnedRequest(request, address);
    pinned.setTransferTimeout(int(m_reach.silence.count()));
    OneWayBody body(request.body.value_or(QByteArray()));
    const std::unique_ptr<QNetworkReply> transfer(request.body ? m_manager.post(pinned, &body) : m_manager.get(pinned));

    Reply reply{request.url.host()};
    bool wasSent = false, isTooLarge = false;
    QEventLoop loop;
    const auto take = [&] {
        while (transfer->bytesAvailable() > 0 && reply.body.size() <= request.mostBytes)
            reply.body += transfer->read(1 << 16);
        const qint64 announced = transfer->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        isTooLarge = std::max<qint64>(announced, reply.body.size()) > request.mostBytes;
        if (isTooLarge || transfer->isFinished())
            loop.quit();
    };
    for (const auto signal : {&QNetworkReply::metaDataChanged, &QNetworkReply::finished})
        QObject::connect(transfer.get(), signal, &loop, take);
    QObject::connect(transfer.get(), &QNetworkReply::readyRead, &loop, take);
    QObject::connect(transfer.get(), &QNetworkReply::requestSent, &loop, [&] { wasSent = true; });
    TRY_LET(waited, runLoop(loop, m_reach.duration, m_stop));

    const QNetworkReply::NetworkError error = transfer->error();
    reply.status = transfer->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (isTooLarge) {
        return fail(Error::TooLarge,
                    Text::tr("%1 sent more than the limit of %2.")
                        .arg(reply.host,
                             QLocale().formattedDataSize(request.mostBytes, 0, QLocale::DataSizeTraditionalFormat)));
    }
    // Qt 6.4 calls its own timeout a cancellation.
    if (waited == Waited::TimedOut || error == QNetworkReply::TimeoutError ||
        error == QNetworkReply::OperationCanceledError) {
        m_slowOrigins += originOf(request.url);
        return fail(tooSlow(reply.host));
    }
    if (error == QNetworkReply::SslHandshakeFailedError)
        return fail(Error::System,
                    Text::tr("The connection to %1 is not secure, so nothing was sent.").arg(reply.host));
    if (reply.status == 0 && !wasSent && body.pos() == 0)
        return std::nullopt;
    if (reply.status == 0 || (reply.isSuccess() && error != QNetworkReply::NoError))
        return fail(Error::System, Text::tr("The connection to %1 broke off.").arg(reply.host));
    for (const auto &[name, value] : transfer->rawHeaderPairs())
        reply.headers.insert(name.toLower(), value);
    return reply;
}

} // namespace stowpix
