#include "kinds/dog/Finder.h"

#include <algorithm>
#include <bitset>

// A dog code has no prefix, and its name's characters, spaces and quotes included, are scattered through it. So the
// search picks out stretches that are rich in gene characters, and there unscrambles from each likely start to each
// likely end until a record appears.

namespace stowpix::dog {
namespace {

constexpr qsizetype shortestCode = 60;
constexpr int fewestSeparators = 4; ///< Between a record's fields.
constexpr int mostSeparators = 20;  ///< The newest layout has 11, and a name may add some.

bool isHexDigit(QChar c)
{
    return (c >= u'0' && c <= u'9') || (c >= u'A' && c <= u'F');
}

bool isBarSymbol(QChar c)
{
    return c >= u':' && c <= u'=';
}

bool isZeroRun(QChar c)
{
    return c >= u'a' && c <= u't';
}

bool isSeparator(QChar c)
{
    return c == u'^' || c == u'!';
}

bool isLineEnd(QChar c)
{
    return c == u'\n' || c == u'\r';
}

bool isAsciiLetter(QChar c)
{
    return c.unicode() < 128 && c.isLetter();
}

/// How strongly a character speaks for a code and against prose.
int evidence(QChar c)
{
    if (isHexDigit(c) || isBarSymbol(c) || c == u'^')
        return 2;
    if (c == u't') // Twenty zeros: a plain dog's code has dozens in a row.
        return 1;
    return isZeroRun(c) || isLineEnd(c) ? 0 : -2;
}

/// The next stretch from `place` on that is rich in gene characters, with a margin, or an empty one at the end.
QStringView nextStretch(QStringView text, qsizetype &place)
{
    constexpr qsizetype margin = 16, patience = 40;
    while (place < text.size()) {
        const qsizetype start = place;
        qsizetype end = place, score = 0, best = 0;
        do {
            score += evidence(text[place++]);
            if (score > best) {
                best = score;
                end = place;
            }
        } while (place < text.size() && score > std::max<qsizetype>(0, best - patience));
        if (end - start >= shortestCode - margin)
            return text.mid(start - margin, end - start + 2 * margin);
    }
    return {};
}

/// Text grids, hexadecimal dumps and other games' codes each lack part of this mixture.
bool looksLikeCode(QStringView stretch)
{
    const auto count = [&](auto test) { return std::count_if(stretch.begin(), stretch.end(), test); };
    std::bitset<128> seen;
    for (QChar c : stretch) {
        if (isHexDigit(c))
            seen.set(c.unicode());
    }
    const qsizetype size = stretch.size(), separators = count(isSeparator), bars = count(isBarSymbol);
    const qsizetype zeroRuns = count(isZeroRun), known = count(isHexDigit) + bars + zeroRuns + separators;
    const bool isVaried = seen.count() >= (separators > 0 ? 9 : 15); // A cut may have taken every separator.
    return isVaried && separators * 11 <= size && bars >= 3 && bars * 4 <= size && zeroRuns * 40 >= size &&
           known * 5 >= size * 4;
}

/// A stretch with its lines joined, and the places where a code could start or end.
struct Joined {
    struct Cut {
        int place = 0;
        int separators = 0;      ///< How many come before it.
        bool wasLineEnd = false; ///< Wrapping or trimming may have dropped a space here.
    };

    QString text;
    std::vector<Cut> cuts{{0, 0, true}};

    explicit Joined(QStringView stretch)
    {
        for (qsizetype start = 0, end = 0; start < stretch.size(); start = end + 1) {
            end = std::find_if(stretch.begin() + start, stretch.end(), isLineEnd) - stretch.begin();
            QStringView line = stretch.sliced(start, end - start).trimmed();
            while (line.startsWith(u"> ") || line.startsWith(u">>"))
                line = line.sliced(1).trimmed();
            for (QChar c : line)
                add(c);
            cut();
            cuts.back().wasLineEnd = true;
        }
    }

private:
    void add(QChar c)
    {
        if (c.category() == QChar::Other_Format) // Invisible marks, which chat programs insert.
            return;
        const bool isStranger = !isHexDigit(c) && !isAsciiLetter(c) && !isBarSymbol(c) && c != u'^';
        if (isStranger)
            cut();
        text += c;
        m_separators += isSeparator(c);
        if (isStranger || (m_inLabel && isBarSymbol(c))) { // As in "code:" or an opening "<".
            cut();
            m_inLabel = isStranger;
        } else if (!isAsciiLetter(c)) {
            m_inLabel = false;
        }
    }

