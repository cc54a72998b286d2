#include "card/TurboCode.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <random>
#include <utility>

namespace stowpix {
namespace {

constexpr int stateCount = 8;
constexpr int streamCount = 5; // The message; each code's first parity; each code's second parity.
constexpr int mostPasses = 32;
constexpr float trust = 0.75F; // A decoder that follows only the best paths overrates what it learns.

/// One step of the code with feedback 13 and parities 15 and 17, in octal.
struct Transition {
    int next, firstParity, secondParity;
};

constexpr Transition transition(int state, int bit)
{
    const int newest = state & 1, middle = state >> 1 & 1, oldest = state >> 2;
    const int fed = bit ^ middle ^ oldest;
    return {(state << 1 | fed) % stateCount, fed ^ newest ^ oldest, fed ^ newest ^ middle ^ oldest};
}

using Scores = std::array<float, stateCount>;
constexpr float impossible = -1e30F;
constexpr Scores allImpossible{impossible, impossible, impossible, impossible,
                               impossible, impossible, impossible, impossible};

/// Calls `visit(state, bit, next, parities)` for every transition, unrolled so that all four are constants.
template <typename Visit>
void visitTransitions(Visit visit)
{
    [&]<int... index>(std::integer_sequence<int, index...>)
    {
        (visit(index / 2, index % 2, transition(index / 2, index % 2).next,
               transition(index / 2, index % 2).firstParity + 2 * transition(index / 2, index % 2).secondParity),
         ...);
    }
    (std::make_integer_sequence<int, 2 * stateCount>());
}

Scores levelled(const Scores &scores)
{
    Scores out;
    for (int state = 0; state < stateCount; ++state)
        out[state] = scores[state] - scores[0];
    return out;
}

/// What one code's parity adds to the beliefs about the bits that went into it (the max-log MAP algorithm).
/// `history` is room to work in.
void learnFromParity(const std::vector<float> &bits, const std::vector<float> &first, const std::vector<float> &second,
                     std::vector<Scores> &history, std::vector<float> &learned)
{
    const auto parityScores = [&](size_t i) { return std::array{0.F, first[i], second[i], first[i] + second[i]}; };
    Scores before = allImpossible;
    before[0] = 0;
    for (size_t i = 0; i < bits.size(); ++i) {
        history[i] = before;
        const auto parity = parityScores(i);
        Scores best = allImpossible;
        visitTransitions([&](int state, int bit, int next, int parities) {
            best[next] = std::max(best[next], before[state] + (bit ? parity[parities] + bits[i] : parity[parities]));
        });
        before = levelled(best);
    }

    Scores after{};
    for (size_t i = bits.size(); i-- > 0;) {
        const auto parity = parityScores(i);
        Scores best = allImpossible;
        std::array bestWith{impossible, impossible};
        visitTransitions([&](int state, int bit, int next, int parities) {
            const float onward = after[next] + parity[parities];
            bestWith[bit] = std::max(bestWith[bit], history[i][state] + onward);
            best[state] = std::max(best[state], bit ? onward + bits[i] : onward);
        });
        after = levelled(best);
        learned[i] = trust * (bestWith[1] - bestWith[0]);
    }
}

} // namespace

TurboCode::TurboCode(int messageBytes) : m_bits(8 * messageBytes), m_shuffle(m_bits)
{
    std::minstd_rand random; // std::shuffle differs between compilers.
    std::iota(m_shuffle.begin(), m_shuffle.end(), 0);
    for (int i = 0; i < m_bits; ++i)
        std::swap(m_shuffle[i], m_shuffle[quint32(random()) % (i + 1)]);
}

template <typename Visit>
void TurboCode::visitCodedBits(int count, Visit visit) const
{
    // Steps of the golden section spread any first part of a stream evenly over the message.
    int stride = int(m_bits * qint64(381966) / 1000000);
    while (std::gcd(stride, m_bits) != 1)
        ++stride;
    constexpr std::array<std::pair<int, int>, 3> rounds{{{0, 1}, {1, 3}, {3, streamCount}}};
    for (int index = 0, round = 0; index < count; ++round) {
        const auto [firstStream, endStream] = rounds[round % rounds.size()];
        for (int i = 0, bit = 0; i < m_bits && index < count; ++i) {
            for (int stream = firstStream; stream < endStream && index < count; ++stream)
                visit(index++, stream, bit);
            bit += bit + stride < m_bits ? stride : stride - m_bits;
        }
    }
}

std::vector<bool> TurboCode::encode(QByteArrayView message, int count) const
{
    std::vector<std::vector<bool>> streams(streamCount, std::vector<bool>(m_bits));
    for (int i = 0; i < m_bits; ++i)
        streams[0][i] = message[i / 8] >> i % 8 & 1;
    for (int code = 0; code < 2; ++code) {
        for (int i = 0, state = 0; i < m_bits; ++i) {
            const Transition step = transition(state, streams[0][code == 0 ? i : m_shuffle[i]]);
            streams[1 + code][i] = step.firstParity;
            streams[3 + code][i] = step.secondParity;
            state = step.next;
        }
    }
    std::vector<bool> coded(count);
    visitCodedBits(count, [&](int index, int stream, int bit) { coded[index] = streams[stream][bit]; });
    return coded;
}

std::optional<QByteArray> TurboCode::decode(std::span<const float> beliefs,
                                            const std::function<bool(const QByteArray &)> &isRight) const
{
    std::vector<std::vector<float>> streams(streamCount, std::vector<float>(m_bits));
    visitCodedBits(int(beliefs.size()),
                   [&](int index, int stream, int bit) { streams[stream][bit] += beliefs[index]; });

    std::vector<float> total = streams[0], given(m_bits);
    std::array learned{std::vector<float>(m_bits), std::vector<float>(m_bits)};
    std::vector<Scores> history;
    for (int pass = 0;; ++pass) {
        QByteArray guess(m_bits / 8, '\0');
        char *bytes = guess.data();
        for (int i = 0; i < m_bits; ++i)
            bytes[i / 8] = char(bytes[i / 8] | int(total[i] > 0) << i % 8);
        if (isRight(guess))
            return guess;
        if (pass == mostPasses)
            return {};

        const int code = pass % 2;
        const auto totalAt = [&](int i) -> float & { return total[code == 0 ? i : m_shuffle[i]]; };
        for (int i = 0; i < m_bits; ++i)
            given[i] = totalAt(i) - learned[code][i];
        history.resize(m_bits);
        learnFromParity(given, streams[1 + code], streams[3 + code], history, learned[code]);
        for (int i = 0; i < m_bits; ++i)
            totalAt(i) = given[i] + learned[code][i];
    }
}

} // namespace stowpix
