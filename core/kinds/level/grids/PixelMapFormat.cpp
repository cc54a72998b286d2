#include "base/Limits.h"
#include "base/Picture.h"
#include "kinds/level/TileExport.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/grids/GridFormat.h"
#include "model/Input.h"
#include "pixels/Png.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace stowpix::level {
namespace {

/// The opaque pixels that come before the tiles. Each holds a number in its red, green and blue.
enum HeaderPixel { Mark, LastColumn, LastRow, AlphaStandIn, Checksum, HeaderPixels };

constexpr QRgb pixelMapMark = 0xff53'7854;
constexpr uchar emptyByte = 255;
constexpr size_t channels = 4;

/// Editors and browsers wipe the colour of a clear pixel, so in alpha, 0 changes places with a value not in use.
void swapInAlpha(std::span<uchar> tiles, uchar standIn)
{
    for (size_t i = channels - 1; i < tiles.size(); i += channels)
        tiles[i] = tiles[i] == 0 ? standIn : tiles[i] == standIn ? 0 : tiles[i];
}

uchar unusedAlpha(std::span<const uchar> tiles)
{
    std::array<bool, 256> isUsed{};
    for (size_t i = channels - 1; i < tiles.size(); i += channels)
        isUsed[tiles[i]] = true;
    const auto unused = std::ranges::find(isUsed, false);
    return unused == isUsed.end() ? 0 : uchar(unused - isUsed.begin());
}

int checksumOf(std::span<const uchar> tiles)
{
    return qChecksum({tiles.data(), std::ssize(tiles)});
}

/// Four tile numbers in each pixel of a PNG, in red, green, blue and alpha.
class PixelMapFormat : public GridFormat {
public:
    Info info() const override { return {u"pixel-map"_s, Text::tr("Pixel map"), {u"png"_s}, false}; }

    Match recognise(Input &input) const override
    {
        if (!input.bytes().startsWith("\x89PNG"))
            return Match::No;
        const Result<QImage> top = readPngTop(input.bytes(), 1);
        return top && top->pixel(Mark, 0) == pixelMapMark ? Match::Whole : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(decoded, input.picture());
        const bool hasHeader = decoded.width() >= HeaderPixels && decoded.pixel(Mark, 0) == pixelMapMark;
        const auto number = [&](HeaderPixel pixel) { return int(decoded.pixel(pixel, 0) & RGB_MASK); };
        Grid grid = hasHeader ? Grid{number(LastColumn) + 1, number(LastRow) + 1}
                              : Grid{int(channels) * decoded.width(), decoded.height()};
        const qint64 count = qint64(grid.width) * grid.height;
        TRY(within(Limit::Cells, count));

        QImage picture = decoded.convertToFormat(QImage::Format_RGBA8888);
        const auto tiles =
            std::span(picture.bits(), picture.sizeInBytes()).subspan(hasHeader ? channels * HeaderPixels : 0);
        if (std::ssize(tiles) < count)
            return fail(wrongCellCount(Text::tr("The level"), grid, std::ssize(tiles)));
        if (hasHeader && !decoded.hasAlphaChannel())
            return fail(Text::tr("The picture has lost its transparency, which held every fourth tile."));
        swapInAlpha(tiles, hasHeader ? uchar(number(AlphaStandIn)) : 0);
        if (hasHeader && checksumOf(tiles.first(count)) != number(Checksum))
            return fail(Text::tr("The pixel map's colours were changed. Ask for the original PNG file."));
        grid.cells.resize(count);
        std::ranges::transform(tiles.first(count), grid.cells.begin(), [](uchar tile) { return uchar(tile + 1); });
        return only(contentOf(std::move(grid)));
    }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        TRY_LET(exported, exportGrid(level, 0));
        const Grid &grid = exported.grid;
        TRY(requireTilesUpTo(grid, emptyByte - 1));

        // One pixel more than is needed is left translucent, so that no tool takes the alpha channel for unused.
        const int pixels = HeaderPixels + int((grid.cells.size() + channels - 1) / channels) + 1;
        const int side = std::max<int>(HeaderPixels, int(std::ceil(std::sqrt(pixels))));
        QImage picture(side, (pixels + side - 1) / side, QImage::Format_RGBA8888);
        const auto room = std::span(picture.bits(), picture.sizeInBytes()).subspan(channels * HeaderPixels);
        std::ranges::fill(room, emptyByte - 1);
        std::ranges::transform(grid.cells, room.begin(), [](quint32 cell) { return uchar(cell - 1); });
        const int checksum = checksumOf(room.first(grid.cells.size()));
        const uchar standIn = unusedAlpha(room);
        swapInAlpha(room, standIn);

        int x = 0;
        for (const QRgb number :
             {pixelMapMark, QRgb(grid.width - 1), QRgb(grid.height - 1), QRgb(standIn), QRgb(checksum)})
            picture.setPixel(x++, 0, number | ~RGB_MASK);
        return GameFile{encodePicture(picture, "png"), exported.losses};
    }
};

} // namespace

const LevelFormat &pixelMapFormat()
{
    static const PixelMapFormat format;
    return format;
}

} // namespace stowpix::level
