#include "base/Limits.h"
#include "kinds/level/TileExport.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/grids/GridFormat.h"
#include "model/Input.h"

#include <QRegularExpression>

namespace stowpix::level {
namespace {

constexpr char16_t emptySign = u'@', lastSign = 0xFF;

/// The width, then a character for each tile, counted from 'A'.
class TweetTilesFormat : public GridFormat {
public:
    Info info() const override { return {u"tweet-tiles"_s, Text::tr("Tweet tiles"), {u"txt"_s}}; }

    Match recognise(Input &) const override { return Match::No; }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        static const QRegularExpression opening(uR"(\A\s*0*([1-9][0-9]{0,8})[,;: ]?)"_s);
        TRY_LET(text, textIn(input));
        const QRegularExpressionMatch head = opening.match(text.left(256).toString());
        if (!head.hasMatch())
            return fail(Text::tr("It does not begin with the level's width."));
        QStringView tiles = text.sliced(head.capturedEnd());
        while (!tiles.isEmpty() && tiles.back() <= u' ') // U+0085 and U+00A0 are tiles, not white space.
            tiles.chop(1);
        TRY(within(Limit::Cells, tiles.size()));

        const int width = head.captured(1).toInt();
        Grid grid{width, std::max(int((tiles.size() + width - 1) / width), 1)};
        for (const QChar &sign : tiles) {
            if (sign < emptySign || sign > lastSign) {
                const QString place = Text::tr("Character %1").arg(&sign - text.data() + 1);
                return fail(notATile(place, QString(sign).toStdString()));
            }
            grid.cells.push_back(sign.unicode() - emptySign);
        }
        if (tiles.size() != qint64(grid.width) * grid.height)
            return fail(wrongCellCount(Text::tr("The level"), grid, tiles.size()));
        return only(contentOf(std::move(grid)));
    }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        TRY_LET(exported, exportGrid(level, 0));
        TRY(requireTilesUpTo(exported.grid, lastSign - u'A'));
        QString code = QString::number(exported.grid.width);
        for (const quint32 cell : exported.grid.cells)
            code += QChar(emptySign + cell);
        return GameFile{code.toUtf8(), exported.losses};
    }
};

} // namespace

const LevelFormat &tweetTilesFormat()
{
    static const TweetTilesFormat format;
    return format;
}

} // namespace stowpix::level
