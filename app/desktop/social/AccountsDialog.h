#pragma once

#include "social/Social.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace stowpix::desktop {

class Connections;

/// Lists the accounts, and signs in and out.
class AccountsDialog : public QDialog {
    Q_OBJECT

public:
    /// The form starts on `network`, if that is not null, and the dialog then closes once all is well.
    AccountsDialog(QWidget *parent, Connections &connections, const Network *network = nullptr);

private:
    const Network &network() const;
    void listAccounts();
    void showForm();
    void signIn();
    void signOut(const Account &account);
    void openBrowser(const QUrl &address);
    void conclude(const Result<Social::SignedIn> &result);
    void say(const QString &text);

    Connections &m_connections;
    std::unique_ptr<QObject> m_signingIn; ///< The sign-in under way stops when this goes.
    bool m_isForOneSignIn;
    QFormLayout *m_accounts, *m_form;
    QComboBox *m_network;
    QLineEdit *m_name, *m_password;
    QLabel *m_advice, *m_status;
};

} // namespace stowpix::desktop
