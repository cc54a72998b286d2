#pragma once

#include <QtGlobal>

#include <algorithm>
#include <utility>
#include <vector>

namespace stowpix {

/// What a model keeps for each context of a stream. It starts small and grows up to 2^`mostBits` entries; from there,
/// new contexts replace old ones. No choice of keys can make it slow.
/// An `Entry` has a member `key`, which is zero while it is free.
template <typename Entry, int mostBits = 19>
class ContextTable {
public:
    /// Makes sure that the next `count` look-ups, up to 64, move no entry.
    void reserve(int count)
    {
        if ((m_used + count) * 3 > m_entries.size() && m_entries.size() < size_t(1) << mostBits)
            grow();
    }

    /// Asks the processor to fetch a key's place from memory, so that several look-ups wait at once.
    void prefetch([[maybe_unused]] quint32 key) const
    {
#ifdef __GNUC__
        __builtin_prefetch(&m_entries[key & m_mask]);
#endif
    }

    /// The entry for a key, which is a hash. `start(key)` makes a new one.
    template <typename Start>
    Entry &find(quint32 key, Start start)
    {
        key = std::max(key, 1U);
        Entry &entry = placeOf(key);
        if (entry.key != key) {
            entry = start(key);
            ++m_used;
        }
        return entry;
    }

private:
    static constexpr size_t smallest = 512, growth = 4, longestSearch = 12;

    Entry &placeOf(quint32 key)
    {
        for (size_t step = 0; step < longestSearch; ++step) {
            Entry &entry = m_entries[(key + step) & m_mask];
            if (entry.key == key || entry.key == 0)
                return entry;
        }
        return m_entries[key & m_mask];
    }

    void grow()
    {
        const auto old = std::exchange(m_entries, std::vector<Entry>(std::max(smallest, m_entries.size() * growth)));
        m_mask = m_entries.size() - 1;
        for (const Entry &entry : old) {
            if (entry.key != 0)
                placeOf(entry.key) = entry;
        }
    }

    std::vector<Entry> m_entries;
    size_t m_used = 0, m_mask = 0;
};

/// One value for each key, in a `ContextTable`: a very long stream may forget some.
template <typename Value>
class Memo {
public:
    /// Valid until the next look-up.
    Value &operator[](quint32 key)
    {
        m_table.reserve(1);
        key *= 0x9e3779b1;
        return m_table.find(key ^ key >> 16, [](quint32 hash) { return Entry{hash}; }).value;
    }

private:
    struct Entry {
        quint32 key = 0;
        Value value{};
    };

    ContextTable<Entry> m_table;
};

} // namespace stowpix
