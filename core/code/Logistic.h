#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace stowpix {

/// Converts between chances, in 65,536ths, and their log-odds, in 256ths. Its tables are made without floating point.
class Logistic {
public:
    static constexpr int mostOdds = 2815;

    static const Logistic &instance();

    int chance(int odds) const { return m_chances[std::clamp(odds, -mostOdds, mostOdds) + mostOdds]; }
    qint16 odds(int chance) const { return m_odds[chance >> 4]; }

private:
    Logistic();

    std::array<quint16, 2 * mostOdds + 1> m_chances{};
    std::array<qint16, 4096> m_odds{};
};

} // namespace stowpix
