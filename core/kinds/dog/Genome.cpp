#include "kinds/dog/Genome.h"

#include "kinds/dog/Packing.h"

#include <algorithm>

namespace stowpix::dog {
namespace {

/// Bars are skipped, and only the first 20 bits count.
double fractionOf(std::string_view bits)
{
    int value = 0, full = 0;
    for (const char bit : bits.substr(0, 20)) {
        if (bit != '|') {
            value = 2 * value + (bit == '1');
            full = 2 * full + 1;
        }
    }
    return full == 0 ? 0 : double(value) / full;
}

} // namespace

Pair standardPair(int index)
{
    constexpr std::array mixed{4, 5, 8, 9, 23, 24, 27, 34, 37, 39, 41, 55};
    if (index == 11 || index == 44)
        return Recessive;
    return std::find(mixed.begin(), mixed.end(), index) == mixed.end() ? Dominant : Mixed;
}

std::optional<int> GeneLayout::bitPlace(int bit) const
{
    if (version >= 2)
        return bit;
    int place = bit;
    for (const int inserted : {260, 280, 330}) { // Horn size, ear curls and wing size.
        if (bit >= inserted + 10)
            place -= 10;
        else if (bit >= inserted)
            return {};
    }
    return place;
}

std::optional<int> GeneLayout::segmentPlace(int segment) const
{
    const bool lacksWidth = version < 2, lacksWings = version < 3;
    if ((lacksWidth && (segment == 5 || segment == 6)) || (lacksWings && segment == 14))
        return {};
    return segment - (lacksWidth && segment > 6 ? 2 : 0) - (lacksWings && segment > 14 ? 1 : 0);
}

std::optional<int> GeneLayout::pairPlace(int pair) const
{
    if (version >= 2 || pair <= 20)
        return pair;
    if (version == 1 && pair >= 26 && pair <= 31)
        return pair - 5;
    return {};
}

int GeneLayout::fixedBits() const
{
    return version < 2 ? 595 : 625;
}

int GeneLayout::segments() const
{
    return segmentCount - (version < 2 ? 2 : 0) - (version < 3 ? 1 : 0);
}

int GeneLayout::pairs() const
{
    if (version < 2)
        return version == 0 ? 21 : 27;
    return pairCount;
}

int GeneLayout::nominalLength(int segment)
{
    if (segment >= 27)
        return 15;
    return segment == 14 ? 10 : 5;
}

Genome::Genome(const Record &record)
    : m_layout{record.version.toInt()}, m_gene(unpack(record.gene)), m_pairs(unpack(record.pairs))
{
    for (size_t bar = m_gene.find('|'); bar != std::string::npos; bar = m_gene.find('|', bar + 1))
        m_bars.push_back(bar);
}

bool Genome::isWellFormed() const
{
    return int(m_bars.size()) == m_layout.segments() && int(m_bars.front()) == m_layout.fixedBits() &&
           int(m_pairs.size()) == 2 * m_layout.pairs();
}

double Genome::fraction(int offset, int bits) const
{
    const std::optional<int> place = m_layout.bitPlace(offset);
    return place && size_t(*place) < m_gene.size() ? fractionOf(std::string_view(m_gene).substr(*place, bits)) : 0;
}

double Genome::change(int offset, double down, double up) const
{
    return fraction(offset) * up - fraction(offset + 5) * down;
}

std::string_view Genome::segmentBits(int segment) const
{
    const std::optional<int> place = m_layout.segmentPlace(segment);
    if (!place || size_t(*place) >= m_bars.size())
        return std::string_view("000000000000000").substr(0, GeneLayout::nominalLength(segment));
    const std::string_view rest = std::string_view(m_gene).substr(m_bars[*place] + 1);
    return rest.substr(0, rest.find('|'));
}

double Genome::segmentFraction(int segment) const
{
    return fractionOf(segmentBits(segment));
}

int Genome::surplus(int segment) const
{
    return int(segmentBits(segment).size()) - GeneLayout::nominalLength(segment);
}

double Genome::segmentChange(int segment, double down, double up, double growth) const
{
    return segmentFraction(segment) * (up + growth * std::max(0, surplus(segment))) -
           segmentFraction(segment + 1) * down;
}

Pair Genome::pair(int index) const
{
    const std::optional<int> place = m_layout.pairPlace(index);
    const size_t first = place ? 2 * size_t(*place) : m_pairs.size();
    if (first + 2 > m_pairs.size())
        return standardPair(index);
    if (m_pairs[first] != m_pairs[first + 1])
        return Mixed;
    return m_pairs[first] == '1' ? Dominant : Recessive;
}

Soundness soundnessOf(const Record &record)
{
    if (pack(unpack(record.gene)) != record.gene || pack(unpack(record.pairs)) != record.pairs)
        return Soundness::Respelled;
    return record.layout == Record::Early || Genome(record).isWellFormed() ? Soundness::Regular : Soundness::Odd;
}

} // namespace stowpix::dog
