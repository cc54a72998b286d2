#include "cli/LibraryAccess.h"

#include "exchange/Reader.h"

#include <QDir>

namespace stowpix::cli {
namespace {

void printOutcome(const Call &call, const Outcome &outcome)
{
    static const QStringList words{u"added"_s, u"updated"_s, u"present"_s, u"restored"_s, u"deleted"_s};
    const QString &word = words[outcome.stored->how];
    if (!call.has(u"json"_s))
        return call.print(QStringList{outcome.id, outcome.kind->name(), word, outcome.name}.join(u'\t'));
    call.print(Node{.type = Node::Object,
                    .children = {textMember("id", outcome.id), textMember("kind", outcome.kind->name()),
                                 textMember("name", outcome.name), textMember("outcome", word),
                                 textMember("source", outcome.source)}});
}

} // namespace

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

Result<bool> storeSources(Call &call, Library &library, std::vector<Source> sources, const ImportOptions &options)
{
    bool foundAny = false;
    const auto report = [&](const std::vector<Outcome> &outcomes, ImportProgress) {
        for (const Outcome &outcome : outcomes) {
            foundAny |= outcome.stored.has_value();
            if (outcome.stored)
                printOutcome(call, outcome);
            else if (outcome.isStray)
                call.note(explain(outcome.source, outcome.stored.error()));
            else
                call.refuse(outcome.source, outcome.stored.error());
        }
        call.flush();
    };
    TRY(importSources(library, std::move(sources), options, report));
    return foundAny;
}

} // namespace stowpix::cli
