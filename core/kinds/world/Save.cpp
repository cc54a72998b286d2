#include "kinds/world/Save.h"

#include "model/Creation.h"
#include "model/Json.h"

#include <algorithm>
#include <cmath>

namespace stowpix::world {
namespace {

QString shownPath(const Path &path)
{
    QStringList names;
    for (const std::string &name : path)
        names << QString::fromStdString(name);
    return tidyName(names.join(u'/'));
}

auto wrongSort(const Path &path)
{
    return fail(Text::tr("%1 is missing or not valid.").arg(shownPath(path)));
}

bool isDictionary(const Node &node)
{
    return node.type == Node::Object || node.type == Node::Null;
}

Status checkDay(const Node &day)
{
    if (!isDictionary(day))
        return wrongSort({"days", day.key});
    for (const char *name : {"objects", "stats"}) {
        if (!isDictionary(day[name]))
            return wrongSort({"days", day.key, name});
    }
    if (day["inventory"].hasText() || day["inventory"].type == Node::Object)
        return wrongSort(inventoryPath(day.key));
    for (const Node &object : day["objects"].children) {
        if (!isDictionary(object) || !isDictionary(object["entries"]))
            return wrongSort({"days", day.key, "objects", object.key, "entries"});
    }
    return {};
}

/// Of members with one name, the game reads the last.
Node *lastNamed(Node &object, const std::string &name)
{
    const auto found = std::find_if(object.children.rbegin(), object.children.rend(),
                                    [&](const Node &child) { return child.key == name; });
    return found == object.children.rend() ? nullptr : &*found;
}

/// The place for a value, with whatever must be made on the way to it.
Result<Node *> makePlace(Node &save, const Path &path)
{
    Node *node = &save;
    for (size_t depth = 0; depth < path.size(); ++depth) {
        if (!isDictionary(*node))
            return wrongSort({path.begin(), path.begin() + qsizetype(depth)});
        const bool isNewDay = node->type == Node::Null && depth == 2 && path.front() == "days";
        if (isNewDay)
            node->children = {{Node::Object, "objects"}, {Node::Array, "inventory"}, {Node::Object, "stats"}};
        node->type = Node::Object;
        Node *next = lastNamed(*node, path[depth]);
        node = next ? next : &node->children.emplace_back(Node{Node::Null, path[depth]});
    }
    return node;
}

} // namespace

Status checkSave(const Node &save)
{
    if (save.type != Node::Object || save["days"].type != Node::Object || !isJson(save))
        return wrongSort({"days"});
    if (!isDictionary(save["stats"]))
        return wrongSort({"stats"});
    if (const Node::Type name = save["worldName"].type; name != Node::String && name != Node::Null)
        return wrongSort({"worldName"});
    for (const Node &day : save["days"].children)
        TRY(checkDay(day));
    return {};
}

std::vector<const Node *> daysOf(const Node &save)
{
    std::vector<std::pair<double, const Node *>> numbered;
    for (const Node &day : save["days"].children)
        numbered.emplace_back(Node::ofString({}, day.key).real().value_or(HUGE_VAL), &day);
    std::ranges::sort(numbered);
    std::vector<const Node *> days;
    days.reserve(numbered.size());
    for (const auto &[number, day] : numbered)
        days.push_back(day);
    return days;
}

Path entryPath(const std::string &day, const std::string &object, const std::string &key)
{
    return {"days", day, "objects", object, "entries", key};
}

Path inventoryPath(const std::string &day)
{
    return {"days", day, "inventory"};
}

Path dayStatPath(const std::string &day, const std::string &key)
{
    return {"days", day, "stats", key};
}

Path worldStatPath(const std::string &key)
{
    return {"stats", key};
}

Path gameStatPath(const std::string &key)
{
    return {"game", "stats", key};
}

Result<Node> getSet(Node &save, const Path &path, Mode mode, Node given)
{
    Node *stored = &save;
    for (auto name = path.begin(); stored && name != path.end(); ++name)
        stored = lastNamed(*stored, *name);
    const bool isStored = stored && stored->type != Node::Null;

    if (isStored && mode == Mode::Set)
        return fail(Text::tr("%1 already has a value.").arg(shownPath(path)));
    if (isStored && mode != Mode::Overwrite)
        return *stored;
    if (given.type == Node::Null)
        return fail(Text::tr("%1 has no value.").arg(shownPath(path)));
    given.key = path.back();
    if (mode != Mode::Get) {
        TRY_LET(place, makePlace(save, path));
        *place = given;
    }
    return given;
}

} // namespace stowpix::world
