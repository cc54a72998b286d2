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

/// Imports, and prints a line for each creation once it is safe. Gives whether there was any.
Result<bool> storeSources(Call &call, Library &library, std::vector<Source> sources, const ImportOptions &options);

} // namespace stowpix::cli
