#include "kinds/level/LevelFormat.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/tiled/TiledCells.h"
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

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        Node map = *level.content;
        packLayers(map);
        return GameFile{writeXml(map)};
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

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        Node map = *level.content;
        packLayers(map);
        return GameFile{writeJson(map, JsonLayout::Indented)};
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
