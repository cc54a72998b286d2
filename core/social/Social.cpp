#include "social/Social.h"

#include "social/Session.h"

#include <QSettings>

namespace stowpix {

namespace {

/// One file for the window and the command line, with a group for each account.
QSettings accountList()
{
    return {QSettings::IniFormat, QSettings::UserScope, u"Stowpix"_s, u"accounts"_s};
}

} // namespace

Social::Social(Reach reach) : m_reach(std::move(reach))
{
    const QSettings list = accountList();
    for (const QString &key : list.childGroups()) {
        const auto field = [&](const char *name) {
            return list.value(key + u'/' + QLatin1StringView(name)).toString();
        };
        if (const Network *network = networkNamed(field("network")); network && network->service())
            m_accounts.push_back({network, field("id"), field("handle"), QUrl(field("server"))});
    }
}

std::vector<Account> Social::accounts() const
{
    const std::scoped_lock lock(m_mutex);
    return m_accounts;
}

Result<Social::SignedIn> Social::signIn(const Network &network, const Credentials &credentials,
                                        const std::stop_token &stop)
{
    Session session(*this, {&network}, stop);
    TRY_LET(grant, network.service()->signIn(session, credentials));
    const Account &account = grant.account;
    const Keychain::Kept kept = m_keychain.write(account.key(), grant.secret, stop);
    forget(account);
    if (kept == Keychain::Kept::InKeychain) {
        QSettings list = accountList();
        list.beginGroup(account.key());
        list.setValue("network", network.name());
        list.setValue("id", account.id);
        list.setValue("handle", account.handle);
        list.setValue("server", account.server.toString());
    }
    const std::scoped_lock lock(m_mutex);
    m_accounts.push_back(account);
    return SignedIn{account, kept};
}

Status Social::signOut(const Account &account, const std::stop_token &stop)
{
    Session session(*this, account, stop);
    const bool hasSecret = session.secret().has_value();
    m_keychain.erase(account.key(), stop);
    forget(account);
    return hasSecret ? session.service().signOut(session) : Status();
}

void Social::forget(const Account &account)
{
    accountList().remove(account.key());
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_accounts, [&](const Account &other) { return other.key() == account.key(); });
}

} // namespace stowpix
