#include "kinds/dog/compression/Echoes.h"

#include <algorithm>

namespace stowpix::dog {
namespace {

// In 16ths of a bit. About one copied bit in twenty has mutated.
constexpr int hitCost = 1, missCost = 66, leastLoss = 8, mostEvidence = 640, chanceEvidence = 32;

int levelOf(int evidence)
{
    return std::clamp(evidence / 32, 0, 15);
}

} // namespace

void Echoes::add(char character, int surprise)
{
    constexpr int block = 64; // Loops of a fixed length become vector instructions.
    const int used = std::min(int(m_gene.size()) / block * block + block, reach);
    m_gene += character;
    m_latest = (m_latest + reach - 1) % reach;
    m_reversed[m_latest] = m_reversed[m_latest + reach] = uchar(character);

    const auto hit = qint16(surprise - hitCost), miss = qint16(std::min(surprise - missCost, -leastLoss));
    qint16 forOne = 0, forOther = 0;
    for (int first = 0; first < used; first += block) {
        std::array<qint16, block + 1> past;
        std::copy_n(&m_reversed[m_latest + first], past.size(), past.begin());
        for (int i = 0; i < block; ++i) {
            const auto sum = qint16(m_scores[first + i] + (past[i + 1] == character ? hit : miss));
            const qint16 score = std::min<qint16>(std::max<qint16>(sum, 0), mostEvidence);
            const auto ifOne = qint16(past[i] == '1' ? -1 : 0);
            m_scores[first + i] = score;
            forOne = std::max(forOne, qint16(score & ifOne));
            forOther = std::max(forOther, qint16(score & ~ifOne));
        }
    }
    const int strength = levelOf(std::max(forOne, forOther) - chanceEvidence);
    m_guess = {strength == 0 ? '\0' : forOne > forOther ? '1' : '0', strength};
    m_lead = levelOf(std::abs(forOne - forOther));
}

int Echoes::bitsBeforeBar() const
{
    const size_t distance = 1 + size_t(std::max_element(m_scores.begin(), m_scores.end()) - m_scores.begin());
    if (m_guess.strength < 5 || distance > m_gene.size())
        return -1;
    const size_t start = m_gene.size() - distance;
    return int(m_gene.find('|', start) - start);
}

} // namespace stowpix::dog
