#pragma once

#include "social/Post.h"

#include <QJsonValue>

#include <optional>

/// From Mastodon's JSON to our posts.
namespace stowpix::mastodon {

/// The post in a status that `server` gave, or in the one that it boosts. Nothing if the player's filters hide it.
std::optional<Post> postInStatus(const QJsonValue &status, const QUrl &server);

/// The post in an ActivityPub note, as every compatible server gives to other servers.
std::optional<Post> postInNote(const QJsonValue &note, const QUrl &link);

/// "@name@host". A server leaves the host out of its own players' handles.
QString handleOn(const QUrl &server, const QString &name);

} // namespace stowpix::mastodon
