#pragma once

#include "desktop/shell/Settings.h"
#include "social/Account.h"

#include <QComboBox>

namespace stowpix::desktop {

class Connections;

/// Lists the accounts, then each network that has none, as a visitor. It remembers the choice.
class AccountChooser : public QComboBox {
    Q_OBJECT

public:
    enum Purpose { Reading, Posting };

    AccountChooser(Connections &connections, Purpose purpose);

    const Account &account() const { return m_accounts[currentIndex()]; }

    /// Moves to the network's first entry, unless one of its entries is chosen.
    void choose(const Network &network);

signals:
    void accountChanged();

private:
    void list();

    Connections &m_connections;
    Purpose m_purpose;
    Setting<QString> m_remembered;
    std::vector<Account> m_accounts;
};

} // namespace stowpix::desktop
