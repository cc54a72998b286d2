#include "code/Counters.h"

#include "code/Logistic.h"

#include <bit>
#include <utility>

namespace stowpix {
namespace {

// Histories: below 32, up to four outcomes exactly; then one outcome only, by how often; then both outcomes, by the
// last four and by which is commoner.
constexpr int exactOutcomes = 4, firstUnbroken = 32, firstMixed = 48;

/// How far a counter moves after that many observations, in 32,768ths: 1 / (n + 1.5).
constexpr auto counterRates = [] {
    std::array<quint16, 255 + 16> rates{};
    for (size_t n = 0; n < rates.size(); ++n)
        rates[n] = quint16(65536 / (2 * n + 3));
    return rates;
}();

} // namespace

void Counter::add(bool value)
{
    chance = quint16(chance + ((value ? 65535 : 0) - chance) * counterRates[seen + trust] / 32768);
    recent = quint8(recent << 1 | int(value));
    seen = quint8(seen + (seen < 255));
    if (seen <= exactOutcomes)
        history = quint8(1 << seen | recent);
    else if (history < firstMixed && (recent & 31) == (value ? 31 : 0))
        history = quint8(firstUnbroken + 8 * value + std::bit_width(seen - 4U) - 1);
    else
        history = quint8(firstMixed + (recent & 15) + 16 * (chance * 3 >> 16));
}

void Counters::start(Counter &counter, quint32 key, Prior prior)
{
    ++m_used;
    counter = {key, quint16(prior.chance), prior.trust > 0 ? Logistic::instance().odds(prior.chance) : qint16(0),
               quint8(prior.trust)};
}

void Counters::grow()
{
    const auto old = std::exchange(m_counters, std::vector<Counter>(std::max(smallest, m_counters.size() * 4)));
    for (const Counter &counter : old) {
        if (counter.key != 0)
            placeOf(counter.key) = counter;
    }
}

} // namespace stowpix
