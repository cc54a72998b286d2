#include "social/RateLimits.h"

#include "social/Http.h"

#include <algorithm>

namespace stowpix {

namespace {

/// A server's reads share one budget. Each sort of write, such as signing in or uploading, has its own.
QString budgetOf(const Request &request)
{
    return originOf(request.url) + (request.body ? request.url.path() : QString());
}

/// Servers give seconds from now, seconds since 1970 or a date.
QDateTime resetTime(const QByteArray &header, const QDateTime &now)
{
    constexpr qint64 earliestEpochTime = 1'000'000'000;
    bool isNumber = false;
    if (const qint64 seconds = header.toUInt(&isNumber); isNumber)
        return seconds < earliestEpochTime ? now.addSecs(seconds) : QDateTime::fromSecsSinceEpoch(seconds);
    const QString date = QString::fromLatin1(header);
    return date.endsWith("GMT"_L1) ? QDateTime::fromString(date.chopped(3) + "+0000"_L1, Qt::RFC2822Date)
                                   : QDateTime::fromString(date, Qt::ISODateWithMs);
}

} // namespace

void RateLimits::note(const Request &request, const Reply &reply)
{
    const auto limitHeader = [&](const QByteArray &name) {
        return reply.headers.value("ratelimit-" + name, reply.headers.value("x-ratelimit-" + name));
    };
    if (reply.status != 429 && limitHeader("remaining") != "0")
        return;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime reset = resetTime(reply.headers.value("retry-after", limitHeader("reset")), now);
    const std::scoped_lock lock(m_mutex);
    m_notBefore[budgetOf(request)] =
        reset.isValid() ? std::clamp(reset, now.addSecs(1), now.addDays(1)) : now.addSecs(60);
}

QDateTime RateLimits::notBefore(const Request &request) const
{
    const std::scoped_lock lock(m_mutex);
    return m_notBefore.value(budgetOf(request));
}

} // namespace stowpix
