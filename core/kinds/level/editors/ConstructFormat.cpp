#include "base/Limits.h"
#include "kinds/level/LevelFormat.h"
#include "kinds/level/TileExport.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/editors/EditorScenes.h"
#include "kinds/level/editors/TileRuns.h"
#include "model/Json.h"

namespace stowpix::level {
namespace {

bool isRuntimeTilemap(const Node &root)
{
    return root.find("c2tilemap");
}

bool isConstruct(const Node &root)
{
    const std::vector<Node> &layers = root["layers"].children;
    return root.type == Node::Object && (isRuntimeTilemap(root) || (!layers.empty() && layers[0].find("instances")));
}

/// The runs of one tilemap: `Cells` once they are unpacked, unless they would not be spelled the same again.
struct Tilemap {
    Node *data = nullptr;
    Grid shape;
    RunStyle style = RunStyle::Runtime;
    QString place;

    Result<Grid> decode() const { return readRuns(data->text, shape, style, place); }
};

Result<std::vector<Tilemap>> tilemapsOf(Node &root)
{
    std::vector<Tilemap> tilemaps;
    qint64 cells = 0;
    const auto add = [&](Node &holder, RunStyle style, const QString &place) -> Status {
        const std::string prefix = style == RunStyle::Project && holder.find("max-width") ? "max-" : "";
        TRY_LET(shape, gridShape(holder[prefix + "width"], holder[prefix + "height"], place));
        if (!holder.find("data"))
            return fail(wrongCellCount(place, shape, 0));
        tilemaps.push_back({holder.find("data"), shape, style, place});
        return within(Limit::Cells, cells += qint64(shape.width) * shape.height);
    };
    const auto search = [&](const auto &self, Node &node) -> Status {
        Node *own = node.find("ownData");
        if (Node *holder = own ? own->find("tilemapData") : nullptr; holder && holder->type == Node::Object)
            return add(*holder, RunStyle::Project, Text::tr("The layer “%1”").arg(textOf(node["type"])));
        for (Node &child : node.children)
            TRY(self(self, child));
        return {};
    };
    TRY(isRuntimeTilemap(root) ? add(root, RunStyle::Runtime, Text::tr("The level")) : search(search, root));
    return tilemaps;
}

Result<GameFile> runtimeTilemapOf(const Creation &level)
{
    TRY_LET(exported, exportGrid(level, mirrorX | mirrorY | swapAxes));
    const Grid &grid = exported.grid;
    const Node tilemap{Node::Object,
                       {},
                       {},
                       {Node::ofBoolean("c2tilemap", true), Node::ofInteger("width", grid.width),
                        Node::ofInteger("height", grid.height),
                        Node::ofString("data", writeRuns(grid, RunStyle::Runtime))}};
    return GameFile{writeJson(tilemap), exported.losses};
}

/// The runtime's JSON for one tilemap, or a layout of a Construct 3 project.
class ConstructFormat : public LevelFormat {
public:
    Info info() const override { return {u"construct"_s, Text::tr("Construct tilemap"), {u"json"_s}}; }

    Match recognise(Input &input) const override
    {
        const Match match = matchJson(input, isConstruct, u"\"c2tilemap\"");
        return match == Match::No ? matchJson(input, isConstruct, u"\"tilemapData\"") : match;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(root, takeJson(input, isConstruct));
        TRY_LET(tilemaps, tilemapsOf(root));
        for (const Tilemap &tilemap : tilemaps) {
            if (tilemap.data->type != Node::String)
                return fail(notThisFormat());
            TRY_LET(grid, tilemap.decode());
            if (writeRuns(grid, tilemap.style) == tilemap.data->text)
                *tilemap.data = Node::ofGrid("data", std::move(grid));
        }
        return only(std::move(root));
    }

    Status check(const Node &content) const override
    {
        if (!isConstruct(content) || !isJson(content))
            return fail(malformed());
        Node root = content;
        TRY_LET(tilemaps, tilemapsOf(root));
        for (const Tilemap &tilemap : tilemaps) {
            const Grid *grid = tilemap.data->grid.get();
            if (!grid)
                TRY(tilemap.decode());
            else if (grid->width != tilemap.shape.width || grid->height != tilemap.shape.height)
                return fail(malformed());
        }
        return {};
    }

    Scene scene(const Node &content, NamedFiles &) const override
    {
        Node root = content;
        for (const Tilemap &tilemap : tilemapsOf(root).value_or(std::vector<Tilemap>())) {
            if (!tilemap.data->grid)
                *tilemap.data = Node::ofGrid("data", tilemap.decode().value_or(Grid()));
        }
        return isRuntimeTilemap(root) ? Scene::ofGrid(root["data"].grid) : sceneOfLayout(root);
    }

    QString titleIn(const Node &root) const override { return textOf(root["name"]); }
    std::optional<Node> essence(const Node &root) const override { return blanked(root, "name"); }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        if (level.format != this)
            return runtimeTilemapOf(level);
        Node root = *level.content;
        TRY_LET(tilemaps, tilemapsOf(root));
        for (const Tilemap &tilemap : tilemaps) {
            if (tilemap.data->grid)
                *tilemap.data = Node::ofString("data", writeRuns(*tilemap.data->grid, tilemap.style));
        }
        return GameFile{writeJson(root, isRuntimeTilemap(root) ? JsonLayout::OneLine : JsonLayout::Indented)};
    }
};

} // namespace

const LevelFormat &constructFormat()
{
    static const ConstructFormat format;
    return format;
}

} // namespace stowpix::level
