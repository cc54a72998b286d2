#pragma once

#include "cli/Call.h"

namespace stowpix::cli {

Command codeCommand(const Kinds &kinds);
Command cardCommand(const Kinds &kinds);
Command convertCommand(const Kinds &kinds);
Command infoCommand(const Kinds &kinds);
Command formatsCommand(const Kinds &kinds);
Command importCommand(const Kinds &kinds);
Command listCommand(const Kinds &kinds);
Command exportCommand(const Kinds &kinds);
Command editCommand(const Kinds &kinds);
Command deleteCommand(const Kinds &kinds);
Command emptyTrashCommand(const Kinds &kinds);
Command backupCommand(const Kinds &kinds);
Command restoreCommand(const Kinds &kinds);
Command mergeCommand(const Kinds &kinds);
Command worldCommand(const Kinds &kinds);
Command signInCommand(const Kinds &kinds);
Command signOutCommand(const Kinds &kinds);
Command accountsCommand(const Kinds &kinds);
Command postCommand(const Kinds &kinds);
Command pullCommand(const Kinds &kinds);

struct NamedCommand {
    const char *name;
    Command (*make)(const Kinds &);
    bool drawsText = false; ///< It needs fonts, and so Qt's offscreen platform.
};

/// Every command, in the order that the help lists them.
inline constexpr NamedCommand commands[] = {
    {"code", codeCommand},
    {"card", cardCommand, true},
    {"convert", convertCommand},
    {"info", infoCommand},
    {"formats", formatsCommand},
    {"import", importCommand},
    {"list", listCommand},
    {"export", exportCommand, true},
    {"edit", editCommand},
    {"delete", deleteCommand},
    {"empty-trash", emptyTrashCommand},
    {"backup", backupCommand},
    {"restore", restoreCommand},
    {"merge", mergeCommand},
    {"world", worldCommand},
    {"sign-in", signInCommand},
    {"sign-out", signOutCommand},
    {"accounts", accountsCommand},
    {"post", postCommand, true},
    {"pull", pullCommand},
};

} // namespace stowpix::cli
