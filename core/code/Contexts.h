#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <string_view>

namespace stowpix {

constexpr quint32 hashWith(quint32 hash, quint64 part)
{
    const quint64 mixed = (part + (quint64(hash) << 29) + hash + 1) * 0x9e3779b97f4a7c15;
    return quint32((mixed ^ mixed >> 31) * 0xd6e8feb86659fd93 >> 32);
}

constexpr quint32 hashWith(quint32 hash, std::string_view text)
{
    for (const char c : text)
        hash = (hash ^ uchar(c)) * 0x01000193 + (hash >> 19);
    return hashWith(hash, text.size());
}

/// Integers and strings as one context, the same on every machine. Cast a `char` to `uchar`: its sign is not portable.
/// Code nothing among the arguments of one call, here or anywhere: compilers evaluate them in different orders.
template <typename... Parts>
constexpr quint32 hashOf(const Parts &...parts)
{
    quint32 hash = 0;
    ((hash = hashWith(hash, parts)), ...);
    return hash;
}

/// 0, 1, 2, 3, 4 to 5, 6 to 7, 8 to 11 and so on: two classes for each doubling.
constexpr int sizeClass(quint64 size)
{
    const int dropped = int(std::bit_width(size | 2)) - 2;
    return 2 * dropped + int(size >> dropped);
}

/// What is known before a decision, as up to 56 separate views of it: `{0, previous, hashOf(previous, above)}`.
/// Each place in the list keeps its own statistics.
class Contexts {
public:
    static constexpr int capacity = 56;

    template <std::integral... Values>
    Contexts(Values... values) // NOLINT(google-explicit-constructor)
    {
        (add(quint32(values)), ...);
    }

    Contexts(const Contexts &other) : m_size(other.m_size) { std::ranges::copy(other, m_values.begin()); }
    Contexts &operator=(const Contexts &) = delete;

    void add(quint32 value) { m_values.at(m_size++) = value; }
    const quint32 *begin() const { return m_values.data(); }
    const quint32 *end() const { return begin() + m_size; }
    int size() const { return m_size; }
    quint32 operator[](int i) const { return m_values[i]; }

private:
    std::array<quint32, capacity> m_values; // Not cleared: a list is made for every decision.
    int m_size = 0;
};

/// Two numbers from 0 to 31 that say what sort of decision this is, such as a candidate's rank and how many
/// neighbours agree. Each value has its own weights for how far to trust each context.
struct Situation {
    static constexpr int count = 32;

    int first = 0;
    int second = 0;
};

} // namespace stowpix
