#include "kinds/vehicle/code/OptionModel.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

/// A weight of 2^21 doubles an option's odds. Scores count in 64ths of that.
constexpr int doublingBits = 21, scoreBits = 6;
constexpr qint32 largestWeight = 15 << doublingBits;

/// The best option's share, and what falls to one that scores up to 63 less.
constexpr auto sharesBelowBest = [] {
    std::array<qint64, 1 << scoreBits> shares{1 << 24};
    for (size_t i = 1; i < shares.size(); ++i)
        shares[i] = shares[i - 1] * 1062175491 >> 30; // 2^(-1/64)
    return shares;
}();

constexpr int ownBits = 14;

/// Errors below this, in 65,536ths, teach too little to be worth the time.
constexpr int leastTellingError = 32;

} // namespace

OptionModel::OptionModel(Coder &coder, const std::string &name, int bits)
    : m_coder(coder), m_tutor(coder.tables().tutor(name)), m_shift(32 - bits), m_learnedCount(1U << bits)
{
    m_weights.reserve(m_learnedCount + (1 << ownBits));
    m_weights.resize(m_learnedCount);
    coder.tables().lesson(name).readWeights(m_weights);
    if (m_tutor)
        m_tutor->lendWeights(m_weights);
    m_weights.resize(m_learnedCount + (1 << ownBits));
}

OptionModel::~OptionModel()
{
    if (!m_tutor)
        return;
    // Weights fade a little, or training would learn its vehicles by heart.
    m_weights.resize(m_learnedCount);
    constexpr int fading = 120;
    for (qint32 &weight : m_weights)
        weight -= weight / fading;
    m_tutor->noteTraitWeights(m_weights, m_choices);
}

void OptionModel::describe(std::initializer_list<Trait> traits)
{
    if (m_traitCount + traits.size() > m_traits.size())
        m_traits.resize(2 * (m_traitCount + traits.size()));
    quint32 *noted = &m_traits[m_traitCount];
    const std::array<quint32, 3> firsts{0, 0, m_learnedCount};
    const std::array<int, 3> shifts{m_shift, m_shift, 32 - ownBits};
    quint32 place = m_place;
    qint64 score = 0;
    for (const Trait &trait : traits) {
        const quint32 key = trait.key * 0x85ebca6b + ++place * 0xc2b2ae35;
        const quint32 index = firsts[trait.sort] + ((key ^ key >> 15) * 0x9e3779b1 >> shifts[trait.sort]);
        score += m_weights[index];
        *noted++ = index << 2 | trait.sort;
    }
    m_place = place;
    m_traitCount += traits.size();
    m_options.back().score += score;
}

size_t OptionModel::choose(size_t value)
{
    const auto isWorse = [](const Option &a, const Option &b) { return a.score < b.score; };
    const qint64 best = std::max_element(m_options.begin(), m_options.end(), isWorse)->score;
    m_sums.assign(1, 0);
    for (const Option &option : m_options) {
        const qint64 behind = (best - option.score) >> (doublingBits - scoreBits);
        const qint64 share = sharesBelowBest[behind % (1 << scoreBits)] >> std::min<qint64>(behind >> scoreBits, 32);
        m_sums.push_back(m_sums.back() + share + 64);
    }

    size_t first = 0;
    for (size_t end = m_options.size(); end - first > 1;) {
        const size_t middle = (first + end) / 2;
        const qint64 chance = (m_sums[end] - m_sums[middle]) * certain / (m_sums[end] - m_sums[first]);
        (m_coder.flag(value >= middle, int(std::clamp<qint64>(chance, 1, certain - 1))) ? first : end) = middle;
    }
    learn(first);
    m_coder.work(m_traitCount / 4);
    m_options.clear();
    m_traitCount = 0;
    return first;
}

void OptionModel::learn(size_t chosen)
{
    // For each sort of trait, in 32nds of a doubling for a whole error.
    static constexpr std::array<int, 3> paces{2, 7, 7};
    ++m_choices;
    for (size_t i = 0; i < m_options.size(); ++i) {
        const int error = (i == chosen ? certain : 0) - int((m_sums[i + 1] - m_sums[i]) * certain / m_sums.back());
        if (std::abs(error) < leastTellingError)
            continue;
        const size_t end = i + 1 < m_options.size() ? m_options[i + 1].firstTrait : m_traitCount;
        for (size_t trait = m_options[i].firstTrait; trait < end; ++trait) {
            qint32 &weight = m_weights[m_traits[trait] >> 2];
            weight = std::clamp(weight + error * paces[m_traits[trait] & 3], -largestWeight, largestWeight);
        }
    }
}

} // namespace stowpix::vehicle
