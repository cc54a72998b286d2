#include "card/Card.h"

#include "base/Limits.h"
#include "base/Picture.h"
#include "card/ExactLayer.h"
#include "card/Face.h"
#include "card/Layout.h"
#include "card/SturdyLayer.h"
#include "code/Envelope.h"
#include "pixels/LowBits.h"
#include "pixels/Png.h"

#include <QColorSpace>

#include <cmath>

namespace stowpix {
namespace {

/// The mean squared error of 40.05 dB PSNR, for all the layers together.
constexpr double errorBudget = 6.43;

/// The models make envelopes about four times shorter than the exact layer's. Past twice that, none is run.
constexpr int mostModelGain = 8;

/// The part of a cover that is shown: the window's shape, within `framing` and within the cover.
QRect shownPart(const QImage &cover, const QRectF &framing)
{
    const QRectF whole = cover.rect();
    const QRect wanted = (framing.intersects(whole) ? framing & whole : whole).toAlignedRect();
    const QSize size = cardWindowShape().scaled(wanted.size(), Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    return {wanted.topLeft() + QPoint(wanted.width() - size.width(), wanted.height() - size.height()) / 2, size};
}

QImage coverPicture(const QImage &cover, const QRectF &framing, QSize size)
{
    const QImage whole = cover.depth() == 32 ? cover : cover.convertToFormat(QImage::Format_ARGB32);
    const QRect part = shownPart(whole, framing);
    // A view of the part, since a photo can be large enough for a copy to matter.
    const QImage shown(whole.constScanLine(part.top()) + sizeof(QRgb) * part.left(), part.width(), part.height(),
                       whole.bytesPerLine(), whole.format());
    QImage picture = shown.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).copy();
    if (cover.colorSpace().isValid()) {
        picture.setColorSpace(cover.colorSpace());
        picture.convertToColorSpace(QColorSpace::SRgb);
    }
    return picture;
}

/// A player's own picture gets grain only when the mark is strong enough to show as blotches without it.
Grain grainFor(bool hasCover, qsizetype sturdyBytes)
{
    return hasCover && sturdyBytes < 600 ? Grain::BelowPicture : Grain::Everywhere;
}

Face faceOf(const Creation &creation, const QImage &cover, const CardOptions &options, qsizetype sturdyBytes, int side)
{
    const QSize size = layout::place(layout::window, layout::frameOfCard(side)).size().toSize();
    const Kind::Info info = creation.kind->info();
    return {.picture = cover.isNull() ? creation.kind->portrait(creation)->picture(size, options.view)
                                      : coverPicture(cover, options.framing, size),
            .accent = info.colour,
            .kind = info.title,
            .name = creation.title(),
            .highlights = creation.kind->describe(creation).highlights,
            .serial = QByteArray::fromHex(creation.id().toLatin1()),
            .isFileOnly = sturdyBytes == 0,
            .grain = options.finish ? grainFor(!cover.isNull(), sturdyBytes) : Grain::None};
}

/// Empty if the creation is too large for the sturdy layer.
Result<QByteArray> sealSturdily(const Creation &creation, qsizetype quickestSize)
{
    if (quickestSize > mostModelGain * sturdyRoom)
        return {};
    TRY_LET(envelope, seal(creation, Effort::Shortest));
    return envelope.size() <= sturdyRoom ? envelope : QByteArray();
}

QString survivalOf(qsizetype sturdyBytes)
{
    if (sturdyBytes == 0)
        return Text::tr("Send this card as a file: it does not survive resizing or recompression.");
    if (sturdyBytes <= 1150)
        return Text::tr("This card survives recompression, small previews and screenshots.");
    if (sturdyBytes <= 2200)
        return Text::tr("This card survives recompression and screenshots, but not the smallest previews.");
    return Text::tr("This card survives light recompression, but not every site. A file is safest.");
}

Status readBack(const Kinds &kinds, const Card &card, const Creation &creation, const QByteArray &gameLayer)
{
    const auto isSame = [&](const Creation &read) {
        return read.format == creation.format && *read.content == *creation.content;
    };
    Input saved(card.png);
    bool isGood = readExactLayer(kinds, saved, Covers::Skip).map(isSame).value_or(false) &&
                  readLowBits(card.picture, RowOrder::BottomUp, 0, gameLayer.size()) == gameLayer;
    if (isGood && card.isSturdy) {
        const auto found = readSturdyLayers(kinds, card.picture, Covers::Skip);
        isGood = found && isSame(found->front());
    }
    if (!isGood)
        return fail(Text::tr("The card could not be read back, so it was not made."));
    return {};
}

} // namespace

Result<Card> makeCard(const Kinds &kinds, const Creation &creation, const CardOptions &options)
{
    TRY_LET(quickest, seal(creation, Effort::Quickest));
    TRY_LET(shortest, sealSturdily(creation, quickest.size()));
    TRY_LET(gameLayer, creation.kind->gameLayer(creation));
    const qint64 lowBitPixels =
        pixelsForLowBits(exactHeaderSize + quickest.size()) + pixelsForLowBits(gameLayer.size());
    // The two layers start their last rows from the same side, so each needs that row to itself.
    const int side = std::max(layout::side, int(std::ceil(std::sqrt(lowBitPixels))) + 1);
    TRY(within(Limit::Pixels, qint64(side) * side));

    const QImage cover =
        options.cover.isNull() ? decodePicture(creation.cover, Orientation::Upright).value_or(QImage()) : options.cover;
    Card card{.picture = drawFace(faceOf(creation, cover, options, shortest.size(), side), side),
              .survival = survivalOf(shortest.size())};
    if (options.pictureOnly) {
        card.png = writePng(card.picture);
        return card;
    }

    const double lowBitError = 0.5 * double(lowBitPixels) / side / side;
    writeSturdyLayer(card.picture, {shortest, !cover.isNull()}, errorBudget - lowBitError);
    writeLowBits(card.picture, RowOrder::TopDown, 0, exactLayerBytes({quickest, !cover.isNull()}));
    writeLowBits(card.picture, RowOrder::BottomUp, 0, gameLayer);
    card.isSturdy = !shortest.isEmpty();
    card.hasGameLayer = !gameLayer.isEmpty();
    card.png = writePng(card.picture);
    TRY(readBack(kinds, card, creation, gameLayer));
    return card;
}

QSizeF cardWindowShape()
{
    return layout::window.size();
}

} // namespace stowpix
