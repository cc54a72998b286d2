#include "kinds/plot/Items.h"

#include "base/Limits.h"

#include <algorithm>
#include <cmath>

namespace stowpix::plot {
namespace {

bool isMeasure(const Node &value)
{
    constexpr double farthest = 1e15;
    return std::abs(value.real().value_or(HUGE_VAL)) <= farthest;
}

} // namespace

const std::vector<Node> &itemsOf(const Node &content)
{
    return content.type == Node::Object ? content["items"].children : content.children;
}

bool isSameName(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && qstrnicmp(a.data(), b.data(), a.size()) == 0;
}

const Node &member(const Node &object, std::string_view name)
{
    static const Node missing;
    const auto found =
        std::ranges::find_if(object.children, [&](const Node &child) { return isSameName(child.key, name); });
    return found == object.children.end() ? missing : *found;
}

Status checkItems(const Node &content)
{
    const std::vector<Node> &items = itemsOf(content);
    if (items.empty())
        return fail(Text::tr("A plot is a list of one or more items."));
    TRY(within(Limit::Items, qint64(items.size())));
    for (size_t i = 0; i < items.size(); ++i) {
        const Node &name = member(items[i], "Name"), &rotation = member(items[i], "Rot");
        const auto lacks = [&](const QString &part) {
            return itemError(i, name.text, Text::tr("%1 is missing or not valid.").arg(part));
        };
        if (name.type != Node::String)
            return lacks(u"Name"_s);
        for (const char *axis : axisNames) {
            if (!isMeasure(member(member(items[i], "Position"), axis)))
                return lacks(u"Position."_s + QLatin1String(axis));
        }
        if (rotation.type != Node::Null && !isMeasure(rotation))
            return lacks(u"Rot"_s);
    }
    return {};
}

tl::unexpected<Error> itemError(size_t index, const std::string &name, const QString &sentence)
{
    QString which = QString::number(index + 1);
    if (!name.empty())
        which += u" (%1)"_s.arg(tidyName(QString::fromStdString(name)));
    return fail(Text::tr("Item %1: %2").arg(which, sentence));
}

Placement::Placement(const Node &item)
    : name(member(item, "Name").text), rotation(member(item, "Rot").real().value_or(0))
{
    const Node &position = member(item, "Position");
    x = member(position, "x").real().value_or(0);
    y = member(position, "y").real().value_or(0);
    z = member(position, "z").real().value_or(0);
}

} // namespace stowpix::plot
