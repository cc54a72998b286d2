#pragma once

#include "cli/Call.h"

namespace stowpix::cli {

Command codeCommand(const Kinds &kinds);
Command cardCommand(const Kinds &kinds);
Command convertCommand(const Kinds &kinds);
Command infoCommand(const Kinds &kinds);
Command formatsCommand(const Kinds &kinds);

struct NamedCommand {
    const char *name;
    Command (*make)(const Kinds &);
    bool drawsText = false; ///< It needs fonts, and so Qt's offscreen platform.
};

/// Every command, in the order that the help lists them.
inline constexpr NamedCommand commands[] = {
    {"code", codeCommand}, {"card", cardCommand, true}, {"convert", convertCommand},
    {"info", infoCommand}, {"formats", formatsCommand},
};

} // namespace stowpix::cli
