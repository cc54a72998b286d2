#pragma once

#include "kinds/level/NamedFiles.h"
#include "kinds/level/Scene.h"
#include "model/Format.h"

namespace stowpix::level {

/// What the kind asks of each of its formats, beyond reading and writing.
class LevelFormat : public Format {
public:
    static const LevelFormat &of(const Creation &level) { return static_cast<const LevelFormat &>(*level.format); }

    /// Refuses content that `read` would not have given.
    virtual Status check(const Node &content) const = 0;

    virtual Scene scene(const Node &content, NamedFiles &files) const = 0;

    /// The title that the content holds, if any.
    virtual QString titleIn(const Node &) const { return {}; }

    /// The content without what does not tell levels apart, such as its title, or nothing if that is all of it.
    virtual std::optional<Node> essence(const Node &) const { return {}; }

protected:
    std::vector<Creation> only(Node content) const
    {
        const QString title = titleIn(content);
        return {creation(std::move(content), title)};
    }

    /// `Whole` for JSON that passes `test`, and for broken JSON that holds `telltale`.
    static Match matchJson(Input &input, bool (*test)(const Node &), QStringView telltale);

    /// The input's JSON, moved out of it, if it passes `test`.
    Result<Node> takeJson(Input &input, bool (*test)(const Node &)) const;

    /// The refusal of an input that was said to be in this format.
    Error notThisFormat() const;

    /// For `essence`: the content with one member's text blanked.
    static std::optional<Node> blanked(const Node &content, std::string_view member);
};

/// A level's scene without the files that it names.
Scene sceneOf(const Creation &level);

const LevelFormat &tmxFormat();
const LevelFormat &tmjFormat();
const LevelFormat &ldtkFormat();
const LevelFormat &constructFormat();
const LevelFormat &csvFormat();
const LevelFormat &textFormat();
const LevelFormat &tweetTilesFormat();
const LevelFormat &pixelMapFormat();

} // namespace stowpix::level
