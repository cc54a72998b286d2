#pragma once

#include "social/Http.h"
#include "social/Network.h"

namespace stowpix {

class Keychain;
class Social;

/// One job's dealings with a network, as an account or as a visitor. Made on the thread that does the job.
class Session {
public:
    Session(Social &social, Account account, const std::stop_token &stop = {});

    const Account &account() const { return m_account; }
    const Network &network() const { return *m_account.network; }
    const Service &service() const { return *network().service(); }
    Http &http() { return m_http; }

    /// What signing in gave. For a visitor, or if it is gone, the error asks the player to sign in.
    Result<QJsonObject> secret();
    void replaceSecret(const QJsonObject &secret);

    /// The error for a secret that is missing, or that the server no longer honours.
    Error signedOut();

    /// Whether that is why the job failed.
    bool needsSignIn() const { return m_needsSignIn; }

    /// Looks something up once in this job, such as the server that a player's pictures are on.
    Result<QJsonObject> once(const QString &key, const std::function<Result<QJsonObject>()> &lookUp);

private:
    Account m_account;
    Keychain &m_keychain;
    Http m_http;
    QJsonObject m_secret;
    bool m_needsSignIn = false;
    QHash<QString, Result<QJsonObject>> m_lookUps;
};

} // namespace stowpix
