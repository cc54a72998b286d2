#include "cli/Inputs.h"

#include "base/Files.h"
#include "exchange/InOrder.h"

#include <QFileInfo>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace stowpix::cli {
namespace {

struct InputFile {
    QString path;
    bool isFromFolder = false;
};

QMap<QString, QString> companionOptions(const Kinds &kinds)
{
    QMap<QString, QString> all;
    for (const Format *format : kinds.formats())
        all.insert(format->info().companions);
    return all;
}

std::vector<Finding> readInput(const Kinds &kinds, const QString &path, const ReadOptions &options)
{
    if (path != u"-")
        return readPath(kinds, path, options);
    const Result<QByteArray> bytes = readStandardInput();
    return bytes ? readBytes(kinds, *bytes, {}, options) : std::vector<Finding>{fail(bytes.error())};
}

} // namespace

QList<QCommandLineOption> inputOptions(const Kinds &kinds)
{
    QList<QCommandLineOption> options{{u"from"_s, Text::tr("Read the input as this format."), u"FORMAT"_s}};
    const QMap<QString, QString> companions = companionOptions(kinds);
    for (auto option = companions.begin(); option != companions.end(); ++option)
        options.emplace_back(option.key(), option.value(), u"FILE"_s);
    return options;
}

Result<const Format *> namedFormat(Call &call, const QString &option)
{
    if (!call.has(option))
        return nullptr;
    if (const Format *format = call.kinds().format(call.value(option).toLower()))
        return format;
    QStringList names;
    for (const Format *format : call.kinds().formats())
        names << format->name();
    return call.misuse(
        Text::tr("There is no format “%1”. The formats are %2.").arg(call.value(option), names.join(u", ")));
}

Result<ReadOptions> readOptions(Call &call)
{
    TRY_LET(format, namedFormat(call, u"from"_s));
    ReadOptions options{format};
    for (const QString &name : companionOptions(call.kinds()).keys()) {
        if (!call.has(name))
            continue;
        const Result<QByteArray> bytes = readFile(call.value(name));
        if (!bytes)
            return fail(explain(call.value(name), bytes.error()));
        options.companions[name] = *bytes;
    }
    return options;
}

Result<QByteArray> readStandardInput()
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stdin), _O_BINARY); // Text mode would damage a card.
#endif
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return fail(Error::System, Text::tr("It cannot be read: %1.").arg(input.errorString()));
    return readAll(input);
}

Status forEachCreation(Call &call, const ReadOptions &options, const std::function<Status(const Creation &)> &use)
{
    // Folders are listed first, so that what the command writes into one is not read again.
    std::vector<InputFile> files;
    for (const QString &argument : call.arguments()) {
        const bool isFolder = argument != u"-" && QFileInfo(argument).isDir();
        for (const QString &path : isFolder ? filesUnder(argument) : QStringList{argument})
            files.push_back({path, isFolder});
    }

    bool foundAny = false;
    const auto handOver = [&](const InputFile &file, const std::vector<Finding> &findings) {
        const QString source = file.path == u"-" ? QString() : file.path;
        for (const Finding &finding : findings) {
            foundAny |= finding.has_value();
            if (!finding && finding.error().cause == Error::Unrecognised && file.isFromFolder)
                call.note(explain(source, finding.error()));
            else if (const Status used = finding.and_then(use); !used)
                call.refuse(source, used.error());
        }
    };
    InOrder readings;
    for (const InputFile &file : files)
        readings.add([&] { return readInput(call.kinds(), file.path, options); }, std::bind_front(handOver, file));
    readings.finish();
    if (!foundAny && call.exit() == Call::Success)
        return fail(Text::tr("The folder holds no creation."));
    return {};
}

} // namespace stowpix::cli
