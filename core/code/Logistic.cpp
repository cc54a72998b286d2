#include "code/Logistic.h"

namespace stowpix {

const Logistic &Logistic::instance()
{
    static const Logistic logistic;
    return logistic;
}

Logistic::Logistic()
{
    constexpr quint64 one = quint64(1) << 31, step = 2'139'111'403; // exp(-1/256)
    quint64 power = one;
    for (int odds = 0; odds <= mostOdds; ++odds, power = power * step / one) {
        const auto chance = quint16((one << 16) / (one + power));
        m_chances[mostOdds + odds] = chance;
        m_chances[mostOdds - odds] = quint16(65536 - chance);
    }
    int odds = -mostOdds;
    for (size_t i = 0; i < m_odds.size(); ++i) {
        while (chance(odds) < int(i) * 16 + 8)
            ++odds;
        m_odds[i] = qint16(odds);
    }
}

} // namespace stowpix
