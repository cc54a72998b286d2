#pragma once

#include <QImage>

#include <array>
#include <vector>

// A card's brightness as a sum of short waves: a modulated lapped transform of the square within its frame.
// The waves are orthonormal, overlap smoothly and are defined at every scale, so a resized card is measured as it is,
// and whatever covers one part of it disturbs only the waves there.

namespace stowpix {

constexpr int patchesAcross = 29, patchCount = patchesAcross * patchesAcross;

/// A frequency: each step is one more cycle in the width of a patch, which is 64 units.
struct Band {
    int across = 0;
    int down = 0;

    int squaredFrequency() const { return (2 * across + 1) * (2 * across + 1) + (2 * down + 1) * (2 * down + 1); }
};

/// One band's wave in every patch, row by row. A strength of 32 moves a patch's brightness by about one level.
using Strengths = std::array<float, patchCount>;

/// `luma` shows a card's frame at `frame`, which may reach past its edges.
std::vector<Strengths> measureWaves(const QImage &luma, const QRectF &frame, const std::vector<Band> &bands);

/// Changes red, green and blue alike, by even amounts, which keeps the low bits and makes the file smaller.
void addWaves(QImage &card, const std::vector<Band> &bands, const std::vector<Strengths> &strengths);

} // namespace stowpix
