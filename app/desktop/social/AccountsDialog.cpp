#include "desktop/social/AccountsDialog.h"

#include "desktop/shell/Widgets.h"
#include "desktop/social/Connections.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace stowpix::desktop {

AccountsDialog::AccountsDialog(QWidget *parent, Connections &connections, const Network *network)
    : QDialog(parent), m_connections(connections), m_isForOneSignIn(network != nullptr), m_accounts(new QFormLayout),
      m_form(new QFormLayout), m_network(named(new QComboBox, "network", Text::tr("Network"))),
      m_name(named(new QLineEdit, "name", {})), m_password(named(new QLineEdit, "password", {})),
      m_advice(label({}, "quiet")), m_status(label({}, "notice"))
{
    setWindowTitle(Text::tr("Accounts"));
    for (const Network *offered : builtInNetworks()) {
        if (offered->service())
            m_network->addItem(offered->info().title, offered->name());
    }
    if (network)
        m_network->setCurrentIndex(std::max(0, m_network->findData(network->name())));
    m_password->setEchoMode(QLineEdit::Password);
    m_status->setObjectName(u"status"_s);
    m_form->setSpacing(10);
    m_form->addRow(m_network->accessibleName(), m_network);
    m_form->addRow(label(), m_name);
    m_form->addRow(label(), m_password);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *signIn = buttons->addButton(Text::tr("Sign In"), QDialogButtonBox::AcceptRole);
    signIn->setObjectName(u"signIn"_s);
    signIn->setDefault(true);
    signIn->setEnabled(false);
    setLayout(column(
        {m_accounts, heading(Text::tr("Add an account"), 1.1), m_form, m_advice, m_status, Stretch(), buttons}, 20));
    layout()->setSpacing(12);
    layout()->setSizeConstraint(QLayout::SetFixedSize); // It grows and shrinks with the list and the form.
    m_advice->setFixedWidth(460);

    for (const QLineEdit *field : {m_name, m_password}) {
        connect(field, &QLineEdit::textChanged, signIn, [this, signIn] {
            signIn->setEnabled(!m_name->text().trimmed().isEmpty() &&
                               (m_password->isHidden() || !m_password->text().isEmpty()));
        });
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &AccountsDialog::signIn);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_network, &QComboBox::currentIndexChanged, this, &AccountsDialog::showForm);
    connect(&connections, &Connections::accountsChanged, this, &AccountsDialog::listAccounts);
    listAccounts();
    showForm();
    m_name->setFocus();
}

const Network &AccountsDialog::network() const
{
    return *networkNamed(m_network->currentData().toString());
}

void AccountsDialog::listAccounts()
{
    while (m_accounts->rowCount() > 0)
        m_accounts->removeRow(0);
    for (const Account &account : m_connections.accounts()) {
        auto *leave = new QPushButton(Text::tr("Sign Out"));
        leave->setObjectName(u"signOut"_s);
        leave->setAccessibleDescription(account.handle);
        leave->setAutoDefault(false);
        connect(leave, &QPushButton::clicked, this, [this, leave, account] {
            leave->setEnabled(false);
            signOut(account);
        });
        QBoxLayout *names = column({heading(account.handle, 1), label(account.network->info().title, "quiet")});
        names->setSpacing(0);
        QBoxLayout *line = row({names, leave}, 10);
        line->setStretch(0, 1);
        auto *frame = new QFrame;
        frame->setProperty("role", "tile");
        frame->setLayout(line);
        m_accounts->addRow(frame);
    }
}

void AccountsDialog::showForm()
{
    const Service::SignInForm form = network().service()->signInForm();
    for (const auto &[field, title] : {std::pair{m_name, form.nameLabel}, {m_password, form.passwordLabel}}) {
        field->clear();
        field->setAccessibleName(title);
        auto *caption = static_cast<QLabel *>(m_form->labelForField(field));
        caption->setWordWrap(false);
        caption->setText(title);
        m_form->setRowVisible(field, !title.isEmpty());
    }
    m_name->setPlaceholderText(form.nameExample);
    m_advice->setText(form.advice);
    m_signingIn.reset();
    say({});
}

void AccountsDialog::signIn()
{
    m_signingIn = std::make_unique<QObject>();
    const auto open = [this, &connections = m_connections, context = QPointer(m_signingIn.get())](const QUrl &address) {
        connections.tellWindow(context, [this, address] { openBrowser(address); });
    };
    say(Text::tr("Signing in…"));
    m_connections.run(
        m_signingIn.get(),
        [&network = network(), credentials = Credentials{m_name->text(), m_password->text(), open}](
            Social &social, const std::stop_token &stop) { return social.signIn(network, credentials, stop); },
        std::bind_front(&AccountsDialog::conclude, this));
}

void AccountsDialog::openBrowser(const QUrl &address)
{
    if (QDesktopServices::openUrl(address))
        return say(Text::tr("Waiting for your browser…"));
    QApplication::clipboard()->setText(address.toString(QUrl::FullyEncoded));
    say(Text::tr("No browser could be opened. The address is on the clipboard: paste it into one."));
}

void AccountsDialog::conclude(const Result<Social::SignedIn> &result)
{
    if (!result)
        return say(result.error().message);
    m_name->clear();
    m_password->clear();
    say(result->kept == Keychain::Kept::InKeychain
            ? QString()
            : Text::tr("There is no keychain here, so you stay signed in only until Stowpix closes."));
    emit m_connections.accountsChanged();
    if (m_isForOneSignIn && m_status->isHidden())
        accept();
}

void AccountsDialog::signOut(const Account &account)
{
    // It goes on if the dialog closes.
    m_connections.run(
        &m_connections,
        [account](Social &social, const std::stop_token &stop) { return social.signOut(account, stop); },
        [&connections = m_connections, dialog = QPointer(this)](const Status &told) {
            emit connections.accountsChanged();
            if (dialog)
                dialog->say(told ? QString() : told.error().message);
        });
}

void AccountsDialog::say(const QString &text)
{
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
}

} // namespace stowpix::desktop
