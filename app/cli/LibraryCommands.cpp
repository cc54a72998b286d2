#include "cli/Commands.h"
#include "cli/Inputs.h"
#include "cli/LibraryAccess.h"
#include "cli/Outputs.h"
#include "code/Code.h"
#include "exchange/Importer.h"
#include "exchange/Writer.h"

#include <algorithm>

namespace stowpix::cli {
namespace {

Status runImport(Call &call)
{
    TRY_LET(reading, readOptions(call));
    std::vector<Source> sources;
    for (const QString &argument : call.arguments()) {
        if (argument != u"-")
            sources.push_back(Source::ofPath(argument));
        else if (const Result<QByteArray> bytes = readStandardInput())
            sources.push_back(Source::ofBytes(*bytes));
        else
            call.refuse({}, bytes.error());
    }
    TRY_LET(library, openLibrary(call, IfMissing::Make));
    TRY_LET(foundAny, storeSources(call, library, std::move(sources), {reading.format, reading.companions}));
    if (!foundAny && call.exit() == Call::Success)
        return fail(Text::tr("The folder holds no creation."));
    if (const Status saved = library.backUpIfDue(); !saved)
        call.note(saved.error().message);
    return {};
}

Status printEntry(const Call &call, Library &library, const Entry &entry)
{
    if (!call.has(u"json"_s)) {
        call.print(QStringList{entry.id, entry.kind->name(), entry.name}.join(u'\t'));
        return {};
    }
    TRY_LET(versions, library.earlierVersions(entry.key));
    QStringList versionIds;
    for (const EarlierVersion &version : versions)
        versionIds << version.id;
    call.print(Node{
        .type = Node::Object,
        .children = {textMember("id", entry.id), textMember("kind", entry.kind->name()), textMember("name", entry.name),
                     textsMember("otherNames", entry.otherNames), textsMember("tags", entry.tags),
                     textMember("note", entry.note), Node::ofBoolean("favourite", entry.isFavourite),
                     textMember("added", entry.added.toString(Qt::ISODate)), textMember("source", entry.origin.place),
                     textMember("author", entry.origin.author), textsMember("earlierVersions", versionIds)}});
    return {};
}

Status runList(Call &call)
{
    static const QStringList orders{u"newest"_s, u"oldest"_s, u"name"_s, u"kind"_s};
    Query query{.kind = call.kinds().named(call.value(u"kind"_s).toLower()),
                .onlyFavourites = call.has(u"favourites"_s),
                .inTrash = call.has(u"trash"_s),
                .tag = call.value(u"tag"_s),
                .search = call.value(u"search"_s)};
    const auto wrongChoice = [&](const QString &option, const QStringList &choices) {
        return call.misuse(Text::tr("%1 takes one of: %2.").arg(u"--"_s + option, choices.join(u", ")));
    };
    if (call.has(u"kind"_s) && !query.kind) {
        QStringList names;
        for (const Kind *kind : call.kinds())
            names << kind->name();
        return wrongChoice(u"kind"_s, names);
    }
    const qsizetype order = orders.indexOf(call.value(u"sort"_s));
    if (order < 0)
        return wrongChoice(u"sort"_s, orders);
    query.order = Query::Order(order);

    TRY_LET(library, openLibrary(call));
    TRY_LET(keys, library.find(query));
    constexpr size_t page = 1000;
    for (size_t done = 0; done < keys.size(); done += page) {
        TRY_LET(entries, library.entries(std::span(keys).subspan(done, std::min(page, keys.size() - done))));
        for (const Entry &entry : entries)
            TRY(printEntry(call, library, entry));
    }
    return {};
}

Result<Creation> creationNamed(Library &library, const QString &id)
{
    Result<Creation> whole = library.load(id); // An earlier version is found only by its whole id.
    if (whole || whole.error().cause != Error::Unrecognised)
        return whole;
    TRY_LET(entry, entryNamed(library, id));
    return library.load(entry.id);
}

Result<Output> exported(const Call &call, const Creation &creation, const Format *named)
{
    if (call.value(u"output"_s).isEmpty()) {
        TRY_LET(codes, makeCodes(call.kinds(), creation));
        return Output{
            (call.has(u"dense"_s) ? codes.dense : codes.plain).toUtf8(), {}, creation.kind->describe(creation).notices};
    }
    if (call.has(u"card"_s))
        return cardOutput(call.kinds(), creation, {});
    TRY_LET(format, named ? named : formatForFile(creation, {}));
    return gameFileOutput(creation, *format, {});
}

Status runExport(Call &call)
{
    TRY_LET(format, namedFormat(call, u"to"_s));
    if (format || call.has(u"card"_s) || call.has(u"output"_s))
        TRY(outputPath(call));
    TRY_LET(library, openLibrary(call));
    Outputs outputs(call, call.value(u"output"_s),
                    [&](const Creation &creation) { return exported(call, creation, format); });
    for (const QString &id : call.arguments()) {
        if (const Status added = creationNamed(library, id).and_then(std::bind_front(&Outputs::add, &outputs)); !added)
            call.refuse({}, added.error());
    }
    return {};
}

/// Makes the same change to every entry named, or to none.
Status editNamedEntries(const Call &call, Edit edit)
{
    TRY_LET(library, openLibrary(call));
    std::vector<Edit> edits;
    for (const QString &id : call.arguments()) {
        TRY_LET(entry, entryNamed(library, id));
        edit.key = entry.key;
        edits.push_back(edit);
    }
    TRY(library.edit(edits));
    return {};
}

Status runEdit(Call &call)
{
    Edit edit{.addedTags = call.values(u"tag"_s), .removedTags = call.values(u"untag"_s)};
    if (call.has(u"name"_s))
        edit.name = call.value(u"name"_s);
    if (call.has(u"note"_s))
        edit.note = call.value(u"note"_s);
    if (call.has(u"favourite"_s) || call.has(u"unfavourite"_s))
        edit.isFavourite = call.has(u"favourite"_s);
    if (call.has(u"undelete"_s))
        edit.isTrashed = false;
    return editNamedEntries(call, edit);
}

} // namespace

Command importCommand(const Kinds &kinds)
{
    const QList<QCommandLineOption> options = inputOptions(kinds) << libraryOption() << jsonOption();
    return {Text::tr("Store creations in the library."), u"INPUT..."_s, 1, Command::many, options, runImport};
}

Command listCommand(const Kinds &)
{
    const QList<QCommandLineOption> options{
        libraryOption(),
        jsonOption(),
        {u"search"_s, Text::tr("Only those with these words."), u"TEXT"_s},
        {u"kind"_s, Text::tr("Only those of this kind."), u"KIND"_s},
        {u"tag"_s, Text::tr("Only those with this tag."), u"TAG"_s},
        {u"favourites"_s, Text::tr("Only favourites.")},
        {u"trash"_s, Text::tr("List the trash.")},
        {u"sort"_s, u"newest, oldest, name, kind"_s, u"ORDER"_s, u"oldest"_s},
    };
    return {Text::tr("List the library."), {}, 0, 0, options, runList};
}

Command exportCommand(const Kinds &)
{
    const QList<QCommandLineOption> options{
        libraryOption(),
        {u"dense"_s, Text::tr("Use the shorter spelling, for posts.")},
        {{u"o"_s, u"output"_s}, Text::tr("Write game files into this folder."), u"DIR"_s},
        {u"to"_s, Text::tr("Write this format."), u"FORMAT"_s},
        {u"card"_s, Text::tr("Write a card.")},
    };
    return {
        Text::tr("Get codes, cards or game files from the library."), u"ID..."_s, 1, Command::many, options, runExport};
}

Command editCommand(const Kinds &)
{
    const QList<QCommandLineOption> options{
        libraryOption(),
        {u"name"_s, Text::tr("Rename"), u"TEXT"_s},
        {u"note"_s, Text::tr("Set the note"), u"TEXT"_s},
        {u"tag"_s, Text::tr("Add a tag"), u"TAG"_s},
        {u"untag"_s, Text::tr("Remove a tag"), u"TAG"_s},
        {u"favourite"_s, Text::tr("Add to favourites")},
        {u"unfavourite"_s, Text::tr("Remove from favourites")},
        {u"undelete"_s, Text::tr("Take out of the trash")},
    };
    return {Text::tr("Change names, notes, tags and favourites."), u"ID..."_s, 1, Command::many, options, runEdit};
}

Command deleteCommand(const Kinds &)
{
    const auto run = [](Call &call) { return editNamedEntries(call, {.isTrashed = true}); };
    return {Text::tr("Move creations to the trash."), u"ID..."_s, 1, Command::many, {libraryOption()}, run};
}

Command emptyTrashCommand(const Kinds &)
{
    const auto run = [](Call &call) { return openLibrary(call).and_then(&Library::emptyTrash); };
    return {Text::tr("Delete what is in the trash, for good."), {}, 0, 0, {libraryOption()}, run};
}

} // namespace stowpix::cli
