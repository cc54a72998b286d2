#include "cli/AccountAccess.h"

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <termios.h>
#include <unistd.h>
#endif

namespace stowpix::cli {
namespace {

/// False if standard input is not a terminal.
bool setEcho(bool isOn)
{
#ifdef Q_OS_WIN
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(input, &mode) &&
           SetConsoleMode(input, isOn ? mode | ENABLE_ECHO_INPUT : mode & ~ENABLE_ECHO_INPUT);
#else
    termios mode{};
    if (tcgetattr(STDIN_FILENO, &mode) != 0)
        return false;
    mode.c_lflag = isOn ? mode.c_lflag | ECHO : mode.c_lflag & ~ECHO;
    return tcsetattr(STDIN_FILENO, TCSANOW, &mode) == 0;
#endif
}

QString askPassword(const Call &call, const QString &label)
{
    if (setEcho(false))
        call.note(label + u':');
    std::string line;
    std::getline(std::cin, line);
    setEcho(true);
    return QString::fromStdString(line);
}

} // namespace

QList<QCommandLineOption> accountOptions()
{
    return {{u"account"_s, Text::tr("Use this account."), u"HANDLE"_s},
            {u"network"_s, Text::tr("Use this network."), u"NETWORK"_s},
            {u"sign-in"_s, Text::tr("Sign in first, with this handle or server."), u"NAME"_s}};
}

Result<const Network *> namedNetwork(Call &call, const QString &name, Needs needs)
{
    QStringList names;
    for (const Network *network : builtInNetworks()) {
        if (needs == Needs::Accounts && !network->service())
            continue;
        if (network->name() == name.toLower())
            return network;
        names << network->name();
    }
    return call.misuse(Text::tr("%1 takes one of: %2.").arg(u"NETWORK"_s, names.join(u", ")));
}

Result<Account> namedAccount(const Social &social, const QString &handle)
{
    const QString wanted = handle.startsWith(u'@') ? handle : u'@' + handle;
    for (const Account &account : social.accounts()) {
        if (account.handle.compare(wanted, Qt::CaseInsensitive) == 0)
            return account;
    }
    return fail(Text::tr("%1 is not signed in. Sign in again.").arg(wanted));
}

Result<Account> chosenAccount(Call &call, Social &social, Needs needs, const Network *implied)
{
    if (call.has(u"account"_s))
        return namedAccount(social, call.value(u"account"_s));
    std::vector<Account> accounts = social.accounts();
    const QString name = implied && !call.has(u"network"_s) ? implied->name() : call.value(u"network"_s);
    if (!name.isEmpty() || call.has(u"sign-in"_s)) {
        TRY_LET(network, namedNetwork(call, name, call.has(u"sign-in"_s) ? Needs::Accounts : needs));
        if (call.has(u"sign-in"_s))
            return signInAtTerminal(call, social, *network, call.value(u"sign-in"_s)).map(&Social::SignedIn::account);
        std::erase_if(accounts, [&](const Account &account) { return account.network != network; });
        if (accounts.empty())
            return Account{network};
    }
    if (accounts.size() != 1)
        return call.misuse(Text::tr("Choose an account with --account, or a network with --network."));
    return accounts.front();
}

Result<Social::SignedIn> signInAtTerminal(const Call &call, Social &social, const Network &network, const QString &name)
{
    const QString label = network.service()->signInForm().passwordLabel;
    const auto showAddress = [&](const QUrl &address) {
        call.note(Text::tr("Open this address in a browser on this computer:"));
        call.note(address.toString(QUrl::FullyEncoded));
    };
    return social.signIn(network, {name, label.isEmpty() ? QString() : askPassword(call, label), showAddress});
}

} // namespace stowpix::cli
