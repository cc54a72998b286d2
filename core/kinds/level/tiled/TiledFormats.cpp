#include "kinds/level/LevelFormat.h"
#include "kinds/level/TileExport.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/tiled/TiledCells.h"
#include "kinds/level/tiled/TiledScene.h"
#include "kinds/level/tiled/TiledSyntax.h"
#include "model/Input.h"
#include "model/Json.h"
#include "model/Xml.h"

namespace stowpix::level {
namespace {

bool isTmx(const Node &root)
{
    return root.type == Node::Element && root.key == "map" && (root.find("tilewidth") || root.find("layer"));
}

bool isTmj(const Node &root)
{
    return root.type == Node::Object && root["layers"].type == Node::Array &&
           (root.find("tilewidth") || root["type"].text == "map");
}

Node unpacked(Node map)
{
    unpackEveryLayer(map);
    return map;
}

ExportedMap translated(Translation translation, QStringList losses = {})
{
    translation.dropped.removeDuplicates();
    if (!translation.dropped.isEmpty())
        losses << Text::tr("These parts have no place in the format and are left out: %1.")
                      .arg(tidyName(listed(translation.dropped, 10)));
    return {std::move(translation.root), std::move(losses)};
}

/// Any level as a TMX element.
Result<ExportedMap> asTmx(const Creation &level)
{
    if (level.format == &tmxFormat())
        return ExportedMap{*level.content};
    if (level.format == &tmjFormat())
        return translated(tiledToXml(unpacked(*level.content), "map"));
    return exportLayers(level);
}

class TmxFormat : public LevelFormat {
public:
    Info info() const override { return {u"tmx"_s, Text::tr("Tiled map"), {u"tmx"_s, u"xml"_s}}; }

    Match recognise(Input &input) const override
    {
        if (input.opening() != u'<')
            return Match::No;
        const Result<Node> &xml = input.xml();
        return (xml ? isTmx(*xml) : input.text().contains(u"<map ")) ? Match::Whole : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(map, input.xml());
        if (!isTmx(map))
            return fail(notThisFormat());
        TRY(unpackLayers(map));
        return only(std::move(map));
    }

    Status check(const Node &map) const override { return isTmx(map) ? checkLayers(map) : fail(malformed()); }

    Scene scene(const Node &map, NamedFiles &files) const override { return sceneOfTmx(unpacked(map), files); }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        TRY_LET(exported, asTmx(level));
        if (!isTmx(exported.map))
            return fail(malformed());
        if (level.format != this && !checkLayers(exported.map))
            return fail(Text::tr("It holds names or characters that XML does not allow."));
        packLayers(exported.map);
        return GameFile{writeXml(exported.map), exported.losses};
    }
};

class TmjFormat : public LevelFormat {
public:
    Info info() const override { return {u"tmj"_s, Text::tr("Tiled JSON map"), {u"tmj"_s, u"json"_s}}; }

    Match recognise(Input &input) const override
    {
        const Match match = matchJson(input, isTmj, u"\"tilelayer\"");
        return match == Match::No ? matchJson(input, isTmj, u"\"compressionlevel\"") : match;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(map, takeJson(input, isTmj));
        TRY(unpackLayers(map));
        return only(std::move(map));
    }

    Status check(const Node &map) const override { return isTmj(map) ? checkLayers(map) : fail(malformed()); }

    Scene scene(const Node &map, NamedFiles &files) const override
    {
        return sceneOfTmx(tiledToXml(unpacked(map), "map").root, files);
    }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        TRY_LET(exported, level.format == this ? ExportedMap{*level.content} : asTmx(level));
        if (level.format != this) {
            exported = translated(tiledToJson(unpacked(std::move(exported.map))), exported.losses);
            TRY(check(exported.map)); // An unknown attribute may have taken the name of a member that JSON needs.
        }
        packLayers(exported.map);
        return GameFile{writeJson(exported.map, JsonLayout::Indented), exported.losses};
    }
};

} // namespace

const LevelFormat &tmxFormat()
{
    static const TmxFormat format;
    return format;
}

const LevelFormat &tmjFormat()
{
    static const TmjFormat format;
    return format;
}

} // namespace stowpix::level
