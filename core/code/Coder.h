#pragma once

#include "base/Limits.h"
#include "code/Tables.h"

#include <array>
#include <optional>

namespace stowpix {

/// A chance is in 65,536ths, from 1 to `certain - 1`.
constexpr int certain = 1 << 16;

/// The binary arithmetic coder under every model. It uses integers alone, so that all machines decode alike.
///
/// One function both encodes and decodes. Here and in every model, a coding function takes the value to encode and
/// returns the value coded; when decoding, the argument is ignored. So a model goes on from results, never arguments:
///
///     const quint64 count = counts.number(list.size(), {...});
///     for (quint64 i = 0; i < count && coder.spend(Limit::Items, 1); ++i)
///         out.push_back(codeItem(coder.isDecoding() ? Item() : list[i]));
///
/// Anyone can forge a stream. After an error the coder gives only zeros, and every loop must test `ok` or `spend`.
class Coder {
public:
    /// An encoder.
    explicit Coder(Tables &tables = builtInTables()) : m_tables(tables) {}

    /// A decoder. The bytes must outlive it.
    explicit Coder(QByteArrayView bytes);

    bool isDecoding() const { return m_isDecoding; }
    Tables &tables() const { return m_tables; }

    /// One decision whose chance of being true is known. `Predictor` finds such chances.
    bool flag(bool value, int chance);

    /// One of `count` equally likely values, from zero.
    quint64 uniform(quint64 value, quint64 count);

    /// Up to 64 bits that nothing predicts.
    quint64 bits(quint64 value, int count);

    bool ok() const { return !m_error; }
    Status status() const;

    /// Marks the stream as damaged unless the condition holds. Returns `ok`.
    bool require(bool condition);

    /// Refuses the stream if one amount is past a limit. Returns `ok`.
    bool requireWithin(Limit limit, qint64 amount);

    /// Adds to the stream's total for a limit, before anything is allocated. Returns `ok`.
    bool spend(Limit limit, quint64 amount);

    /// Counts steps, each about one look-up in a table, against `mostWork`. Returns `ok`.
    /// Predictors count their own; a model counts any long search of its own.
    bool work(quint64 steps) { return require((m_work += steps) <= m_allowedWork); }

    /// A second or two. Whatever needs more is packed by a general compressor.
    static constexpr quint64 mostWork = 60'000'000;

    /// A decoder does no more for each byte of its stream, so that many short forgeries cannot add up to hours.
    static constexpr quint64 workPerByte = 250'000;

    /// Ends an encoder, with the fewest bytes that decode alike and pay for the work. A decoder reads zeros past the
    /// end.
    QByteArray finish();

private:
    void carry();
    void shift();

    Tables &m_tables;
    bool m_isDecoding = false;
    QByteArray m_written;
    QByteArrayView m_unread;
    quint64 m_low = 0; ///< Encoding, where the range starts; decoding, how far into it the stream lies.
    quint64 m_range = quint64(1) << 32;
    quint64 m_work = 0, m_allowedWork = mostWork;
    std::array<quint64, size_t(Limit::Values) + 1> m_spent{};
    std::optional<Error> m_error;
};

} // namespace stowpix
