#include "kinds/dog/compression/GeneModel.h"

#include "code/Predictor.h"
#include "kinds/dog/compression/Echoes.h"

#include <algorithm>
#include <bit>

namespace stowpix::dog {
namespace {

constexpr int fieldBits = 5;

/// A share of recent events, in 65,536ths, that forgets a 2^`memory`th at each step.
template <int memory>
struct Share {
    int value = 0;
    int seen = 1;

    void add(bool event)
    {
        seen = std::min(seen + 1, 1 << memory);
        value += ((event ? certain - 1 : 0) - value) / seen;
    }

    int level(int levels) const { return value * levels / certain; }
};

/// What a bit is for. Fields are numbered as in the newest version, so that all versions learn together.
struct Role {
    enum Zone { Seed, Trait, Marks, Segment, Count, Stretched, Adrift };

    Zone zone = Adrift;
    int field = 0;
};

class GeneCoder {
public:
    GeneCoder(Coder &coder, GeneLayout layout) : m_coder(coder), m_layout(layout)
    {
        for (int bit = 0; bit < GeneLayout().fixedBits(); bit += fieldBits) {
            if (layout.bitPlace(bit))
                m_fixedFields.push_back(bit / fieldBits);
        }
        for (int segment = 0; segment < GeneLayout::segmentCount; ++segment) {
            if (layout.segmentPlace(segment))
                m_segments.push_back(segment);
        }
    }

    std::string code(std::string_view gene)
    {
        const qint64 extraBars =
            m_shape.signedNumber(std::count(gene.begin(), gene.end(), '|') - m_layout.segments(), {0, 0, 0});
        m_coder.require(extraBars >= -m_layout.segments() && extraBars < longestCode);
        m_isOdd = extraBars != 0;
        for (int part = 0; m_coder.ok() && part <= m_layout.segments() + extraBars; ++part) {
            if (part > 0)
                m_echoes.add('|', 48);
            const std::string_view bits = gene.substr(0, gene.find('|'));
            gene.remove_prefix(std::min(gene.size(), bits.size() + 1));
            const int length = codeLength(part, int(bits.size()));
            for (int place = 0; place < length && m_coder.ok(); ++place) {
                if (place % fieldBits == 0)
                    closeField();
                codeBit(!m_coder.isDecoding() && bits[place] == '1', roleOf(part, place, length));
            }
        }
        return m_echoes.gene();
    }

private:
    /// Part 0 is the fixed block, and the rest are segments.
    int segmentOf(int part) const { return m_segments[std::clamp(part - 1, 0, int(m_segments.size()) - 1)]; }

    int codeLength(int part, int length)
    {
        const int nominal = part == 0 ? m_layout.fixedBits() : GeneLayout::nominalLength(segmentOf(part));
        const int echoed = part == 0 ? -1 : m_echoes.bitsBeforeBar();
        const int echo = echoed < 0 ? 0 : echoed == nominal ? 1 : 2, place = part == 0 ? -1 : segmentOf(part);
        const Contexts contexts{hashOf(part == 0, m_isOdd, echo), hashOf(place, m_isOdd),
                                hashOf(part == 0, m_stretched.level(8)), hashOf(place % 2, nominal, m_isOdd),
                                hashOf(echo, m_echoes.guess().strength / 4)};
        const bool isNominal = m_lengths.flag(length == nominal, contexts, {echo});
        m_stretched.add(!isNominal);
        if (isNominal)
            return nominal;
        m_isOdd = m_isOdd || part == 0;
        if (echo == 2 && m_lengths.flag(length == echoed, contexts, {3}, 1))
            return echoed;
        const qint64 surplus = m_shape.signedNumber(
            length - nominal,
            {hashOf(1, part == 0), hashOf(1, m_isOdd, part == 0), hashOf(1, nominal, place % 2, m_isOdd)}, {1});
        return m_coder.require(surplus >= -nominal && surplus < qint64(20) * longestCode) ? int(nominal + surplus) : 0;
    }

    Role roleOf(int part, int place, int length) const
    {
        if (part == 0 && place < m_layout.fixedBits()) {
            const int field = m_fixedFields[place / fieldBits];
            return {field < 2 ? Role::Seed : field < 90 ? Role::Trait : Role::Marks, field};
        }
        if (part == 0 || length > 24)
            return {};
        const int segment = segmentOf(part), nominal = GeneLayout::nominalLength(segment);
        if (nominal > fieldBits)
            return {Role::Count, 200 + 8 * segment + place / fieldBits};
        if (length != nominal)
            return {Role::Stretched, 500 + std::min(length, 8) + 10 * std::min(place / fieldBits, 1)};
        return {Role::Segment, 150 + segment};
    }

