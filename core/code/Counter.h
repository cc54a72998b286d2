#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <bit>

namespace stowpix {

/// What has followed one context in this stream.
struct Counter {
    /// Histories: up to four outcomes exactly; then one outcome only, by how often; then both outcomes, by the last
    /// four and by which is commoner.
    static constexpr int exactOutcomes = 4, firstUnbroken = 32, firstMixed = 48, historyCount = 96;

    /// How far `chance` moves after that many observations, in 32,768ths: 1 / (n + 1.5).
    static constexpr auto rates = [] {
        std::array<quint16, 2 * 256> table{};
        for (size_t n = 0; n < table.size(); ++n)
            table[n] = quint16(65536 / (2 * n + 3));
        return table;
    }();

    quint32 key = 0;
    quint16 chance = 0;   ///< Starts from the prior and follows the stream.
    qint16 priorOdds = 0; ///< Zero without a prior.
    quint8 trust = 0;     ///< How many observations the prior is worth.
    quint8 seen = 0;      ///< Stops at 255.
    quint8 history = 0;

    /// The history after one more outcome. From `firstMixed` on it lacks the part that says which is commoner.
    static constexpr auto nextHistories = [] {
        std::array<std::array<quint8, 2>, historyCount> table{};
        for (int from = 0; from < historyCount; ++from) {
            const bool isUnbroken = from >= firstUnbroken && from < firstMixed;
            const int last = isUnbroken ? (from & 8 ? 15 : 0) : from & 15;
            for (const int value : {0, 1}) {
                const bool staysUnbroken = from < firstMixed && last == 15 * value;
                table[from][value] = quint8(from < 1 << exactOutcomes ? std::max(from, 1) << 1 | value
                                            : staysUnbroken           ? firstUnbroken + 8 * value
                                                                      : firstMixed + (last << 1 & 15) + value);
            }
        }
        return table;
    }();

    /// Runs for every context of every decision, so it has no branch.
    void add(bool value)
    {
        chance = quint16(chance + ((65535 * value - chance) * rates[seen + trust] >> 15));
        const int next = nextHistories[history][value];
        const int length = int(std::bit_width(unsigned(std::max(seen - 3, 1)))) - 1, commoner = 16 * (chance * 3 >> 16);
        history =
            quint8(next + (commoner & -int(next >= firstMixed)) + (length & -int(next / 16 == firstUnbroken / 16)));
        seen = quint8(seen + (seen < 255));
    }
};

} // namespace stowpix
