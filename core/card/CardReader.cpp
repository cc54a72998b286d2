#include "card/Card.h"

#include "base/Picture.h"
#include "card/ExactLayer.h"
#include "card/FrameFinder.h"
#include "card/Layout.h"
#include "card/SturdyLayer.h"
#include "code/Envelope.h"
#include "pixels/Luma.h"

#include <algorithm>

namespace stowpix {
namespace {

constexpr int mostFalseFrames = 12;

/// Empty unless all of the window is in the picture.
QByteArray coverIn(const QImage &picture, const QRectF &frame)
{
    const QRectF insideCorners = layout::window.adjusted(4, 3, -4, -3);
    const QRect area = layout::place(insideCorners, frame).toRect();
    return picture.rect().contains(area) ? encodePicture(picture.copy(area), "jpeg", 90) : QByteArray();
}

} // namespace

Result<Creation> readExactLayer(const Kinds &kinds, Input &input, Covers covers)
{
    TRY_LET(cargo, findExactLayer(input));
    TRY_LET(creation, unseal(kinds, cargo.envelope));
    if (covers == Covers::Keep && cargo.hasCover && input.picture())
        creation.cover = coverIn(*input.picture(), layout::frameOfCard(input.picture()->width()));
    return creation;
}

Result<std::vector<Creation>> readSturdyLayers(const Kinds &kinds, const QImage &picture, Covers covers)
{
    const QImage luma = lumaOf(picture);
    std::vector<Creation> creations;
    std::vector<QRectF> cards;
    Error trouble = noCard();
    int falseFrames = 0;
    for (const QRectF &frame : findFrames(luma)) {
        // What lies on a card is that card again, or another one shown on its cover.
        const auto overlaps = [&](const QRectF &card) {
            return card.contains(frame.center()) || frame.contains(card.center());
        };
        if (std::any_of(cards.begin(), cards.end(), overlaps))
            continue;
        const Result<Cargo> cargo = readSturdyLayer(luma, frame);
        if (!cargo && cargo.error().cause == Error::Unrecognised) {
            if (++falseFrames == mostFalseFrames)
                break;
            continue;
        }
        cards.push_back(frame);
        Result<Creation> creation = cargo.and_then([&](const Cargo &read) { return unseal(kinds, read.envelope); });
        if (!creation) {
            trouble = creation.error();
            continue;
        }
        if (covers == Covers::Keep && cargo->hasCover)
            creation->cover = coverIn(picture, frame);
        creations.push_back(*std::move(creation));
    }
    if (creations.empty())
        return fail(trouble);
    return creations;
}

} // namespace stowpix
