#pragma once

#include "social/Keychain.h"
#include "social/Network.h"
#include "social/RateLimits.h"
#include "social/Reach.h"

namespace stowpix {

/// The player's accounts, and what all requests of one program share. Used from any thread.
/// It contacts nothing by itself, not even the keychain.
class Social {
public:
    struct SignedIn {
        Account account;
        Keychain::Kept kept = Keychain::Kept::UntilExit;
    };

    explicit Social(Reach reach = Reach::fromEnvironment());

    std::vector<Account> accounts() const;

    /// The account is remembered for as long as its secret is.
    Result<SignedIn> signIn(const Network &network, const Credentials &credentials, const std::stop_token &stop = {});

    /// Forgets the account and its secret, even if the server cannot be told, which is then the error.
    Status signOut(const Account &account, const std::stop_token &stop = {});

private:
    friend class Session;

    void forget(const Account &account);

    const Reach m_reach;
    RateLimits m_limits;
    Keychain m_keychain;
    mutable std::mutex m_mutex;
    std::vector<Account> m_accounts;
};

} // namespace stowpix
