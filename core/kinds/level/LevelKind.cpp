#include "kinds/level/LevelKind.h"

#include "kinds/level/LevelFormat.h"
#include "kinds/level/Summary.h"
#include "kinds/level/portrait/LevelPortrait.h"
#include "kinds/level/portrait/TileArt.h"

namespace stowpix::level {
namespace {

class LevelKind : public Kind {
public:
    Info info() const override { return {2, u"level"_s, Text::tr("Level"), Text::tr("Levels"), 0xff3fa66b}; }

    std::vector<const Format *> formats() const override
    {
        return {&tmxFormat(), &tmjFormat(),  &ldtkFormat(),       &constructFormat(),
                &csvFormat(), &textFormat(), &tweetTilesFormat(), &pixelMapFormat()};
    }

    Status check(const Creation &level) const override { return LevelFormat::of(level).check(*level.content); }

    QString nameInContent(const Creation &level) const override
    {
        return tidyName(LevelFormat::of(level).titleIn(*level.content));
    }

    std::optional<Node> withoutName(const Creation &level) const override
    {
        return LevelFormat::of(level).essence(*level.content);
    }

    Description describe(const Creation &level) const override { return summaryOf(sceneOf(level)); }

    std::vector<Fact> details(const Creation &level) const override { return detailsOf(sceneOf(level)); }

    std::unique_ptr<Portrait> portrait(const Creation &level) const override
    {
        NamedFiles files(level.attachments);
        Scene scene = LevelFormat::of(level).scene(*level.content, files);
        return portraitOf(std::move(scene), std::move(files));
    }

    void attachFiles(Creation &level, const QString &folder) const override
    {
        NamedFiles files({}, folder);
        const Scene scene = LevelFormat::of(level).scene(*level.content, files);
        fetchPictures(scene, files);
        level.attachments = files.attachments();
    }
};

} // namespace

const Kind &kind()
{
    static const LevelKind kind;
    return kind;
}

} // namespace stowpix::level
