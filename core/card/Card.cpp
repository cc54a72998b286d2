#include "card/Card.h"

#include "base/Limits.h"
#include "base/Picture.h"
#include "card/ExactLayer.h"
#include "code/Envelope.h"
#include "pixels/LowBits.h"
#include "pixels/Png.h"

#include <QPainter>

#include <cmath>

namespace stowpix {
namespace {

constexpr int usualSide = 1024;
constexpr QRect cardWindow(56, 56, 912, 684);

QRect windowOf(const QImage &card)
{
    const double scale = double(card.width()) / usualSide;
    return QTransform::fromScale(scale, scale).mapRect(cardWindow);
}

QImage drawCard(const Creation &creation, const QImage &cover, const CardOptions &options, int side)
{
    QImage card(side, side, QImage::Format_RGB32);
    card.fill(0xfff0eadc);
    const QRect window = windowOf(card);
    QPainter painter(&card);
    if (cover.isNull()) {
        painter.drawImage(window, creation.kind->portrait(creation)->picture(window.size(), options.view));
    } else {
        QRectF framing({}, cardWindowShape().scaled(cover.size(), Qt::KeepAspectRatio));
        framing.moveCenter(QRectF(cover.rect()).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(window, cover, options.framing.isEmpty() ? framing : options.framing);
    }
    QFont font(u"Inter"_s);
    font.setPixelSize(side / 16);
    painter.setFont(font);
    painter.drawText(QRect(0, window.bottom(), side, side - window.bottom()), Qt::AlignCenter, creation.title());
    return card;
}

} // namespace

Result<Card> makeCard(const Kinds &kinds, const Creation &creation, const CardOptions &options)
{
    const QImage cover =
        options.cover.isNull() ? decodePicture(creation.cover, Orientation::Upright).value_or(QImage()) : options.cover;
    TRY_LET(envelope, seal(creation, Effort::Quickest));
    TRY_LET(gameLayer, creation.kind->gameLayer(creation));
    const QByteArray exactLayer = exactLayerBytes({envelope, !cover.isNull()});
    const qint64 pixels = pixelsForLowBits(exactLayer.size()) + pixelsForLowBits(gameLayer.size());
    const int side = std::max(usualSide, int(std::sqrt(pixels)) + 2);
    TRY(within(Limit::Pixels, qint64(side) * side));

    Card card;
    card.picture = drawCard(creation, cover, options, side);
    clearLowBits(card.picture);
    card.survival = Text::tr("Send this card as a file: it does not survive resizing or recompression.");
    if (!options.pictureOnly) {
        writeLowBits(card.picture, RowOrder::TopDown, 0, exactLayer);
        writeLowBits(card.picture, RowOrder::BottomUp, 0, gameLayer);
        card.hasGameLayer = !gameLayer.isEmpty();
    }
    card.png = writePng(card.picture);
    if (!options.pictureOnly) {
        Input saved(card.png);
        TRY(readExactLayer(kinds, saved, Covers::Skip));
    }
    return card;
}

QSizeF cardWindowShape()
{
    return cardWindow.size();
}

Result<Creation> readExactLayer(const Kinds &kinds, Input &input, Covers covers)
{
    TRY_LET(cargo, findExactLayer(input));
    TRY_LET(creation, unseal(kinds, cargo.envelope));
    if (covers == Covers::Keep && cargo.hasCover && input.picture())
        creation.cover = encodePicture(input.picture()->copy(windowOf(*input.picture())), "jpeg", 90);
    return creation;
}

Result<std::vector<Creation>> readSturdyLayers(const Kinds &, const QImage &, Covers)
{
    return fail(Error::Unrecognised, Text::tr("The picture holds no creation."));
}

} // namespace stowpix
