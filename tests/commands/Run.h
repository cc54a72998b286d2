#pragma once

#include "base/Text.h"

#include <QProcess>

namespace stowpix::test {

/// One finished run of the real `stowpix-cli`.
struct Run {
    Run(const QString &folder, const QStringList &arguments, const QByteArray &input = {})
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(QCoreApplication::applicationDirPath() + u"/stowpix-cli"_s, arguments);
        process.write(input);
        process.closeWriteChannel();
        status = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        lines = QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
        errors = QString::fromUtf8(process.readAllStandardError());
    }

    int status;
    QStringList lines;
    QString errors;
};

} // namespace stowpix::test
