#include "desktop/social/AccountChooser.h"

#include "desktop/shell/Widgets.h"
#include "desktop/social/Connections.h"

#include <algorithm>

namespace stowpix::desktop {
namespace {

const QString beforeHandle = u" · "_s;

} // namespace

AccountChooser::AccountChooser(Connections &connections, Purpose purpose)
    : m_connections(connections), m_purpose(purpose),
      m_remembered(purpose == Reading ? "networks/readingAs" : "networks/postingAs")
{
    named(this, "account", Text::tr("Account"));
    setSizeAdjustPolicy(AdjustToContents);
    setMinimumWidth(160); // A long handle is shown whole only if there is room.
    list();
    connect(this, &QComboBox::currentIndexChanged, this, [this] {
        m_remembered.set(currentText());
        emit accountChanged();
    });
    connect(&connections, &Connections::accountsChanged, this, [this] {
        list();
        emit accountChanged();
    });
}

void AccountChooser::list()
{
    m_accounts = m_connections.accounts();
    for (const Network *network : builtInNetworks()) {
        const bool isListed = std::ranges::count(m_accounts, network, &Account::network) > 0;
        if (!isListed && (network->service() || m_purpose == Posting))
            m_accounts.push_back({network});
    }
    const QSignalBlocker quiet(this);
    clear();
    for (const Account &account : m_accounts) {
        const QString title = account.network->info().title;
        addItem(account.isSignedIn() ? title + beforeHandle + account.handle : title);
    }
    // Signing in or out must not move the choice to another network.
    const QString remembered = m_remembered.get();
    const int same = findText(remembered), akin = findText(remembered.section(beforeHandle, 0, 0), Qt::MatchStartsWith);
    setCurrentIndex(same >= 0 ? same : std::max(0, akin));
}

void AccountChooser::choose(const Network &network)
{
    if (account().network != &network)
        setCurrentIndex(findText(network.info().title, Qt::MatchStartsWith));
}

} // namespace stowpix::desktop
