#include "cli/LibraryAccess.h"

#include "exchange/Reader.h"

#include <QDir>

namespace stowpix::cli {

QCommandLineOption libraryOption()
{
    return {u"library"_s, Text::tr("Use the library in this folder."), u"DIR"_s};
}

QString libraryFolder(const Call &call)
{
    return call.has(u"library"_s) ? call.value(u"library"_s) : Library::defaultFolder();
}

Result<Library> openLibrary(const Call &call, IfMissing ifMissing)
{
    const QString folder = libraryFolder(call);
    if (folder.isEmpty() || (ifMissing == IfMissing::Refuse && call.has(u"library"_s) && !QFileInfo::exists(folder)))
        return fail(Text::tr("There is no library in “%1”.").arg(QDir::toNativeSeparators(folder)));
    Result<Library> library = Library::open(call.kinds(), folder);
    if (!library && library.error().cause == Error::Invalid)
        return fail(library.error().message + u' ' + Text::tr("“stowpix-cli restore” brings back a backup."));
    return library;
}

Result<Entry> entryNamed(Library &library, const QString &id)
{
    constexpr qsizetype fewestDigits = 4;
    TRY_LET(entries, library.entriesWithId(id));
    if (entries.empty())
        return fail(explain(id, {Error::Unrecognised, Text::tr("It is not in the library.")}));
    if (entries.size() > 1 || id.size() < fewestDigits)
        return fail(explain(id, {Error::Invalid, Text::tr("Give more digits of the id.")}));
    return entries.front();
}

} // namespace stowpix::cli
