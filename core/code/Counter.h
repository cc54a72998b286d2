#pragma once

#include <QtGlobal>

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
    quint8 recent = 0;    ///< The last outcomes, the latest in the lowest bit.
    quint8 history = 0;

    void add(bool value)
    {
        const int rate = rates[seen + trust];
        chance = quint16(value ? chance + ((65535 - chance) * rate >> 15) : chance - (chance * rate >> 15));
        recent = quint8(recent << 1 | int(value));
        seen = quint8(seen + (seen < 255));
        if (seen <= exactOutcomes)
            history = quint8(1 << seen | recent);
        else if (history < firstMixed && (recent & 31) == (value ? 31 : 0))
            history = quint8(firstUnbroken + 8 * value + std::bit_width(seen - 4U) - 1);
        else
            history = quint8(firstMixed + (recent & 15) + 16 * (chance * 3 >> 16));
    }
};

} // namespace stowpix
