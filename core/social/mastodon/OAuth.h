#pragma once

#include "social/Session.h"

namespace stowpix::mastodon {

/// Registers Stowpix with a server, sends the player there in the browser, and waits on a port of this machine for
/// the answer. Gives the secret: "token", "client_id" and "client_secret".
Result<QJsonObject> authorise(Http &http, const QUrl &server, const std::function<void(const QUrl &)> &openBrowser);

Status revoke(Http &http, const QUrl &server, const QJsonObject &secret);

} // namespace stowpix::mastodon
