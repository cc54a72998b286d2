#include "kinds/dog/Finder.h"

#include "kinds/dog/Genome.h"

#include <algorithm>
#include <bitset>
#include <utility>

// A dog code has no prefix, and its name's characters, spaces and quotes included, are scattered through it. So the
// search picks out stretches that are rich in gene characters, and there unscrambles from each likely start to each
// likely end. A few characters too many or too few can still give a record, of another dog, so the likeliest is kept.

namespace stowpix::dog {
namespace {

constexpr qsizetype shortestCode = 60;
constexpr int fewestSeparators = 4; ///< Between a record's fields.
constexpr int mostSeparators = 20;  ///< The newest layout has 11, and a name may add some.

constexpr int mostSpaces = 5; ///< In a name, which the game keeps to about 15 characters.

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
        int separators = 0, spaces = 0; ///< How many come before it.
        bool wasLineEnd = false;        ///< Wrapping or trimming may have dropped a space here.
        int line = 0;                   ///< Of what follows it, counted from the stretch's first.
    };

    QString text;
    std::vector<Cut> cuts{{.wasLineEnd = true}};

    explicit Joined(QStringView stretch)
    {
        for (qsizetype start = 0, end = 0; start < stretch.size(); start = end + 1) {
            end = std::find_if(stretch.begin() + start, stretch.end(), isLineEnd) - stretch.begin();
            m_line += start > 0 && stretch[start - 1] == u'\n';
            cuts.back().line = m_line;
            QStringView line = stretch.sliced(start, end - start).trimmed();
            while (line.startsWith(u"> ") || line.startsWith(u">>"))
                line = line.sliced(1).trimmed();
            for (qsizetype i = 0; i < line.size(); ++i)
                add(line[i], i > 0 && i + 1 < line.size() && isCommon(line[i - 1]) && isCommon(line[i + 1]));
            cut();
            cuts.back().wasLineEnd = true;
        }
    }

private:
    static bool isCommon(QChar c) { return isHexDigit(c) || isAsciiLetter(c) || isBarSymbol(c) || c == u'^'; }

    void add(QChar c, bool isMidWord)
    {
        if (c.category() == QChar::Other_Format) // Invisible marks, which chat programs insert.
            return;
        const bool isInNumber = isMidWord && (c == u'.' || c == u'-');
        const bool isStranger = !isCommon(c) && !isInNumber;
        if (isStranger)
            cut();
        text += c;
        m_separators += isSeparator(c);
        m_spaces += c == u' ';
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
            cuts.push_back({int(text.size()), m_separators, m_spaces, false, m_line});
        m_inLabel = true;
    }

    int m_separators = 0, m_spaces = 0, m_line = 0;
    bool m_inLabel = true;
};

class Search {
public:
    Search(QStringView text, bool stopsAtFirstSign) : m_allowance(20'000'000 + 2 * text.size())
    {
        if (text.size() <= longestCode) {
            if (std::optional<Record> whole = attempt(text.toString())) {
                findings.dogs.push_back(std::move(*whole));
                return;
            }
        } else if (!text.contains(u'^') && !text.contains(u'!')) {
            return;
        }
        const QChar *counted = text.begin();
        for (qsizetype place = 0; place < text.size();) {
            const QStringView stretch = nextStretch(text, place);
            const bool isLookalike = looksLikeCode(stretch);
            findings.hasLookalike = findings.hasLookalike || isLookalike;
            if (stopsAtFirstSign && !findings.isEmpty())
                return;
            if (isLookalike || (std::count_if(stretch.begin(), stretch.end(), isSeparator) >= fewestSeparators &&
                                std::any_of(stretch.begin(), stretch.end(), isBarSymbol))) {
                m_firstLine += std::count(std::exchange(counted, stretch.begin()), stretch.begin(), u'\n');
                const Joined joined(stretch);
                scan(joined, 0, joined.cuts.size() - 1, Spaces::AsGiven);
            }
        }
        findings.gaveUp = m_allowance < 0;
    }

    Findings findings;

private:
    enum class Spaces { AsGiven, OneRestored };

    struct Reading {
        Record record;
        size_t start = 0, end = 0; ///< Cuts.
        Soundness soundness = {};
        int merit = 0;
    };

