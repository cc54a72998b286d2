#pragma once

#include "code/Predictor.h"

#include <optional>

namespace stowpix {

/// Codes a value from a large, open set (a tile, a word) by offering candidates, the likeliest first, as yes-or-no
/// decisions. A candidate is judged by how often it followed each context, against the others still in the running.
/// Such evidence means the same in every game, so what is learned about it carries over to tiles never seen before.
class Chooser {
public:
    /// A hint that suggests nothing.
    static constexpr quint32 noHint = 0xffffffff;

    /// Give as many of each every time.
    struct Clues {
        Contexts contexts; ///< Whatever followed these before is a candidate.
        Contexts hints;    ///< Further candidates.
        Contexts habits;   ///< Contexts in which a candidate's very value may be learned.
        Contexts notes;    ///< Contexts that say which hints and which ranks to trust.
        int situation = 0; ///< Below `Situation::count`.
    };

    Chooser(Coder &coder, std::string name);

    /// Nothing if the value was not among the offers; the caller then codes it another way.
    /// `ruledOut` is known not to be the value.
    std::optional<quint32> choose(quint32 value, const Clues &clues, quint32 ruledOut = noHint);

    bool wasRefused(quint32 value) const;

    /// Must follow each `choose`, with the value however it was coded.
    void learn(quint32 value);

private:
    /// The values that followed one context, the latest first.
    struct alignas(64) Followers {
        static constexpr int capacity = 11;

        quint32 key = 0;
        std::array<quint32, capacity> values{};
        std::array<quint8, capacity> counts{};
        quint8 size = 0;
        quint16 total = 0; ///< Of the counts.

        int placeOf(quint32 value) const;
        void add(quint32 value);
    };

    struct Candidate {
        quint32 value = 0;
        int score = 0;
    };

    void gatherCandidates(int depth);
    void addCandidate(quint32 value, int score);
    void refuse(quint32 value);
    bool offer(bool isRight, quint32 candidate, const Clues &clues);

    Coder &m_coder;
    Predictor m_offers;
    ContextTable<Followers> m_table;
    std::vector<Followers *> m_followers; ///< For each context of the choice in hand.
    std::vector<int> m_unrefused;         ///< And how many of its followers are still in the running.
    std::vector<Candidate> m_candidates;
    std::vector<quint32> m_refused, m_hints;
    std::array<quint8, Contexts::capacity> m_hintRecords{}; ///< Whether each was right of late, a bit for each time.
    quint32 m_recentRanks = 0;
};

} // namespace stowpix
