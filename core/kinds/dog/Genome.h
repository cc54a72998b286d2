#pragma once

#include "kinds/dog/Record.h"

namespace stowpix::dog {

/// A pair of alleles: AA, Aa or aa. The values are bits, so that a rule can name several.
enum Pair { Dominant = 1, Mixed = 2, Recessive = 4 };

/// The standard dog's, which the game also gives an older dog that lacks the pair.
Pair standardPair(int index);

/// The shape of one version's genes, which later versions lengthened by inserting entries.
struct GeneLayout {
    static constexpr int newest = 3;
    static constexpr int segmentCount = 29;
    static constexpr int pairCount = 63;

    int version = newest;

    /// Where a bit of the newest fixed block, a segment or a pair lies in this version, or nothing.
    std::optional<int> bitPlace(int bit) const;
    std::optional<int> segmentPlace(int segment) const;
    std::optional<int> pairPlace(int pair) const;

    int fixedBits() const;
    int segments() const;
    int pairs() const;

    static int nominalLength(int segment);
};

/// A released dog's genes, addressed as in the newest version. What a dog lacks reads as the standard dog's.
class Genome {
public:
    explicit Genome(const Record &record);

    /// Whether its sizes are those of its version.
    bool isWellFormed() const;

    /// A field of the fixed block, from 0 to 1.
    double fraction(int offset, int bits = 5) const;

    /// A trait of the fixed block, from -down to up: a plus field, then a minus field.
    double change(int offset, double down, double up) const;

    double segmentFraction(int segment) const;

    /// Bits beyond a segment's nominal length, negative when it is short.
    int surplus(int segment) const;

    /// A trait of two segments. Each surplus bit of the first adds `growth` to `up`.
    double segmentChange(int segment, double down, double up, double growth) const;

    Pair pair(int index) const;

private:
    std::string_view segmentBits(int segment) const;

    GeneLayout m_layout;
    std::string m_gene, m_pairs;
    std::vector<size_t> m_bars;
};

/// A dog code has no checksum, so this is the only sign that one which can be read was damaged or edited.
enum class Soundness {
    Respelled, ///< Its genes are not packed the way the game packs them.
    Odd,       ///< Its sizes are not those of its version. The game makes such dogs too.
    Regular,
};

Soundness soundnessOf(const Record &record);

} // namespace stowpix::dog