    /// Reads the codes between two cuts. What lies between those is searched again, the costly way.
    void scan(const Joined &joined, size_t first, size_t last, Spaces spaces)
    {
        while (first < last) {
            std::optional<Reading> next = firstCode(joined, first, last, spaces);
            if (spaces == Spaces::AsGiven)
                scan(joined, first, next ? next->start : last, Spaces::OneRestored);
            else if (m_allowance >= 0)
                noteDamage(joined, first, next ? next->start : last);
            if (!next)
                return;
            constexpr int triesEarned = 100;
            m_allowance += m_allowance < 0 ? 0 : triesEarned * next->record.gene.size();
            findings.dogs.push_back(std::move(next->record));
            first = next->end;
        }
    }

    /// Notes the lookalikes between two cuts. Short lines are taken for one wrapped code, a long one for a whole code.
    void noteDamage(const Joined &joined, size_t first, size_t last)
    {
        constexpr int longestWrappedLine = 140;
        int lineStart = joined.cuts[first].place;
        for (size_t end = first + 1; end <= last; ++end) {
            const Joined::Cut &cut = joined.cuts[end];
            const bool endsLongLine =
                cut.wasLineEnd && cut.place - std::exchange(lineStart, cut.place) > longestWrappedLine;
            if (!endsLongLine && end < last)
                continue;
            const QStringView unread = QStringView(joined.text).first(cut.place).sliced(joined.cuts[first].place);
            for (qsizetype place = 0; place < unread.size();) {
                const QStringView stretch = nextStretch(unread, place);
                if (!looksLikeCode(stretch))
                    continue;
                const qsizetype middle = stretch.data() - joined.text.data() + stretch.size() / 2;
                const auto after = std::ranges::upper_bound(joined.cuts, middle, {}, &Joined::Cut::place);
                findings.damagedLines.push_back(m_firstLine + after[-1].line);
            }
            first = end;
        }
    }

    /// The best of the first reading and those that overlap it. A regular dog needs no rivals.
    std::optional<Reading> firstCode(const Joined &joined, size_t first, size_t last, Spaces spaces)
    {
        std::optional<Reading> best;
        for (size_t start = first; start < last; ++start) {
            if (best && joined.cuts[best->end].place - joined.cuts[start].place < shortestCode)
                break;
            for (size_t end = start + 1; end <= last; ++end) {
                const int size = joined.cuts[end].place - joined.cuts[start].place;
                const int separators = joined.cuts[end].separators - joined.cuts[start].separators;
                if (--m_allowance < 0)
                    return {};
                if (size > longestCode || separators > mostSeparators ||
                    joined.cuts[end].spaces - joined.cuts[start].spaces > mostSpaces)
                    break;
                if (size < shortestCode || separators < fewestSeparators)
                    continue;
                std::optional<Reading> reading = read(joined, start, end, spaces);
                if (!reading)
                    continue;
                if (reading->soundness == Soundness::Regular)
                    return reading;
                if (!best || reading->merit > best->merit)
                    best = std::move(reading);
            }
        }
        return best;
    }

    std::optional<Reading> read(const Joined &joined, size_t start, size_t end, Spaces spaces)
    {
        const int from = joined.cuts[start].place;
        const QString code = joined.text.sliced(from, joined.cuts[end].place - from);
        std::optional<Record> record = spaces == Spaces::AsGiven ? attempt(code) : std::nullopt;
        bool isWrapped = false;
        for (size_t gap = start; gap <= end; ++gap) {
            if (!joined.cuts[gap].wasLineEnd)
                continue;
            isWrapped = isWrapped || (gap != start && gap != end);
            if (spaces == Spaces::OneRestored && !record && m_allowance >= 0)
                record = attempt(QString(code).insert(joined.cuts[gap].place - from, u' '));
        }
        if (!record)
            return {};
        // Lower-case words are what passes unnoticed in a gene; any other character is there because it belongs.
        const Soundness soundness = soundnessOf(*record);
        const int merit =
            int(2 * code.size() - 3 * std::count_if(code.begin(), code.end(), isZeroRun) + code.count(u't')) +
            (soundness == Soundness::Respelled ? 0 : 20) + (isWrapped ? 0 : 10);
        return Reading{std::move(*record), start, end, soundness, merit};
    }

    std::optional<Record> attempt(const QString &code)
    {
        m_allowance -= code.size();
        return Record::parse(unscramble(code));
    }

    qint64 m_allowance;        ///< Characters that may still be unscrambled. Each dog found adds to it.
    qsizetype m_firstLine = 1; ///< Of the stretch being searched.
};

} // namespace

Findings findDogs(QStringView text)
{
    return Search(text, false).findings;
}

bool hasDogCode(QStringView text)
{
    return !Search(text, true).findings.isEmpty();
}

} // namespace stowpix::dog
