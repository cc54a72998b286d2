#include "kinds/level/LevelFormat.h"

#include "model/Input.h"

namespace stowpix::level {

Format::Match LevelFormat::matchJson(Input &input, bool (*test)(const Node &), QStringView telltale)
{
    if (input.opening() != u'{')
        return Match::No;
    const Result<Node> &json = input.json();
    return (json ? test(*json) : input.text().contains(telltale)) ? Match::Whole : Match::No;
}

Result<Node> LevelFormat::takeJson(Input &input, bool (*test)(const Node &)) const
{
    TRY_LET(json, input.json());
    if (!test(json))
        return fail(notThisFormat());
    return std::move(json);
}

Error LevelFormat::notThisFormat() const
{
    return {Error::Invalid, Text::tr("It is not in the format “%1”.").arg(info().title)};
}

std::optional<Node> LevelFormat::blanked(const Node &content, std::string_view member)
{
    if (content[member].type != Node::String)
        return {};
    Node copy = content;
    copy.find(member)->text.clear();
    return copy;
}

Scene sceneOf(const Creation &level)
{
    NamedFiles none;
    return LevelFormat::of(level).scene(*level.content, none);
}

} // namespace stowpix::level
