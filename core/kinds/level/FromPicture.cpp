#include "kinds/level/FromPicture.h"

#include "base/Limits.h"
#include "kinds/level/LevelFormat.h"
#include "kinds/level/LevelKind.h"
#include "kinds/level/tiled/TiledScene.h"

#include <QVector3D>

#include <algorithm>
#include <span>

namespace stowpix::level {
namespace {

/// Colours are gathered in bins of five bits a channel, so that the work on them does not grow with the level.
constexpr int binCount = 1 << 15;

int binOf(QRgb colour)
{
    return (qRed(colour) >> 3) << 10 | (qGreen(colour) >> 3) << 5 | qBlue(colour) >> 3;
}

bool isClear(QRgb colour)
{
    return qAlpha(colour) < 128;
}

struct ColourSum {
    QVector3D mean;
    float count = 0;

    void add(QVector3D colour, float weight)
    {
        count += weight;
        mean += (colour - mean) * (weight / count);
    }

    QRgb rgb() const { return qRgb(qRound(mean.x()), qRound(mean.y()), qRound(mean.z())); }
};

/// Squared, and weighted roughly as the eye sees it.
float colourDistance(QVector3D a, QVector3D b)
{
    return QVector3D::dotProduct((a - b) * (a - b), {3, 4, 2});
}

size_t nearestOf(const std::vector<ColourSum> &centres, QVector3D colour)
{
    const auto distance = [&](const ColourSum &centre) { return colourDistance(centre.mean, colour); };
    return std::ranges::min_element(centres, {}, distance) - centres.begin();
}

/// K-means, each centre starting at the colour that is served worst by those before it.
std::vector<ColourSum> mainColours(const std::vector<ColourSum> &colours, int most)
{
    std::vector<ColourSum> centres;
    std::vector<float> harm(colours.size());
    std::ranges::transform(colours, harm.begin(), [](const ColourSum &colour) { return colour.count * 1e6F; });
    for (auto worst = harm.begin();
         std::ssize(centres) < most && (worst = std::ranges::max_element(harm)) != harm.end() && *worst > 0;) {
        centres.push_back(colours[worst - harm.begin()]);
        for (size_t i = 0; i < colours.size(); ++i)
            harm[i] = std::min(harm[i], colours[i].count * colourDistance(colours[i].mean, centres.back().mean));
    }
    constexpr int rounds = 8;
    for (int round = 0; round < rounds; ++round) {
        std::vector<ColourSum> moved(centres.size());
        for (const ColourSum &colour : colours)
            moved[nearestOf(centres, colour.mean)].add(colour.mean, colour.count);
        std::erase_if(moved, [](const ColourSum &centre) { return centre.count == 0; });
        centres = std::move(moved);
    }
    std::ranges::stable_sort(centres, {}, [](const ColourSum &centre) { return qGray(centre.rgb()); });
    return centres;
}

/// A pixel for each cell. Of a large picture only some pixels in each cell are averaged, which keeps a preview live.
QImage shrunk(const QImage &picture, QSize cells)
{
    constexpr int samplesAcross = 6;
    const QImage sampled = picture.scaled(picture.size().boundedTo(cells * samplesAcross));
    return sampled.scaled(cells, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertedTo(QImage::Format_ARGB32);
}

} // namespace

Result<Creation> fromPicture(const QImage &picture, QSize cells, int tileKinds)
{
    if (picture.isNull() || cells.isEmpty())
        return fail(Text::tr("A level needs a picture and a size of at least one cell."));
    const qint64 count = qint64(cells.width()) * cells.height();
    TRY(within(Limit::Cells, count));
    const QImage small = shrunk(picture, cells);
    const std::span pixels(reinterpret_cast<const QRgb *>(small.constBits()), size_t(small.sizeInBytes() / 4));

    std::vector<ColourSum> bins(binCount), colours;
    for (const QRgb pixel : pixels) {
        if (!isClear(pixel))
            bins[binOf(pixel)].add(QVector3D(float(qRed(pixel)), float(qGreen(pixel)), float(qBlue(pixel))), 1);
    }
    std::ranges::copy_if(bins, std::back_inserter(colours), [](const ColourSum &bin) { return bin.count > 0; });
    const std::vector<ColourSum> palette = mainColours(colours, std::clamp(tileKinds, 1, mostTileKinds));

    std::vector<quint32> tileOfBin(binCount);
    std::ranges::transform(bins, tileOfBin.begin(), [&](const ColourSum &bin) {
        return bin.count > 0 ? quint32(nearestOf(palette, bin.mean) + 1) : 0;
    });
    Grid grid{cells.width(), cells.height(), std::vector<quint32>(count)};
    std::ranges::transform(pixels, grid.cells.begin(),
                           [&](QRgb pixel) { return isClear(pixel) ? 0 : tileOfBin[binOf(pixel)]; });

    Sheet sheet{.name = u"tiles"_s};
    for (const ColourSum &colour : palette)
        sheet.colours.insert(quint32(sheet.colours.size()), colour.rgb());
    Node map = newTmx({}, {sheet}, {Node::ofGrid("Tiles", std::move(grid))});
    return Creation{&kind(), &tmxFormat(), {}, std::make_shared<const Node>(std::move(map))};
}

} // namespace stowpix::level
