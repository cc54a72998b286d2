#include "social/Reach.h"

#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <array>

namespace stowpix {

Reach Reach::fromEnvironment()
{
    const QString setting = qEnvironmentVariable("STOWPIX_LOOPBACK");
    Reach reach{!setting.isEmpty()};
    for (const QString &word : setting.split(u' ')) {
        if (word.contains(u'='))
            reach.standIns.insert(word.section(u'=', 0, 0), QUrl(word.section(u'=', 1)));
    }
    return reach;
}

Result<QUrl> Reach::admit(QUrl url) const
{
    if (const QUrl standIn = standIns.value(url.host()); standIn.isValid()) {
        url.setScheme(standIn.scheme());
        url.setAuthority(standIn.authority());
    }
    if (!isWebAddress(url) || (url.scheme() != "https"_L1 && !loopbackOnly))
        return fail(Text::tr("Stowpix only opens addresses that begin with https://."));
    if (loopbackOnly && url.host() != "localhost"_L1 && !allows(QHostAddress(url.host())))
        return fail(Error::System, Text::tr("STOWPIX_LOOPBACK is set, so %1 was not contacted.").arg(url.host()));
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
}

bool Reach::allows(const QHostAddress &address) const
{
    return loopbackOnly ? address == QHostAddress(QHostAddress::LocalHost) : isPublic(address);
}

bool Reach::mayOffer(const QUrl &link) const
{
    static const QRegularExpression localName(uR"((^[^.]*|\.(localhost|local|lan|internal|home\.arpa))\.?$)"_s);
    if (loopbackOnly)
        return isWebAddress(link);
    const QHostAddress address(link.host());
    return admit(link) && (address.isNull() ? !link.host().contains(localName) : isPublic(address));
}

bool isPublic(const QHostAddress &address)
{
    const auto isIn = [&](const char *range) {
        return address.isInSubnet(QHostAddress::parseSubnet(QLatin1StringView(range)));
    };
    if (address.protocol() == QAbstractSocket::IPv4Protocol) {
        return std::ranges::none_of(std::array{"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8",
                                               "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24", "192.0.2.0/24",
                                               "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24",
                                               "224.0.0.0/3"},
                                    isIn);
    }
    // Mapped and translated addresses end in the IPv4 address that they lead to.
    if (isIn("::ffff:0:0/96") || isIn("64:ff9b::/96"))
        return isPublic(QHostAddress(qFromBigEndian<quint32>(address.toIPv6Address().c + 12)));
    return isIn("2000::/3") && std::ranges::none_of(std::array{"2001::/23", "2001:db8::/32", "2002::/16"}, isIn);
}

bool isWebAddress(const QUrl &url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "https"_L1 || url.scheme() == "http"_L1);
}

QString originOf(const QUrl &url)
{
    const int port = url.port(url.scheme() == "https"_L1 ? 443 : 80);
    return u"%1://%2:%3"_s.arg(url.scheme(), url.host(), QString::number(port));
}

} // namespace stowpix
