#pragma once

#include "social/Session.h"

/// Calls to the servers of the AT Protocol. An account's records are on its own server, its PDS, which also passes
/// questions about feeds on to the AppView that indexes everyone's.
namespace stowpix::bluesky {

QUrl methodOn(const QUrl &server, const QString &method, const Fields &parameters = {});

/// Sends a request with the account's token, which is renewed if it has expired.
Result<Reply> sendSigned(Session &session, Request request);

/// Reads through the account's server or, for a visitor, from the public AppView.
Result<QJsonObject> query(Session &session, const QString &method, const Fields &parameters);

/// Writes to the account's server.
Result<QJsonObject> procedure(Session &session, const Request &request);

/// The two tokens in a reply that starts or renews a session.
Result<QJsonObject> tokensIn(const Reply &reply);

/// The handle or DID in what a player typed, such as a profile's link. Empty if it could be another network's.
QString plainlyHandle(const QString &typed);

/// A handle as typed, such as "@Ann", as the network spells it: "ann.bsky.social".
QString fullHandle(const QString &typed);

/// The lasting name, or DID, behind a handle.
Result<QString> didOf(Session &session, const QString &handle);

/// What a DID's document says. Its owner wrote it.
struct Identity {
    QUrl server;
    QStringList handles;
};
Result<Identity> identityOf(Session &session, const QString &did);

} // namespace stowpix::bluesky
