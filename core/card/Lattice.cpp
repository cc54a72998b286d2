#include "card/Lattice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stowpix {
namespace {

/// Restores what resizing and tone changes took from each band: exp(contrast + blur × pitch).
struct Correction {
    float contrast = 0;
    float blur = 0;

    float gain(float pitch) const { return std::exp(contrast + blur * pitch); }
};

/// Strengths of one band, in steps, that show its gain: weaker ones fit any gain, and stronger ones none.
struct Witnesses {
    float pitch = 0; ///< The square of the band's frequency, as a share of the highest band's.
    std::vector<float> sizes;
};

std::vector<Witnesses> witnessesOf(const std::vector<Strengths> &strengths, const std::vector<Band> &bands, float step)
{
    constexpr float weakest = 0.6F, strongest = 3;
    constexpr int scatter = 321; // Shares no factor with `patchCount`.
    const size_t mostInBand = 8 + 600 / bands.size();
    const auto square = [](const Band &band) {
        return (band.across + 0.5F) * (band.across + 0.5F) + (band.down + 0.5F) * (band.down + 0.5F);
    };
    std::vector<Witnesses> all(bands.size());
    for (size_t band = 0; band < bands.size(); ++band) {
        all[band].pitch = square(bands[band]) / square(bands.back());
        for (int i = 0; i < patchCount && all[band].sizes.size() < mostInBand; ++i) {
            const float size = std::abs(strengths[band][(i + band) * scatter % patchCount]) / step;
            if (size > weakest && size < strongest)
                all[band].sizes.push_back(size);
        }
    }
    return all;
}

float misfit(const std::vector<Witnesses> &all, const Correction &correction)
{
    float sum = 0;
    for (const Witnesses &band : all) {
        const float toHalfSteps = 2 * correction.gain(band.pitch);
        for (const float size : band.sizes) {
            const float halfSteps = size * toHalfSteps;
            sum += std::abs(halfSteps - float(int(halfSteps)) - 0.5F);
        }
    }
    return sum;
}

Correction bestCorrection(const std::vector<Witnesses> &all)
{
    Correction best;
    float least = misfit(all, best);
    const auto searchAround = [&](Correction centre, float spacing, int contrasts, int blurs) {
        for (int i = -contrasts; i <= contrasts; ++i) {
            for (int j = -blurs; j <= blurs; ++j) {
                const Correction tried{centre.contrast + i * spacing, centre.blur + 1.5F * j * spacing};
                if (const float amount = misfit(all, tried); amount < least) {
                    least = amount;
                    best = tried;
                }
            }
        }
    };
    searchAround({0.05F, 0.15F}, 0.05F, 4, 7);
    for (const float spacing : {0.025F, 0.012F, 0.006F})
        searchAround(best, spacing, 1, 1);
    return best;
}

} // namespace

float distanceToBit(float strength, float step, bool bit)
{
    return -std::remainder(strength - (bit ? step : -step) / 4, step);
}

float leaning(float steps)
{
    const float offset = steps - float(int(steps + std::copysign(0.5F, steps)));
    return 16 * offset * (0.5F - std::abs(offset)); // Nearly a sine, and much cheaper.
}

std::vector<float> beliefsFrom(std::vector<Strengths> strengths, const std::vector<Band> &bands, float step)
{
    const std::vector<Witnesses> witnesses = witnessesOf(strengths, bands, step);
    const Correction correction = bestCorrection(witnesses);

    // Trust grows with how near the strengths lie to bits, and falls where the picture's own detail is strong.
    // The weights were fitted on cards put through JPEG, WebP, resizing, palettes and overlays.
    constexpr float bandWeight = 4, patchWeight = 2.2F, detailWeight = -0.9F;
    Strengths patchTrust{};
    for (size_t band = 0; band < bands.size(); ++band) {
        const float toSteps = correction.gain(witnesses[band].pitch) / step;
        for (int patch = 0; patch < patchCount; ++patch) {
            const float steps = strengths[band][patch] * toSteps, lean = leaning(steps);
            patchTrust[patch] += patchWeight * lean * lean + (std::abs(steps) > 0.5F ? detailWeight : 0);
            strengths[band][patch] = lean;
        }
    }
    for (float &amount : patchTrust)
        amount = std::exp(amount / bands.size());

    std::vector<float> beliefs;
    beliefs.reserve(bands.size() * patchCount);
    for (const Strengths &leans : strengths) {
        const float clarity = std::inner_product(leans.begin(), leans.end(), leans.begin(), 0.F) / patchCount;
        const float bandTrust = std::exp(bandWeight * clarity);
        for (int patch = 0; patch < patchCount; ++patch)
            beliefs.push_back(leans[patch] * bandTrust * patchTrust[patch]);
    }
    return beliefs;
}

} // namespace stowpix
