#include "base/Limits.h"
#include "kinds/level/LevelFormat.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/editors/EditorScenes.h"
#include "model/Json.h"

namespace stowpix::level {
namespace {

bool isLdtk(const Node &root)
{
    return root.type == Node::Object &&
           ((root.find("defs") && (root.find("levels") || root.find("worlds"))) || root.find("layerInstances"));
}

/// Gives each layer's "intGridCsv" its true shape.
Status shapeIntGrids(Node &node, qint64 &cells)
{
    Node *values = node.find("intGridCsv");
    if (!values) {
        for (Node &child : node.children)
            TRY(shapeIntGrids(child, cells));
        return {};
    }
    if (!values->grid && values->children.empty())
        return {};
    const QString place = Text::tr("The layer “%1”").arg(textOf(node["__identifier"]));
    TRY_LET(shape, gridShape(node["__cWid"], node["__cHei"], place));
    TRY(within(Limit::Cells, cells += qint64(shape.width) * shape.height));
    TRY_LET(grid, gridOfArray(*values, shape, place));
    for (const Node &value : values->children) {
        if (value.text.starts_with('-'))
            return fail(notATile(place, value.text));
    }
    *values = Node::ofGrid(values->key, std::move(grid));
    return {};
}

/// A project, or one level that a project keeps in a file of its own.
class LdtkFormat : public LevelFormat {
public:
    Info info() const override { return {u"ldtk"_s, Text::tr("LDtk project"), {u"ldtk"_s, u"ldtkl"_s, u"json"_s}}; }

    Match recognise(Input &input) const override { return matchJson(input, isLdtk, u"\"LDtk"); }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(project, takeJson(input, isLdtk));
        qint64 cells = 0;
        TRY(shapeIntGrids(project, cells));
        return only(std::move(project));
    }

    Status check(const Node &project) const override
    {
        return isLdtk(project) && isJson(project) ? Status() : fail(malformed());
    }

    Scene scene(const Node &project, NamedFiles &) const override { return sceneOfLdtk(project); }

    QString titleIn(const Node &project) const override { return textOf(project["identifier"]); }
    std::optional<Node> essence(const Node &project) const override { return blanked(project, "identifier"); }

    bool canWrite(const Creation &level) const override { return level.format == this; }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        return GameFile{writeJson(*level.content, JsonLayout::Indented)};
    }
};

} // namespace

const LevelFormat &ldtkFormat()
{
    static const LdtkFormat format;
    return format;
}

} // namespace stowpix::level
