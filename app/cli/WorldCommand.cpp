#include "base/Files.h"
#include "cli/Commands.h"
#include "cli/Inputs.h"
#include "cli/Outputs.h"
#include "kinds/world/Save.h"
#include "kinds/world/Value.h"
#include "kinds/world/WorldKind.h"
#include "model/Json.h"

#include <QFileInfo>
#include <QLockFile>

namespace stowpix::cli {
namespace {

using world::Mode;

const QString worldUsage = u"get|set|overwrite|auto FILE [KEY] [--value TEXT]"_s;

Result<world::Path> pathAskedFor(Call &call)
{
    const bool hasKey = call.arguments().size() == 3, hasDay = call.has(u"day"_s);
    const bool isEntry = call.has(u"object"_s), isInventory = call.has(u"inventory"_s), isGame = call.has(u"game"_s);
    if (isEntry + isInventory + isGame > 1 || hasKey == isInventory || ((isEntry || isInventory) && !hasDay) ||
        (isGame && hasDay))
        return call.misuse(Text::tr("Name one place: %1.")
                               .arg(u"KEY, KEY --game, KEY --day N, KEY --day N --object ID, --day N --inventory"_s));
    const std::string key = call.arguments().value(2).toStdString(), day = call.value(u"day"_s).toStdString();
    if (isInventory)
        return world::inventoryPath(day);
    if (isEntry)
        return world::entryPath(day, call.value(u"object"_s).toStdString(), key);
    return isGame ? world::gameStatPath(key) : hasDay ? world::dayStatPath(day, key) : world::worldStatPath(key);
}

Result<Node> valueGiven(Call &call, Mode mode)
{
    Node values{Node::Array};
    for (const QString &text : call.values(u"value"_s)) {
        values.children.push_back(Node::ofString({}, text.toStdString()));
        const QString wanted = call.value(u"type"_s);
        const QString found = world::Value::nameOf(world::Value(values.children.back().text).type);
        if (!wanted.isEmpty() && wanted != world::Value::nameOf(world::Value::Words) && wanted != found)
            return fail(Text::tr("“%1” is of type %2, not %3. Numbers take a decimal point.").arg(text, found, wanted));
    }
    if (values.children.empty() && mode == Mode::Get)
        return Node();
    if (call.has(u"inventory"_s))
        return values;
    if (values.children.size() != 1)
        return call.misuse(Text::tr("Usage: %1").arg(u"stowpix-cli world "_s + worldUsage));
    return values.children.front();
}

void printValue(const Call &call, const Node &value)
{
    if (call.has(u"json"_s)) {
        Node row{.type = Node::Object, .children = {value}};
        row.children.front().key = "value";
        if (value.hasText())
            row.children.push_back(
                Node::ofString("type", world::Value::nameOf(world::Value(value.text).type).toStdString()));
        call.print(row);
    } else if (value.type == Node::Array) {
        for (const Node &element : value.children)
            printValue(call, element);
    } else if (value.hasText()) {
        call.print(QString::fromStdString(value.text));
    } else {
        call.print(value);
    }
}

Status runWorld(Call &call)
{
    static const QStringList modeNames{u"get"_s, u"set"_s, u"overwrite"_s, u"auto"_s};
    const qsizetype modeNumber = modeNames.indexOf(call.arguments().front());
    if (modeNumber < 0)
        return call.misuse(Text::tr("Usage: %1").arg(u"stowpix-cli world "_s + worldUsage));
    const auto mode = Mode(modeNumber);
    TRY_LET(path, pathAskedFor(call));
    TRY_LET(given, valueGiven(call, mode));

    const QString file = call.arguments().at(1);
    TRY_LET(out, call.has(u"output"_s) ? outputPath(call) : file);

    // Calls that change one save take turns. Where no lock can be made, no save can be written either.
    QLockFile turn(QFileInfo(out).canonicalFilePath() + u".lock"_s);
    if (mode != Mode::Get && QFileInfo(out).isFile())
        turn.lock();

    // Only a save itself is read, so that a card is never replaced by JSON.
    const Format *format = world::kind().formats().front();
    Finding found = readPath(call.kinds(), file, {format}).front();
    if (!found)
        return fail(explain(file, found.error()));
    auto save = std::make_shared<Node>(*found->content);
    TRY_LET(value, world::getSet(*save, path, mode, given));

    if (call.has(u"output"_s) || *save != *found->content) {
        found->content = save;
        TRY_LET(written, format->write(*found, {}));
        TRY(writeFile(out, written.bytes));
    }
    printValue(call, value);
    return {};
}

} // namespace

Command worldCommand(const Kinds &)
{
    const QList<QCommandLineOption> options{
        {u"value"_s, Text::tr("The value to store, or for get to fall back on."), u"TEXT"_s},
        {u"type"_s, u"text, number, boolean, vector, quaternion"_s, u"TYPE"_s},
        {u"day"_s, Text::tr("The day that it belongs to."), u"N"_s},
        {u"object"_s, Text::tr("The object whose entry it is. Without one, KEY names a stat."), u"ID"_s},
        {u"inventory"_s, Text::tr("Inventory")},
        {u"game"_s, Text::tr("Game stats")},
        {{u"o"_s, u"output"_s}, Text::tr("Write this file, and leave FILE as it is."), u"OUT"_s},
        jsonOption(),
    };
    return {Text::tr("Get or set a value in a world save."), worldUsage, 2, 3, options, runWorld};
}

} // namespace stowpix::cli
