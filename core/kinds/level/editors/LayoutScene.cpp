#include "kinds/level/Tiles.h"
#include "kinds/level/editors/EditorScenes.h"

#include <QtMath>

namespace stowpix::level {
namespace {

Thing thingOfInstance(const Node &instance)
{
    const Node &world = instance["world"];
    const QSizeF size(measure(world["width"]), measure(world["height"]));
    const QPointF corner(-measure(world["originX"]) * size.width(), -measure(world["originY"]) * size.height());
    return {.sort = textOf(instance["type"]),
            .position = {measure(world["x"]), measure(world["y"])},
            .box = QRectF(corner, size).normalized(),
            .degrees = qRadiansToDegrees(measure(world["angle"]))};
}

/// A tilemap can store more cells than the game sees.
Block seenCells(const Node &tilemap)
{
    const std::shared_ptr<const Grid> &stored = tilemap["data"].grid;
    const int width = std::clamp(int(measure(tilemap["width"])), 1, stored->width);
    const int height = std::clamp(int(measure(tilemap["height"])), 1, stored->height);
    if (width == stored->width && height == stored->height)
        return {stored};
    Grid seen{width, height, std::vector<quint32>(size_t(width) * height)};
    stamp(seen, *stored, {});
    return {std::make_shared<const Grid>(std::move(seen))};
}

void addLayoutLayers(Scene &scene, const Node &layers)
{
    for (const Node &source : layers.children) {
        addLayoutLayers(scene, source["subLayers"]);
        const bool isVisible = source["isInitiallyVisible"].text != "false";
        std::vector<Thing> things;
        for (const Node &instance : source["instances"].children) {
            const Thing thing = thingOfInstance(instance);
            const Node &tilemap = instance["ownData"]["tilemapData"], &properties = instance["properties"];
            if (!tilemap["data"].grid || tilemap["data"].grid->cells.empty()) {
                things.push_back(thing);
                continue;
            }
            Layer &layer = scene.addLayer(thing.sort);
            layer.lattice.cell = cellSize(properties["tile-width"], properties["tile-height"]);
            layer.offset = thing.position + thing.box.topLeft();
            layer.isVisible = isVisible;
            layer.blocks.push_back(seenCells(tilemap));
            if (!scene.size.isValid()) {
                scene.lattice = layer.lattice;
                scene.size = layer.blocks.front().cells().size();
            }
        }
        if (!things.empty()) {
            Layer &layer = scene.addLayer(textOf(source["name"]));
            layer.isVisible = isVisible;
            layer.things = std::move(things);
        }
    }
}

} // namespace

Scene sceneOfLayout(const Node &layout)
{
    Scene scene{.rooms = {{QRectF({}, cellSize(layout["width"], layout["height"]))}},
                .hasSettings = true,
                .offsetsPlaceLayers = true};
    addLayoutLayers(scene, layout["layers"]);
    scene.fitToContent();
    return scene;
}

} // namespace stowpix::level
