#include "code/Coder.h"

#include <algorithm>

namespace stowpix {
namespace {

constexpr quint64 wholeRange = quint64(1) << 32, narrowestRange = wholeRange >> 8;

} // namespace

Coder::Coder(QByteArrayView bytes)
    : m_tables(builtInTables()), m_isDecoding(true), m_unread(bytes), m_range(1),
      m_allowedWork(std::min(mostWork, quint64(bytes.size()) * workPerByte))
{
    while (m_range < wholeRange)
        shift();
}

bool Coder::flag(bool value, int chance)
{
    if (!work(1))
        return false;
    const quint64 split = m_range * (certain - chance) >> 16; // False takes the lower part.
    if (m_isDecoding)
        value = m_low >= split;
    if (value)
        m_low = m_isDecoding ? m_low - split : m_low + split;
    m_range = value ? m_range - split : split;
    while (m_range < narrowestRange)
        shift();
    return value;
}

quint64 Coder::uniform(quint64 value, quint64 count)
{
    quint64 first = 0;
    while (count > 1) {
        const quint64 upper = count / 2, lower = count - upper;
        const int chance = count < wholeRange ? int(upper * certain / count) : certain / 2;
        const bool isUpper = flag(value >= first + lower, chance);
        first += isUpper ? lower : 0;
        count = isUpper ? upper : lower;
    }
    return first;
}

quint64 Coder::bits(quint64 value, int count)
{
    quint64 coded = 0;
    while (count-- > 0)
        coded = coded << 1 | quint64(flag(value >> count & 1, certain / 2));
    return coded;
}

Status Coder::status() const
{
    if (m_error)
        return fail(*m_error);
    return {};
}

bool Coder::require(bool condition)
{
    if (!condition && ok())
        m_error = {Error::Invalid, Text::tr("Its content is damaged.")};
    return ok();
}

bool Coder::requireWithin(Limit limit, qint64 amount)
{
    if (amount > most(limit) && ok())
        m_error = past(limit);
    return ok();
}

bool Coder::spend(Limit limit, quint64 amount)
{
    quint64 &spent = m_spent.at(size_t(limit));
    if (amount <= quint64(most(limit)) - spent)
        spent += amount;
    else if (ok())
        m_error = past(limit);
    return ok();
}

QByteArray Coder::finish()
{
    // A multiple of 2^32 within the range needs no further byte; failing that, it holds a multiple of 2^24.
    const auto roundedUp = [&](quint64 unit) { return (m_low + unit - 1) / unit * unit; };
    m_low = roundedUp(roundedUp(wholeRange) < m_low + m_range ? wholeRange : narrowestRange);
    shift();
    while (m_written.endsWith('\0'))
        m_written.chop(1);
    return m_written.leftJustified(qsizetype(m_work / workPerByte) + 1, '\0');
}

void Coder::carry()
{
    for (qsizetype i = m_written.size() - 1; i >= 0; --i) {
        m_written[i] = char(uchar(m_written[i]) + 1);
        if (m_written[i] != 0)
            break;
    }
}

void Coder::shift()
{
    m_range <<= 8;
    if (!m_isDecoding) {
        if (m_low >= wholeRange)
            carry();
        m_written += char(m_low >> 24);
        m_low = m_low % narrowestRange << 8;
    } else if (m_unread.isEmpty()) {
        m_low <<= 8;
    } else {
        m_low = m_low << 8 | uchar(m_unread.front());
        m_unread = m_unread.sliced(1);
    }
}

} // namespace stowpix
