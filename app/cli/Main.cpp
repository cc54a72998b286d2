#include "base/Language.h"
#include "cli/Commands.h"
#include "kinds/BuiltInKinds.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <cstdio>

using namespace stowpix;
using namespace stowpix::cli;

namespace {

std::unique_ptr<QCoreApplication> startQt(int &argc, char **argv, bool drawsText)
{
    QCoreApplication::setApplicationName(u"Stowpix"_s);
    QLoggingCategory::setFilterRules(u"*.warning=false"_s); // Standard error is for the player's sentences.
    if (!drawsText)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

QString overview(const Kinds &kinds)
{
    QString text = Text::tr("Usage: %1").arg(u"stowpix-cli COMMAND [OPTIONS] [INPUT...]"_s) + u"\n\n"_s;
    for (const NamedCommand &command : commands)
        text += u"  %1 %2\n"_s.arg(QString::fromLatin1(command.name).leftJustified(11), command.make(kinds).summary);
    return text + u'\n' +
           Text::tr("An INPUT is a file, a folder, or - for standard input. Add --help to a command for its options.");
}

Status run(const NamedCommand &named, QCommandLineParser &parser, Call &call)
{
    const Command command = named.make(call.kinds());
    const QString usage = Text::tr("Usage: %1").arg(u"stowpix-cli %1 %2"_s.arg(named.name, command.usage));
    parser.addOptions(command.options);
    parser.addOption({{u"h"_s, u"help"_s}, Text::tr("Show this help.")});
    QStringList arguments = QCoreApplication::arguments();
    arguments.removeAt(1);
    if (!parser.parse(arguments))
        return call.misuse(parser.errorText() + u'\n' + usage);
    if (call.has(u"help"_s)) {
        parser.setApplicationDescription(command.summary);
        call.print(usage + u'\n' + parser.helpText().section(u'\n', 1).trimmed());
        return {};
    }
    if (call.arguments().size() < command.fewestArguments || call.arguments().size() > command.mostArguments)
        return call.misuse(usage);
    return command.run(call);
}

} // namespace

int main(int argc, char **argv)
{
    const std::string_view name = argc > 1 ? argv[1] : "";
    const auto *command = std::find_if(std::begin(commands), std::end(commands),
                                       [&](const NamedCommand &candidate) { return name == candidate.name; });
    const bool isKnown = command != std::end(commands);
    const auto app = startQt(argc, argv, isKnown && command->drawsText);
    useLanguage();

    QCommandLineParser parser;
    Call call(builtInKinds(), parser);
    Status status;
    if (isKnown)
        status = run(*command, parser, call);
    else if (name == "--version")
        call.print(u"Stowpix "_s + QStringLiteral(STOWPIX_VERSION));
    else if (name == "--help" || name == "-h" || name == "help")
        call.print(overview(call.kinds()));
    else
        status = call.misuse(overview(call.kinds()));
    if (status && (std::fflush(stdout) != 0 || std::ferror(stdout)))
        status = fail(Error::System, Text::tr("The output could not be written."));
    if (!status)
        call.refuse({}, status.error());
    return call.exit();
}
