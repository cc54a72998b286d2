#pragma once

#include "cli/Call.h"
#include "social/Social.h"

namespace stowpix::cli {

/// `--account`, `--network` and `--sign-in`.
QList<QCommandLineOption> accountOptions();

/// Whether a network that has no accounts will do.
enum class Needs { Nothing, Accounts };

Result<const Network *> namedNetwork(Call &call, const QString &name, Needs needs);
Result<Account> namedAccount(const Social &social, const QString &handle);

/// The account that those options pick, or else the only one. A network with no account gives a visitor.
/// `implied` stands in for a missing `--network`.
Result<Account> chosenAccount(Call &call, Social &social, Needs needs, const Network *implied = nullptr);

/// Takes the password from standard input, or prints the address to open in a browser.
Result<Social::SignedIn> signInAtTerminal(const Call &call, Social &social, const Network &network,
                                          const QString &name);

} // namespace stowpix::cli