    void cut()
    {
        if (cuts.back().place != text.size())
            cuts.push_back({int(text.size()), m_separators});
        m_inLabel = true;
    }

    int m_separators = 0;
    bool m_inLabel = true;
};

class Search {
public:
    explicit Search(QStringView text) : m_allowance(20'000'000 + 2 * text.size())
    {
        if (text.size() <= longestCode && attempt(text.toString()))
            return;
        qsizetype place = 0;
        while (place < text.size()) {
            const QStringView stretch = nextStretch(text, place);
            findings.hasLookalike = findings.hasLookalike || looksLikeCode(stretch);
            if (std::count_if(stretch.begin(), stretch.end(), isSeparator) >= fewestSeparators &&
                std::any_of(stretch.begin(), stretch.end(), isBarSymbol)) {
                const Joined joined(stretch);
                scan(joined, 0, joined.cuts.size() - 1, Spaces::AsGiven);
            }
        }
        findings.gaveUp = m_allowance < 0;
    }

    Findings findings;

private:
    enum class Spaces { AsGiven, OneRestored };

    struct Found {
        Record record;
        size_t end = 0;
    };

    /// Reads the codes between two cuts. What lies between those is searched again, the costly way.
    void scan(const Joined &joined, size_t first, size_t last, Spaces spaces)
    {
        size_t unread = first;
        const auto retryUpTo = [&](size_t cut) {
            if (spaces == Spaces::AsGiven)
                scan(joined, unread, cut, Spaces::OneRestored);
        };
        for (size_t start = first; start < last && m_allowance >= 0;) {
            std::optional<Found> found = codeFrom(joined, start, last, spaces);
            if (!found) {
                ++start;
                continue;
            }
            retryUpTo(start);
            findings.dogs.push_back(std::move(found->record));
            unread = start = found->end;
        }
        retryUpTo(last);
    }

    std::optional<Found> codeFrom(const Joined &joined, size_t start, size_t last, Spaces spaces)
    {
        const Joined::Cut &from = joined.cuts[start];
        for (size_t end = start + 1; end <= last && --m_allowance >= 0; ++end) {
            const int size = joined.cuts[end].place - from.place;
            const int separators = joined.cuts[end].separators - from.separators;
            if (size > longestCode || separators > mostSeparators)
                break;
            if (size < shortestCode || separators < fewestSeparators)
                continue;
            const QString code = joined.text.sliced(from.place, size);
            std::optional<Record> record;
            if (spaces == Spaces::AsGiven)
                record = read(code);
            for (size_t gap = start; spaces == Spaces::OneRestored && !record && gap <= end; ++gap) {
                if (joined.cuts[gap].wasLineEnd && m_allowance >= 0)
                    record = read(QString(code).insert(joined.cuts[gap].place - from.place, u' '));
            }
            if (record)
                return Found{std::move(*record), end};
        }
        return {};
    }

    std::optional<Record> read(const QString &code)
    {
        constexpr int triesEarned = 64;
        std::optional<Record> record = Record::parse(unscramble(code));
        m_allowance += code.size() * (record ? triesEarned : -1);
        return record;
    }

    bool attempt(const QString &code)
    {
        std::optional<Record> record = read(code);
        if (record)
            findings.dogs.push_back(std::move(*record));
        return record.has_value();
    }

    qint64 m_allowance; ///< Characters that may still be unscrambled in vain.
};

} // namespace

Findings findDogs(QStringView text)
{
    if (text.size() > longestCode && !text.contains(u'^') && !text.contains(u'!'))
        return {};
    return Search(text).findings;
}

} // namespace stowpix::dog