    void closeField()
    {
        m_fields = m_fields << 8 | m_prefix;
        m_emptyFields.add(std::has_single_bit(m_prefix));
        m_fullFields.add(std::has_single_bit(m_prefix + 1));
        m_prefix = 1;
    }

    /// A field before this one as all zeros, all ones, low or high.
    int earlierSort(int back) const
    {
        const quint32 field = m_fields >> 8 * (back - 1) & 0xff;
        return std::has_single_bit(field)       ? 0
               : std::has_single_bit(field + 1) ? 1
                                                : 2 + int(field >> (std::bit_width(field) - 2) & 1);
    }

    void codeBit(bool bit, Role role)
    {
        const Echoes::Guess echo = m_echoes.guess();
        const int known = int(std::bit_width(m_prefix)) - 1;
        // Bred dogs have many fields that are all zeros or all ones.
        const int run = known == 0                          ? 0
                        : std::has_single_bit(m_prefix)     ? known
                        : std::has_single_bit(m_prefix + 1) ? 5 + known
                                                            : 10;
        const int runSort = run == 0 ? 0 : 1 + (run - 1) / 5 + int(run == 10);
        const int zone = role.zone, side = role.field % 2;
        const Contexts contexts{
            hashOf(zone, m_prefix),
            hashOf(role.field, run),
            hashOf(zone, run, side, earlierSort(1)),
            hashOf(zone == Role::Trait, run, earlierSort(1), earlierSort(2)),
            hashOf(m_recent & 7, m_lately.level(6)),
            hashOf(m_lately.level(16)),
            hashOf(zone, m_ones.level(12), runSort),
            hashOf(run, m_emptyFields.level(8)),
            hashOf(run, m_fullFields.level(12), zone == Role::Trait),
            hashOf(echo.next, echo.strength),
            hashOf(echo.next, echo.strength / 4, m_echoes.lead()),
            hashOf(m_recent & 0x3f),
            // The rest are learned only within one dog.
            hashOf(zone, runSort),
            hashOf(m_recent & 0x7ff),
        };
        bit = m_bits.flag(bit, contexts, {echo.strength, zone + 8 * m_isOdd});
        m_coder.work(Echoes::reach / 16);

        // About -16 log2 of each sixteenth of certainty.
        constexpr std::array surprises{72, 55, 43, 35, 29, 25, 21, 17, 15, 12, 10, 8, 6, 4, 2, 1};
        m_echoes.add(bit ? '1' : '0', surprises.at(bit ? m_lately.level(16) : 15 - m_lately.level(16)));
        m_prefix = m_prefix << 1 | quint32(bit);
        m_recent = m_recent << 1 | quint32(bit);
        m_lately.add(bit);
        m_ones.add(bit);
    }

    Coder &m_coder;
    GeneLayout m_layout;
    std::vector<int> m_fixedFields, m_segments;
    Predictor m_shape{m_coder, "dog/shape"}, m_lengths{m_coder, "dog/lengths"}, m_bits{m_coder, "dog/bits", 12};
    Echoes m_echoes;
    bool m_isOdd = false;
    quint32 m_prefix = 1;          ///< A one, then the bits of this field so far.
    quint32 m_fields = 0x20202020; ///< The last four such prefixes, complete.
    quint32 m_recent = 0;
    Share<4> m_lately{certain / 2};
    Share<7> m_ones{certain / 2};
    Share<5> m_emptyFields, m_fullFields;
    Share<4> m_stretched;
};

} // namespace

std::string codeGene(Coder &coder, GeneLayout layout, std::string_view gene)
{
    return GeneCoder(coder, layout).code(gene);
}

std::string codePairs(Coder &coder, GeneLayout layout, std::string_view pairs)
{
    Predictor alleles(coder, "dog/pairs");
    std::string coded;
    Share<5> mixed{certain / 4}, dominant{certain * 3 / 4};
    Share<3> standard{certain / 2};
    for (int pair = 0; pair < GeneLayout::pairCount; ++pair) {
        if (!layout.pairPlace(pair))
            continue;
        const Pair usual = standardPair(pair);
        const auto codeFlag = [&](bool value, int question) {
            return alleles.flag(value,
                                {int(usual), pair, hashOf(usual, standard.level(10)), mixed.level(10),
                                 hashOf(usual, dominant.level(8)), 0},
                                {question}, question);
        };
        const std::string_view both = coder.isDecoding() ? "00" : pairs.substr(coded.size(), 2);
        const bool isMixed = codeFlag(both[0] != both[1], 0);
        const bool first = codeFlag(both[0] == '1', isMixed ? 1 : 2);
        coded += first ? '1' : '0';
        coded += first != isMixed ? '1' : '0';
        mixed.add(isMixed);
        dominant.add(first);
        standard.add(isMixed ? usual == Mixed && first : usual == (first ? Dominant : Recessive));
    }
    return coded;
}

} // namespace stowpix::dog
