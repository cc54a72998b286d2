#include "kinds/level/grids/TextLayout.h"

#include <QRegularExpression>

#include <algorithm>
#include <bitset>

namespace stowpix::level {
namespace {

/// Counts what a Sokoban puzzle must balance.
class SokobanTally {
public:
    static bool isSign(char32_t c)
    {
        return c < 128 && std::string_view(" #@+$*.-_").find(char(c)) != std::string::npos;
    }

    void add(char32_t c)
    {
        m_players += c == '@' || c == '+';
        m_boxes += c == '$' || c == '*';
        m_goals += c == '.' || c == '*' || c == '+';
    }

    bool isPuzzle() const { return m_players == 1 && m_boxes > 0 && m_boxes == m_goals; }

private:
    qint64 m_players = 0, m_boxes = 0, m_goals = 0;
};

bool isBoardRow(QStringView line)
{
    return line.contains(u'#') && std::ranges::all_of(line, [](QChar c) { return SokobanTally::isSign(c.unicode()); });
}

bool isPuzzle(LineSpan rows)
{
    SokobanTally tally;
    for (const QStringView row : rows) {
        for (const QChar c : row)
            tally.add(c.unicode());
    }
    return tally.isPuzzle();
}

bool isBlankLine(QStringView line)
{
    return line.trimmed().isEmpty();
}

/// Whether a run of letters reads as a word. In a map, letters repeat or alternate.
bool isWord(QStringView run)
{
    qsizetype fresh = 0, vowels = 0;
    for (qsizetype i = 0; i < run.size(); ++i) {
        const QChar c = run[i].toLower();
        fresh += (i < 1 || c != run[i - 1].toLower()) && (i < 2 || c != run[i - 2].toLower());
        vowels += c.unicode() > 127 || QStringView(u"aeiouy").contains(c);
    }
    return fresh >= 3 && 3 * fresh > 2 * run.size() && vowels > 0;
}

/// How many characters of some lines are not spaces, and how many of those are in words.
struct Wording {
    qint64 marks = 0, inWords = 0;
    qint64 changes = 0; ///< Marks unlike the one before: a ruled line counts as one.

    explicit Wording(LineSpan lines)
    {
        const auto isLetter = [](QChar c) { return c.isLetter(); };
        for (const QStringView line : lines) {
            marks += std::ranges::count_if(line, [](QChar c) { return !c.isSpace(); });
            for (qsizetype x = 0; x < line.size(); ++x)
                changes += !line[x].isSpace() && (x == 0 || line[x] != line[x - 1]);
            for (const QChar *at = line.begin(); (at = std::find_if(at, line.end(), isLetter)) != line.end();) {
                const QStringView run(at, std::find_if_not(at, line.end(), isLetter));
                inWords += isWord(run) ? run.size() : 0;
                at = run.end();
            }
        }
    }
};

bool isCaption(const QStringView &line)
{
    static const QRegularExpression setting(uR"(^\s*[:;#]?\s*\p{L}{3}[\w .]*[=:]|^;\s*\w)"_s);
    const Wording wording({&line, 1});
    return line.isEmpty() || 5 * wording.inWords > 2 * wording.marks ||
           ((wording.inWords > 0 || line.startsWith(u"; ")) && setting.match(line.left(80).toString()).hasMatch());
}

/// How a text's characters repeat, leaving out spaces.
struct Texture {
    qint64 marks = 0, likeLeft = 0, likeNeighbour = 0, kinds = 0;
    bool isRectangle = true, hasControls = false;

