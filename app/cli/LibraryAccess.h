#pragma once

#include "cli/Call.h"
#include "exchange/Importer.h"

namespace stowpix::cli {

QCommandLineOption libraryOption();
QString libraryFolder(const Call &call);

enum class IfMissing { Make, Refuse };

/// The library that `--library` names, or the default one.
Result<Library> openLibrary(const Call &call, IfMissing ifMissing = IfMissing::Refuse);

/// The entry whose id begins with these digits.
Result<Entry> entryNamed(Library &library, const QString &id);

QCommandLineOption jsonOption();
Node textMember(const char *key, const QString &text);

/// The line for a creation that was stored, or was already there.
void printOutcome(const Call &call, const Outcome &outcome);

} // namespace stowpix::cli
