#pragma once

#include "card/Card.h"
#include "cli/Call.h"
#include "exchange/InOrder.h"
#include "model/Format.h"

namespace stowpix::cli {

/// What is made of one creation: a file, or with no suffix a line to print.
struct Output {
    QByteArray bytes;
    QString suffix;
    QStringList notes;   ///< Sentences for standard error.
    bool isWhole = true; ///< The creation can be read from it again, with nothing lost.
};

/// What `-o` names: a folder, or a file that may be replaced.
Result<QString> outputPath(Call &call);

Result<Output> cardOutput(const Kinds &kinds, const Creation &creation, const CardOptions &options);
Result<Output> gameFileOutput(const Creation &creation, const Format &format, const Companions &companions);

void noteAll(const Call &call, const Creation &creation, const QStringList &sentences);

/// Makes outputs on every core, and delivers them in order, the last as it is destroyed.
/// A line is printed. A file gets a new name in the folder, and its path is printed.
class Outputs {
public:
    using Maker = std::function<Result<Output>(const Creation &)>;

    Outputs(Call &call, QString folder, Maker make);

    /// Never fails: what goes wrong later is reported to the call.
    Status add(const Creation &creation);

private:
    Status deliver(const Creation &creation, const Result<Output> &output) const;

    Call &m_call;
    const QString m_folder;
    const Maker m_make;
    InOrder m_making; ///< Last, so that it ends before the rest does.
};

} // namespace stowpix::cli
