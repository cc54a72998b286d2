#include "cli/Commands.h"
#include "cli/Inputs.h"

namespace stowpix::cli {
namespace {

Node factsAsJson(std::string key, const std::vector<Fact> &facts)
{
    Node list{Node::Array, std::move(key)};
    for (const Fact &fact : facts) {
        Node &row = list.children.emplace_back(Node{Node::Object});
        row.children = {textMember("label", fact.label), textMember("value", fact.value)};
        if (!fact.type.isEmpty())
            row.children.push_back(textMember("type", fact.type));
        if (!fact.parts.empty())
            row.children.push_back(factsAsJson("parts", fact.parts));
    }
    return list;
}

void printFacts(const Call &call, const std::vector<Fact> &facts, int depth = 1)
{
    for (const Fact &fact : facts) {
        const QString value = fact.value.isEmpty() ? QString() : u": "_s + tidyName(fact.value);
        call.print(QString(2 * depth, u' ') + tidyName(fact.label) + value);
        printFacts(call, fact.parts, depth + 1);
    }
}

void printInfo(const Call &call, const Creation &creation)
{
    const Description description = creation.kind->describe(creation);
    const std::vector<Fact> details = call.has(u"details"_s) ? creation.kind->details(creation) : std::vector<Fact>();
    if (!call.has(u"json"_s)) {
        call.print(
            u"%1 (%2, %3) %4"_s.arg(creation.title(), creation.kind->name(), creation.format->name(), creation.id()));
        printFacts(call, description.facts);
        printFacts(call, details);
        for (const QString &notice : description.notices)
            call.print(u"  "_s + tidyName(notice));
        return;
    }
    Node row{Node::Object};
    row.children = {textMember("id", creation.id()),         textMember("kind", creation.kind->name()),
                    textMember("name", creation.name),       textMember("format", creation.format->name()),
                    factsAsJson("facts", description.facts), textsMember("notices", description.notices)};
    if (call.has(u"details"_s))
        row.children.push_back(factsAsJson("details", details));
    call.print(row);
}

} // namespace

Command infoCommand(const Kinds &kinds)
{
    QList<QCommandLineOption> options = inputOptions(kinds) << jsonOption();
    options.emplace_back(u"details"_s, Text::tr("Also list every trait, part or entry."));
    return {Text::tr("Describe each creation."), u"INPUT..."_s, 1, Command::many, options, [](Call &call) -> Status {
                TRY_LET(reading, readOptions(call));
                return forEachCreation(call, reading, [&](const Creation &creation) {
                    printInfo(call, creation);
                    return Status();
                });
            }};
}

Command formatsCommand(const Kinds &)
{
    return {Text::tr("List the game formats."), {}, 0, 0, {}, [](Call &call) {
                for (const Format *format : call.kinds().formats()) {
                    const Format::Info info = format->info();
                    call.print(QStringList{info.name, call.kinds().owning(format)->name(), info.suffixes.join(u','),
                                           info.title}
                                   .join(u'\t'));
                }
                return Status();
            }};
}

} // namespace stowpix::cli
