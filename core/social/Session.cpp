#include "social/Session.h"

#include "social/Social.h"

namespace stowpix {

Session::Session(Social &social, Account account, const std::stop_token &stop)
    : m_account(std::move(account)), m_keychain(social.m_keychain), m_http(social.m_reach, social.m_limits, stop)
{
}

Result<QJsonObject> Session::secret()
{
    // Read afresh for each job, because the window and the command line renew the same tokens.
    if (m_secret.isEmpty() && m_account.isSignedIn())
        m_secret = m_keychain.read(m_account.key(), m_http.stop());
    if (m_secret.isEmpty())
        return fail(signedOut());
    return m_secret;
}

void Session::replaceSecret(const QJsonObject &secret)
{
    m_secret = secret;
    m_keychain.write(m_account.key(), secret, m_http.stop());
}

Error Session::signedOut()
{
    m_needsSignIn = true;
    if (m_account.isSignedIn())
        return {Error::Invalid, Text::tr("%1 is not signed in. Sign in again.").arg(m_account.handle)};
    return {Error::Invalid, Text::tr("Sign in to %1 first.").arg(network().info().title)};
}

Result<QJsonObject> Session::once(const QString &key, const std::function<Result<QJsonObject>()> &lookUp)
{
    if (!m_lookUps.contains(key))
        m_lookUps.insert(key, lookUp());
    return m_lookUps[key];
}

} // namespace stowpix
