#include "support/Program.h"

#include "base/Text.h"

#include <QProcess>

namespace stowpix::test {

QString builtProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name;
}

Run runProgram(const QString &program, const QStringList &arguments, const QByteArray &input, const QString &folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

Run runCli(const QStringList &arguments, const QByteArray &input, const QString &folder)
{
    return runProgram(builtProgram(u"stowpix-cli"_s), arguments, input, folder);
}

} // namespace stowpix::test
