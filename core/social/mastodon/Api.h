#pragma once

#include "social/Session.h"

#include <QJsonArray>

/// Calls to Mastodon's API.
namespace stowpix::mastodon {

/// "@name@host", from that or from the link to a profile. Empty if the text is neither.
QString wholeHandleIn(const QString &typed);

/// The server in what a player typed: "host", "@name@host" or a web address.
QUrl serverIn(const QString &typed);

/// Only a success is a value. The account's token goes along if the request is for the account's own server.
/// `ifMissing` replaces the usual error for a 404.
Result<Reply> call(Session &session, Request request, const std::optional<Error> &ifMissing = {});

Result<QJsonArray> listIn(const Reply &reply);

/// What the account's server says of itself.
Result<QJsonObject> instanceOf(Session &session);

/// Uploads the draft's picture, waits until the server has processed it, and gives its id.
Result<QString> uploadPicture(Session &session, const Draft &draft);

Result<Page> timelinePage(Session &session, const Feed &feed, const QString &cursor);

} // namespace stowpix::mastodon
