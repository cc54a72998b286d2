#include "kinds/level/grids/GridFormat.h"

#include "base/Limits.h"
#include "kinds/level/Tiles.h"
#include "model/Input.h"
#include "model/Json.h"

#include <QRegularExpression>

#include <algorithm>

namespace stowpix::level {

Status GridFormat::check(const Node &content) const
{
    const std::vector<Node> &members = content.children;
    const bool isSound =
        content.type == Node::Object && !members.empty() && members[0].grid && !members[0].grid->cells.empty() &&
        isJson(content) &&
        std::all_of(members.begin() + 1, members.end(), [](const Node &member) { return member.type == Node::String; });
    return isSound ? Status() : fail(malformed());
}

Scene GridFormat::scene(const Node &content, NamedFiles &) const
{
    return Scene::ofGrid(content.children.front().grid);
}

bool GridFormat::isPlainText(Input &input)
{
    static const QRegularExpression firstMember(uR"(\A[\s\[]*\{\s*"\w+"\s*:)"_s);
    return input.isText() && !input.json() && !input.xml() && !input.text().left(200).contains(firstMember);
}

Result<QStringView> GridFormat::textIn(Input &input)
{
    if (!input.isText())
        return fail(Text::tr("It is not Unicode text. Save it as UTF-8."));
    return input.text();
}

Node GridFormat::contentOf(Grid grid)
{
    return {Node::Object, {}, {}, {Node::ofGrid({}, std::move(grid))}};
}

void GridFormat::keep(Node &content, std::string key, QStringView text)
{
    if (!text.isEmpty())
        content.children.push_back(Node::ofString(std::move(key), text.toUtf8().toStdString()));
}

Result<Lines> linesOf(QStringView text)
{
    while (text.endsWith(u'\n') || text.endsWith(u'\r'))
        text.chop(1);
    const QChar mark = text.contains(u'\n') ? u'\n' : u'\r';
    TRY(within(Limit::Values, text.count(mark)));
    Lines lines = text.split(mark);
    for (QStringView &line : lines) {
        while (line.endsWith(u'\r'))
            line.chop(1);
    }
    return lines;
}

QString linePlace(qsizetype index)
{
    return Text::tr("Line %1").arg(index + 1);
}

} // namespace stowpix::level
