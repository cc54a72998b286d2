#pragma once

#include "exchange/Reader.h"
#include "library/Library.h"

#include <variant>

namespace stowpix {

/// Something to import.
struct Source {
    /// A file, or a folder with all that is below it.
    static Source ofPath(const QString &path);

    /// `fileName` names creations that have no name of their own, and may be empty.
    static Source ofBytes(QByteArray bytes, QString fileName = {}, Origin origin = {});

    static Source ofCreation(Creation creation, Origin origin = {});

    QString name; ///< What its outcomes call it: the path as given, or the file name.
    Origin origin;
    std::variant<std::monostate, QByteArray, Creation> content; ///< Nothing, if it is to be read from `name`.

    bool isFromFolder = false; ///< Nobody picked this very file.
    bool isSavedAgain = false; ///< What it holds now replaces what came from it before.
};

/// What became of one creation, or of an input or a part of one that gave none.
struct Outcome {
    QString source; ///< The source's name; for `explain`.
    Result<Stored> stored;

    // Of a creation.
    QString id;
    const Kind *kind = nullptr;
    QString name;

    bool isStray = false; ///< A file in a folder that holds nothing of ours: to be listed, but not a failure.
};

struct ImportProgress {
    qsizetype done = 0; ///< Sources, with folders counted by their files.
    qsizetype total = 0;
};

struct ImportOptions {
    const Format *format = nullptr; ///< Read everything as this, instead of recognising it.
    Companions companions;
    bool isAskedFor = true; ///< As in `Arrival`.
    std::stop_token stop;
};

using ImportReport = std::function<void(const std::vector<Outcome> &, ImportProgress)>;

/// Reads the sources on several threads and stores them in batches, in order, holding a bounded amount in memory.
/// It blocks, and calls `report` on the calling thread after each batch is safely stored: about ten times a second.
/// Every source gets at least one outcome, unless the library fails or the import is stopped (`Cancelled`).
/// What was reported before such an error stays.
Status importSources(Library &library, std::vector<Source> sources, const ImportOptions &options,
                     const ImportReport &report);

} // namespace stowpix
