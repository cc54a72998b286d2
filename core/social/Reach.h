#pragma once

#include "base/Error.h"

#include <QHostAddress>
#include <QMap>
#include <QUrl>

#include <chrono>

namespace stowpix {

/// Where requests may go, and for how long: over HTTPS to the public internet or, for tests, to this machine alone.
struct Reach {
    /// No other host is contacted, or even looked up. Plain HTTP is allowed.
    bool loopbackOnly = false;

    /// With `loopbackOnly`: the local servers that stand in for public hosts.
    QMap<QString, QUrl> standIns;

    std::chrono::milliseconds silence{30'000};   ///< The longest that a server may send nothing.
    std::chrono::milliseconds duration{180'000}; ///< The longest that one request may take.

    /// `loopbackOnly` if STOWPIX_LOOPBACK is set. Its words of the form HOST=URL are the stand-ins.
    static Reach fromEnvironment();

    /// The address that a request really goes to, or the reason why it may not. Looks nothing up.
    Result<QUrl> admit(QUrl url) const;

    bool allows(const QHostAddress &address) const;

    /// Whether a stranger's link may be offered to the browser: HTTPS, and not plainly into the player's own network.
    bool mayOffer(const QUrl &link) const;
};

/// False for this machine, the player's own network and every other range that is not routed on the internet.
bool isPublic(const QHostAddress &address);

/// True for HTTP and HTTPS: what may be handed to a browser.
bool isWebAddress(const QUrl &url);

/// Scheme, host and port: what a token belongs to.
QString originOf(const QUrl &url);

} // namespace stowpix
