#pragma once

#include <QStringList>

namespace stowpix::test {

struct Run {
    int status = -1; ///< Negative if it crashed or hung.
    QByteArray output;
    QString errors;

    QStringList lines() const { return QString::fromUtf8(output).remove(u'\r').split(u'\n', Qt::SkipEmptyParts); }
};

/// The path of a program that was built beside the tests.
QString builtProgram(const QString &name);

/// Runs a program to its end, with `input` on its standard input, in `folder` if one is given.
Run runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {},
               const QString &folder = {});

/// The same for the built stowpix-cli.
Run runCli(const QStringList &arguments, const QByteArray &input = {}, const QString &folder = {});

} // namespace stowpix::test
