#pragma once

#include <QUrl>

namespace stowpix {

class Network;

/// Who a player is on a network. None of it is secret. With only `network` set, it is a visitor who is not signed in.
struct Account {
    const Network *network = nullptr;
    QString id;     ///< The server's own name for it, which outlives a change of handle.
    QString handle; ///< With its "@".
    QUrl server;

    bool isSignedIn() const { return !id.isEmpty(); }

    /// Tells it from all others, in the keychain and in settings. Holds no slash.
    QString key() const { return QString::fromLatin1(QUrl::toPercentEncoding(id + u'@' + server.authority(), "@:")); }

    bool operator==(const Account &) const = default;
};

} // namespace stowpix
