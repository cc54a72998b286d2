#pragma once

#include <QtGlobal>

#include <array>
#include <string>
#include <vector>

namespace stowpix::dog {

/// A gene so far, and the earlier place that it seems to be copying. Breeding accidents repeat long stretches of a
/// gene, which then mutate apart, so every distance is scored and a few differing bits do not lose the trail.
class Echoes {
public:
    /// The farthest back that it looks. Adding a bit costs about a sixteenth of this in steps.
    static constexpr int reach = 2048;

    struct Guess {
        char next = 0;    ///< '0', '1', or zero for none.
        int strength = 0; ///< From 0 to 15.
    };

    /// `surprise` is what the character would cost without echoes, in 16ths of a bit.
    void add(char character, int surprise);

    const std::string &gene() const { return m_gene; }

    /// The best guess, and by how much it leads the best that disagrees.
    Guess guess() const { return m_guess; }
    int lead() const { return m_lead; }

    /// Just after a bar: how many bits the best echo has before its next one, or -1.
    int bitsBeforeBar() const;

private:
    std::string m_gene;
    std::vector<qint16> m_reversed =
        std::vector<qint16>(2 * size_t(reach)); ///< The last characters, latest first, twice over.
    int m_latest = 0;
    std::array<qint16, reach> m_scores{}; ///< For each distance, the evidence that the gene repeats at it.
    Guess m_guess;
    int m_lead = 0;
};

} // namespace stowpix::dog