    explicit Texture(LineSpan rows)
    {
        std::bitset<0x10000> seen;
        QStringView above;
        for (const QStringView row : rows) {
            isRectangle &= row.size() == rows.front().size();
            for (qsizetype x = 0; x < row.size(); ++x) {
                const QChar c = row[x];
                hasControls |= c.unicode() < ' ' && c != u'\t';
                if (c.isSpace() || c.isHighSurrogate())
                    continue;
                const qsizetype step = c.isLowSurrogate() || (x > 1 && row[x - 1] == u' ') ? 2 : 1;
                const bool isLikeLeft = x >= step && row[x - step] == c;
                ++marks;
                likeLeft += isLikeLeft;
                likeNeighbour += isLikeLeft || (x < above.size() && above[x] == c);
                seen[c.unicode()] = true;
            }
            above = row;
        }
        kinds = qint64(seen.count());
    }
};

/// Walls of one sign around the rows and between their ends make a maze, whatever fills it. Bars make a table.
bool isMaze(LineSpan rows)
{
    const QStringView wall = rows.front().trimmed().left(1);
    if (wall.isEmpty() || wall[0].isLetterOrNumber() || QStringView(u"|\"'│║").contains(wall))
        return false;
    qsizetype walled = 0, parted = 0;
    for (const QStringView line : rows) {
        const QStringView row = line.trimmed();
        if (!row.startsWith(wall) || !row.endsWith(wall))
            continue;
        const auto endsWall = [&](QChar a, QChar b) { return a == wall[0] && b != wall[0]; };
        const auto *afterSide = std::adjacent_find(row.begin(), row.end(), endsWall);
        ++walled;
        parted += afterSide != row.end() && std::adjacent_find(afterSide + 1, row.end(), endsWall) != row.end();
    }
    return parted >= 4 && 5 * walled >= 3 * std::ssize(rows);
}

bool isTableOfNumbers(LineSpan rows)
{
    static const QRegularExpression numbers(uR"(^\s*-?\d+([.:/-]\d+)*([,;\t] ?-?\d+([.:/-]\d+)*)+[,;\s]*$)"_s);
    return std::ranges::all_of(rows.first(std::min<size_t>(rows.size(), 4)), [](QStringView row) {
        return row.size() < 4096 && numbers.match(row.toString()).hasMatch();
    });
}

} // namespace

std::vector<TextLevel> sokobanPuzzles(LineSpan lines)
{
    constexpr size_t fewestRows = 3;
    std::vector<TextLevel> puzzles;
    for (auto at = lines.begin(); (at = std::find_if(at, lines.end(), isBoardRow)) != lines.end();) {
        const LineSpan rows(at, std::find_if_not(at, lines.end(), isBoardRow));
        if (rows.size() >= fewestRows)
            puzzles.push_back({.rows = rows});
        at += std::ssize(rows);
    }
    const auto sound = std::ranges::count_if(puzzles, [](const TextLevel &puzzle) { return isPuzzle(puzzle.rows); });
    if (2 * sound <= std::ssize(puzzles))
        return {};

    // Between two puzzles, the lines down to the first blank one are about the puzzle above.
    const QStringView *start = lines.data(), *end = lines.data() + lines.size();
    const bool endsWithWords = std::to_address(puzzles.back().rows.end()) != end;
    for (size_t i = 0; i < puzzles.size(); ++i) {
        TextLevel &puzzle = puzzles[i];
        puzzle.before = {i == 0 ? start : std::find_if_not(start, puzzle.rows.data(), isBlankLine), puzzle.rows.data()};
        const QStringView *below = puzzle.rows.data() + puzzle.rows.size();
        start = end;
        if (i + 1 < puzzles.size()) {
            const QStringView *next = puzzles[i + 1].rows.data();
            start = std::find_if(below, next, isBlankLine);
            if (start == next && !endsWithWords)
                start = below;
        }
        puzzle.after = {below, start};
    }
    return puzzles;
}

bool isSokoban(const Grid &grid)
{
    SokobanTally tally;
    for (const quint32 cell : grid.cells) {
        if (cell != 0 && !SokobanTally::isSign(cell))
            return false;
        tally.add(cell);
    }
    return tally.isPuzzle();
}

TextLevel singleGrid(LineSpan lines)
{
    const auto isAsLong = [](QStringView a, QStringView b) { return a.size() == b.size(); };
    const bool isRectangle = std::ranges::adjacent_find(lines, std::not_fn(isAsLong)) == lines.end();
    const auto first = std::ranges::find_if_not(lines, isCaption);
    if (isRectangle || first == lines.end())
        return {.rows = lines};
    const auto last = std::find_if_not(lines.rbegin(), lines.rend(), isCaption).base();
    return {{lines.begin(), first}, {first, last}, {last, lines.end()}};
}

bool looksDrawn(const TextLevel &level)
{
    const Texture texture(level.rows);
    if (level.rows.size() < 2 || texture.marks < 6 || texture.hasControls || isTableOfNumbers(level.rows))
        return false;
    const qint64 captions = Wording(level.before).marks + Wording(level.after).marks;
    if (captions > 0 && (level.rows.size() < 3 || captions > 8 * texture.marks))
        return false;
    if (isMaze(level.rows))
        return true;
    const Wording wording(level.rows);
    if (wording.inWords >= 6 && 2 * wording.inWords > wording.changes && 2 * wording.changes < wording.marks)
        return false; // A heading between ruled lines.
    const bool isWordy = 4 * wording.inWords > texture.marks;
    const bool hasRegions = 20 * texture.likeNeighbour >= 7 * texture.marks && 5 * texture.likeLeft >= texture.marks;
    // Boards of gems or digits have no regions, but they are full rectangles of a few signs.
    const bool isBoard = texture.isRectangle && level.rows.front().size() > 1 && texture.kinds <= 10 &&
                         texture.marks >= (isWordy ? 4 : 2) * texture.kinds;
    // Rows padded to one length are seldom anything else, however thinly they are filled.
    const qint64 cells = std::ssize(level.rows) * level.rows.front().size();
    const bool isSparse = texture.isRectangle && level.rows.size() > 2 && 2 * texture.marks < cells;
    return isBoard || ((hasRegions || isSparse) && !isWordy);
}

} // namespace stowpix::level
