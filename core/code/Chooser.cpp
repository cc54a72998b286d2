#include "code/Chooser.h"

#include <numeric>

namespace stowpix {
namespace {

constexpr size_t mostOffers = 14;

/// A count is halved, with its rivals', when it gets here.
constexpr int mostFollowings = 120;

/// For each record of a hint. Not every processor counts bits in one instruction.
constexpr auto hitCounts = [] {
    std::array<quint8, 256> counts{};
    for (unsigned record = 0; record < counts.size(); ++record)
        counts[record] = quint8(std::popcount(record));
    return counts;
}();

} // namespace

inline int Chooser::Followers::placeOf(quint32 value) const
{
    int place = 0;
    while (place < size && values[place] != value)
        ++place;
    return place;
}

void Chooser::Followers::add(quint32 value)
{
    int place = placeOf(value);
    const int count = place < size ? counts[place] + 1 : 1;
    total = quint16(total + 1 - (place == capacity ? counts.back() : 0));
    size = quint8(std::min(std::max<int>(size, place + 1), capacity));
    for (place = std::min(place, capacity - 1); place > 0; --place) {
        values[place] = values[place - 1];
        counts[place] = counts[place - 1];
    }
    values[0] = value;
    counts[0] = quint8(count);
    if (count == mostFollowings) {
        for (quint8 &each : counts)
            each = quint8((each + 1) / 2);
        total = quint16(std::accumulate(counts.begin(), counts.end(), 0));
    }
}

Chooser::Chooser(Coder &coder, std::string name) : m_coder(coder), m_offers(coder, std::move(name)) {}

std::optional<quint32> Chooser::choose(quint32 value, const Clues &clues, quint32 ruledOut)
{
    const int count = clues.contexts.size();
    m_followers.resize(count);
    m_unrefused.resize(count);
    m_refused.clear();
    m_hints.assign(clues.hints.begin(), clues.hints.end());
    m_table.reserve(count);
    std::array<quint32, Contexts::capacity> keys;
    for (int i = 0; i < count; ++i) {
        keys[i] = hashWith(i, clues.contexts[i]);
        m_table.prefetch(keys[i]);
    }
    for (int i = 0; i < count; ++i) {
        m_followers[i] = &m_table.find(keys[i], [](quint32 key) { return Followers{key}; });
        m_unrefused[i] = m_followers[i]->total;
    }
    m_coder.work(2 * m_followers.size());
    if (ruledOut != noHint)
        refuse(ruledOut);

    // The first offer is mostly taken, so a shallow search for it saves time.
    gatherCandidates(2);
    for (bool isFirst = true; m_refused.size() < mostOffers && !m_candidates.empty(); isFirst = false) {
        const auto best = std::ranges::max_element(m_candidates, {}, &Candidate::score);
        const quint32 candidate = best->value;
        if (offer(value == candidate, candidate, clues))
            return candidate;
        m_candidates.erase(best);
        refuse(candidate);
        if (isFirst)
            gatherCandidates(Followers::capacity);
    }
    return {};
}

void Chooser::gatherCandidates(int depth)
{
    m_candidates.clear();
    for (size_t i = 0; i < m_followers.size(); ++i) {
        const Followers &followers = *m_followers[i];
        const int share = 4096 / (m_unrefused[i] + 2);
        for (int place = 0; place < std::min<int>(followers.size, depth); ++place)
            addCandidate(followers.values[place], share * (followers.counts[place] + (place == 0)));
    }
    for (size_t i = 0; i < m_hints.size(); ++i) {
        if (m_hints[i] != noHint)
            addCandidate(m_hints[i], 512 * (1 + hitCounts[m_hintRecords[i]]));
    }
    std::erase_if(m_candidates, [&](const Candidate &candidate) { return wasRefused(candidate.value); });
    m_coder.work(m_candidates.size() * depth / 2);
}

inline void Chooser::addCandidate(quint32 value, int score)
{
    for (Candidate &candidate : m_candidates) {
        if (candidate.value == value) {
            candidate.score += score;
            return;
        }
    }
    m_candidates.push_back({value, score});
}

void Chooser::refuse(quint32 value)
{
    m_refused.push_back(value);
    for (size_t i = 0; i < m_followers.size(); ++i) {
        if (const int place = m_followers[i]->placeOf(value); place < m_followers[i]->size)
            m_unrefused[i] -= m_followers[i]->counts[place];
    }
}

bool Chooser::wasRefused(quint32 value) const
{
    return std::ranges::find(m_refused, value) != m_refused.end();
}

bool Chooser::offer(bool isRight, quint32 candidate, const Clues &clues)
{
    const int rank = int(m_refused.size()), roughRank = std::min(rank, 2);
    Contexts evidence;
    quint64 backers = 0;
    for (size_t i = 0; i < m_followers.size(); ++i) {
        const Followers &followers = *m_followers[i];
        const int place = followers.placeOf(candidate), count = place < followers.size ? followers.counts[place] : 0;
        const int lateness = count > 0 ? place > 0 : followers.size > 0;
        evidence.add(sizeClass(count) << 8 | sizeClass(m_unrefused[i] - count) << 3 | lateness << 2 | (rank > 0));
        backers = backers << 1 | (count > 0 && 2 * count >= m_unrefused[i]);
    }
    quint32 hinted = 0;
    for (size_t i = 0; i < m_hints.size(); ++i) {
        const int stand = m_hints[i] == candidate ? 1 : m_hints[i] == noHint ? 2 : wasRefused(m_hints[i]) ? 3 : 0;
        evidence.add(hitCounts[m_hintRecords[i]] << 6 | (m_hintRecords[i] & 3) << 4 | roughRank << 2 | stand);
        hinted = hinted << 1 | (stand == 1);
    }
    for (const quint32 habit : clues.habits)
        evidence.add(hashOf(habit, candidate));
    for (const quint32 note : clues.notes)
        evidence.add(hashOf(note, hinted, roughRank));
    evidence.add(hashOf(backers, roughRank));
    evidence.add(hashOf(rank, m_recentRanks & 077, std::min<size_t>(m_candidates.size(), 4)));
    const int agreement = std::popcount(backers) * 8 / (int(m_followers.size()) + 1);
    return m_offers.flag(isRight, evidence, {std::min(rank, 3) * 8 + agreement, clues.situation});
}

void Chooser::learn(quint32 value)
{
    for (Followers *followers : m_followers)
        followers->add(value);
    // Only a disputed hint shows its worth.
    for (size_t i = 0; i < m_hints.size(); ++i) {
        if (m_hints[i] != noHint && (m_hints[i] != value || !m_refused.empty() || m_candidates.size() > 1))
            m_hintRecords[i] = quint8(m_hintRecords[i] << 1 | (m_hints[i] == value));
    }
    m_recentRanks = m_recentRanks << 2 | std::min(sizeClass(m_refused.size()), 3);
}

} // namespace stowpix
