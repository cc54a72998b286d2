#pragma once

#include "cli/Call.h"
#include "exchange/Reader.h"

namespace stowpix::cli {

/// `--from`, and an option for each file that a format can be given.
QList<QCommandLineOption> inputOptions(const Kinds &kinds);

/// What those options ask for.
Result<ReadOptions> readOptions(Call &call);

/// The format that an option names, or null if the option is not given.
Result<const Format *> namedFormat(Call &call, const QString &option);

Result<QByteArray> readStandardInput();

/// Reads every argument as an INPUT, several at once, and hands over the creations in order.
/// Refusals, and errors from `use`, are reported; files in a folder that hold no creation are only noted.
Status forEachCreation(Call &call, const ReadOptions &options, const std::function<Status(const Creation &)> &use);

} // namespace stowpix::cli
