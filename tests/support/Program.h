#pragma once

#include <QStringList>

namespace stowpix::test {

struct Run {
    int status = -1; ///< Negative if it crashed or hung.
    QByteArray output;
    QByteArray errors;
};

/// Runs the built stowpix-cli to its end, with `input` on its standard input.
Run runCli(const QStringList &arguments, const QByteArray &input = {});

} // namespace stowpix::test
