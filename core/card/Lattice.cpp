#include "card/Lattice.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace stowpix {
namespace {

/// Restores what resizing and tone changes took from each band: exp(contrast + blur × pitch).
struct Correction {
    float contrast = 0;
    float blur = 0;

    float gain(float pitch) const { return std::exp(contrast + blur * pitch); }
};

/// The square of a band's frequency, as a share of the highest band's.
float pitchOf(const std::vector<Band> &bands, size_t band)
{
    return float(bands[band].squaredFrequency()) / float(bands.back().squaredFrequency());
}

/// Some of the strengths, in steps, that show each band's gain: weaker ones fit any gain.
class Witnesses {
public:
    Witnesses(const std::vector<Strengths> &strengths, const std::vector<Band> &bands, float step, float strongest,
              size_t most)
    {
        constexpr float weakest = 0.6F;
        constexpr int scatter = 321; // Shares no factor with `patchCount`.
        for (size_t band = 0; band < bands.size(); ++band) {
            Group &group = m_groups.emplace_back(Group{pitchOf(bands, band)});
            for (int i = 0; i < patchCount && group.sizes.size() <= most / bands.size(); ++i) {
                const float size = std::abs(strengths[band][(i + band) * scatter % patchCount]) / step;
                if (size > weakest && size < strongest)
                    group.sizes.push_back(size);
            }
        }
    }

    /// The best on a grid of this many spacings to each side.
    Correction bestAround(const Correction &centre, float spacing, int contrasts, int blurs) const
    {
        Correction best;
        float least = std::numeric_limits<float>::max();
        for (int i = -contrasts; i <= contrasts; ++i) {
            for (int j = -blurs; j <= blurs; ++j) {
                const Correction tried{centre.contrast + i * spacing, centre.blur + 1.5F * j * spacing};
                if (const float amount = misfit(tried); amount < least) {
                    least = amount;
                    best = tried;
                }
            }
        }
        return best;
    }

private:
    struct Group {
        float pitch;
        std::vector<float> sizes;
    };

    float misfit(const Correction &correction) const
    {
        // Unusual corrections must earn their place, or heavy noise would pick them.
        float sum = 100 * std::abs(correction.contrast) + 30 * std::abs(correction.blur - 0.04F);
        for (const Group &group : m_groups) {
            const float toHalfSteps = 2 * correction.gain(group.pitch);
            for (const float size : group.sizes) {
                const float halfSteps = size * toHalfSteps;
                sum += std::abs(halfSteps - float(int(halfSteps)) - 0.5F);
            }
        }
        return sum;
    }

    std::vector<Group> m_groups;
};

Correction bestCorrection(const std::vector<Strengths> &strengths, const std::vector<Band> &bands, float step)
{
    // Strong witnesses are exact but fit only a narrow range of gains, so the coarse search goes without them.
    Correction best = Witnesses(strengths, bands, step, 3, 900).bestAround({0.05F, 0.15F}, 0.05F, 4, 7);
    const Witnesses many(strengths, bands, step, 8, 4000);
    for (const float spacing : {0.025F, 0.015F, 0.007F})
        best = many.bestAround(best, spacing, 1, 1);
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
    const Correction correction = bestCorrection(strengths, bands, step);

    // Trust grows with how near the strengths lie to bits, and falls where the picture's own detail is strong.
    // The weights were fitted on cards put through JPEG, WebP, resizing, palettes and overlays.
    constexpr float bandWeight = 3, patchWeight = 1.8F, detailWeight = -0.8F;
    Strengths patchTrust{};
    for (size_t band = 0; band < bands.size(); ++band) {
        const float toSteps = correction.gain(pitchOf(bands, band)) / step;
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
