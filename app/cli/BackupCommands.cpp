#include "cli/Commands.h"
#include "cli/LibraryAccess.h"
#include "cli/Outputs.h"

#include <QDir>

namespace stowpix::cli {
namespace {

Status runBackup(Call &call)
{
    if (call.has(u"list"_s)) {
        for (const Backup &backup : Library::backups(libraryFolder(call)))
            call.print(
                QStringList{backup.made.toString(Qt::ISODate), QString::number(backup.creations), backup.path}.join(
                    u'\t'));
        return {};
    }
    TRY_LET(library, openLibrary(call));
    if (call.has(u"output"_s))
        return outputPath(call).and_then([&](const QString &path) { return library.exportTo(path); });
    TRY_LET(backup, library.backUp());
    call.print(backup.path);
    return {};
}

Status runRestore(Call &call)
{
    const QString folder = libraryFolder(call);
    const std::vector<Backup> backups = Library::backups(folder);
    if (call.arguments().isEmpty() && backups.empty())
        return fail(Text::tr("There is no backup."));
    const QString path = call.arguments().isEmpty() ? backups.front().path : call.arguments().front();

    const Status health = Library::open(call.kinds(), folder).and_then(&Library::verify);
    if (!health && health.error().cause == Error::Invalid) {
        TRY_LET(aside, Library::setAside(folder));
        call.note(Text::tr("The damaged library has been moved to %1.").arg(QDir::toNativeSeparators(aside)));
    }
    TRY_LET(library, openLibrary(call));
    TRY(library.restore(path));
    call.print(path);
    return {};
}

Status runMerge(Call &call)
{
    TRY_LET(library, openLibrary(call, IfMissing::Make));
    TRY_LET(merged, library.merge(call.arguments().front()));
    for (const QString &refusal : merged.refusals)
        call.refuse({}, {Error::Invalid, refusal});
    call.print(Text::tr("Added: %1. Already there: %2.")
                   .arg(QString::number(merged.added), QString::number(merged.alreadyThere)));
    return {};
}

} // namespace

Command backupCommand(const Kinds &)
{
    const QList<QCommandLineOption> options{
        libraryOption(),
        {{u"o"_s, u"output"_s}, Text::tr("Write the whole library to this file."), u"FILE"_s},
        {u"list"_s, Text::tr("List the backups.")},
    };
    return {Text::tr("Back up the library."), {}, 0, 0, options, runBackup};
}

Command restoreCommand(const Kinds &)
{
    return {Text::tr("Go back to a backup: the latest, or the one named."),
            u"[FILE]"_s,
            0,
            1,
            {libraryOption()},
            runRestore};
}

Command mergeCommand(const Kinds &)
{
    return {Text::tr("Add what an exported library holds."), u"FILE"_s, 1, 1, {libraryOption()}, runMerge};
}

} // namespace stowpix::cli
