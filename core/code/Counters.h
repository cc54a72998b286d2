#pragma once

#include "code/Tables.h"

namespace stowpix {

/// What has followed one context in this stream.
struct Counter {
    static constexpr int historyCount = 96;

    quint32 key = 0;      ///< Zero while the place is free.
    quint16 chance = 0;   ///< Starts from the prior and follows the stream.
    qint16 priorOdds = 0; ///< Zero without a prior.
    quint8 trust = 0;     ///< The prior's.
    quint8 seen = 0;      ///< Stops at 255.
    quint8 recent = 0;    ///< The last outcomes, the latest in the lowest bit.
    quint8 history = 0;   ///< All that as one of `historyCount` cases; zero if it has not been met.

    void add(bool value);
};

/// Counters by key. The table starts small and grows; at its largest, new contexts replace old ones.
class Counters {
public:
    /// Makes sure that the next `count` look-ups move no counter.
    void reserve(int count)
    {
        if ((m_used + count) * 2 > m_counters.size() && m_counters.size() < largest)
            grow();
    }

    /// The counter for a key other than zero. A new one starts from the lesson, if one is given.
    Counter &find(quint32 key, const Lesson *lesson)
    {
        Counter &counter = placeOf(key);
        if (counter.key != key)
            start(counter, key, lesson ? lesson->prior(key) : Prior());
        return counter;
    }

private:
    static constexpr size_t smallest = 1 << 9, largest = 1 << 21, longestSearch = 12;

    Counter &placeOf(quint32 key)
    {
        const size_t mask = m_counters.size() - 1;
        for (size_t step = 0; step < longestSearch; ++step) {
            Counter &counter = m_counters[(key + step) & mask];
            if (counter.key == key || counter.key == 0)
                return counter;
        }
        return m_counters[key & mask];
    }

    void start(Counter &counter, quint32 key, Prior prior);
    void grow();

    std::vector<Counter> m_counters;
    size_t m_used = 0;
};

} // namespace stowpix
