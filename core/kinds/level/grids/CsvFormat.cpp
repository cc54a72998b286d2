#include "base/Limits.h"
#include "kinds/level/TileExport.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/grids/GridFormat.h"
#include "model/Input.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <span>

namespace stowpix::level {
namespace {

/// Fills out a short row. It has no tile, so everything else takes it for an empty cell.
constexpr quint32 missingCell = mirrorX;

constexpr int mostHeadingLines = 5;

bool isSeparator(QChar c)
{
    return c == u',' || c == u';' || c == u'\t' || c == u'|';
}

bool isPadding(QChar c)
{
    return c == u'"' || (c.isSpace() && c != u'\t');
}

bool isCsvGap(QChar c)
{
    return isSeparator(c) || isPadding(c);
}

bool isBlankRow(QStringView line)
{
    return std::ranges::all_of(line, isCsvGap);
}

/// What stands between two fields. A tab beside another separator only pads.
struct Gap {
    QChar separator = u' ';
    qsizetype count = 0;
    bool isInQuotes = false;

    /// `quotes` counts those of the row so far.
    static Gap of(QStringView text, qsizetype &quotes)
    {
        Gap gap;
        for (const QChar c : text) {
            quotes += c == u'"';
            if (!isSeparator(c) || (c == u'\t' && gap.count > 0 && gap.separator != c))
                continue;
            gap = {c, gap.separator == u'\t' && c != u'\t' ? 1 : gap.count + 1, quotes % 2 == 1};
        }
        return gap;
    }

    bool operator==(const Gap &) const = default;
};

bool hasLetter(QStringView line)
{
    return std::ranges::any_of(line, [](QChar c) { return c.isLetter(); });
}

/// Takes the next field from a row, and gives the gap before it too. The field is empty at the row's end.
std::pair<QStringView, QStringView> takeField(QStringView &row)
{
    const auto *start = std::ranges::find_if_not(row, isCsvGap), *end = std::find_if(start, row.end(), isCsvGap);
    const QStringView gap(row.begin(), start);
    row = {end, row.end()};
    return {gap, {start, end}};
}

qsizetype fieldCount(QStringView row)
{
    qsizetype count = 0;
    while (!takeField(row).second.isEmpty())
        ++count;
    return count;
}

/// A tile number as a cell. Games count from 0 and write -1 for an empty cell; turned tiles come signed or not.
std::optional<quint32> cellOfField(QStringView field)
{
    const bool isNegative = field.startsWith(u'-') || field.startsWith(u'−');
    const QStringView digits = field.sliced(isNegative ? 1 : 0).chopped(field.endsWith(u".0") ? 2 : 0);
    if (digits.isEmpty() || digits.size() > 10)
        return {};
    qint64 number = 0;
    for (const QChar c : digits) {
        if (c < u'0' || c > u'9')
            return {};
        number = 10 * number + (c.unicode() - '0');
    }
    const auto cell = quint32((isNegative ? -number : number) + 1);
    const bool fits = isNegative ? -number >= std::numeric_limits<qint32>::min() : number < quint32(-1);
    return fits && cell != missingCell ? std::optional(cell) : std::nullopt;
}

/// A CSV file's lines, parted into a heading and the rows of numbers.
struct Table {
    Lines lines;
    qsizetype firstRow = 0;
    QString title;

    static Result<Table> of(QStringView text)
    {
        TRY_LET(lines, linesOf(text));
        Table table{std::move(lines)};
        for (int headings = 0; table.firstRow < table.lines.size(); ++table.firstRow) {
            QStringView line = table.lines[table.firstRow];
            if (isBlankRow(line))
                continue;
            while (isCsvGap(line.back()))
                line.chop(1);
            while (isCsvGap(line.front()) || (line.front() == u'#' && line.size() > 1))
                line = line.sliced(1);
            // Words in several fields head the columns of a table, and a table is no level.
            const bool isHeading = hasLetter(line) && std::ranges::count_if(line, isSeparator) <= line.count(u", ");
            if (!(isHeading || line.startsWith(u"sep=")) || ++headings > mostHeadingLines)
                break;
            if (table.title.isEmpty() && !line.startsWith(u"sep="))
                table.title = line.toString();
        }
        return table;
    }

    std::span<const QStringView> rows() const { return std::span(lines).subspan(firstRow); }
};

/// Reads the rows, and notes how they were spelled so that the game gets them back that way.
class RowReader {
public:
    Status read(const Table &table)
    {
        qint64 width = 0, height = 0;
        for (const QStringView row : table.rows()) {
            const qsizetype count = fieldCount(row);
            width = std::max<qint64>(width, count);
            height += count > 0;
            TRY(within(Limit::Cells, width * height));
        }
        if (height == 0)
            return fail(Error::Unrecognised, Text::tr("It holds no rows of tile numbers."));
        grid = {int(width), int(height)};
        grid.cells.reserve(width * height);
        for (qsizetype index = table.firstRow; index < table.lines.size(); ++index) {
            if (!isBlankRow(table.lines[index]))
                TRY(readRow(table.lines[index], index));
        }
        return {};
    }

    Grid grid;
    QString separator, rowEnd;
    QMap<quint32, QString> spellings; ///< Of numbers with leading zeros, or too large to be signed.

private:
    Status readRow(QStringView row, qsizetype index)
    {
        const size_t start = grid.cells.size();
        qsizetype quotes = 0;
        for (QStringView previous;;) {
            const auto [gap, field] = takeField(row);
            const Gap between = Gap::of(gap, quotes);
            const qsizetype separators = between.count;
            const bool isFirst = grid.cells.size() == start;
            if (field.isEmpty()) {
                if (start == 0 && separators == 1)
                    rowEnd = gap.toString().remove(u'"');
                break;
            }
            if (start == 0 && isFirst)
                m_indent = separators;
            if (isFirst ? separators != m_indent : separators > 1)
                return fail(
                    Text::tr("%1 has a cell with no number. Write -1 for an empty cell.").arg(linePlace(index)));
            if (!isFirst && !m_usualGap) {
                separator = gap.toString().remove(u'"');
                m_usualGap = between;
            }
            if (!isFirst && between != m_usualGap) // It lies within a number, as in "1,200" or 1;1,5.
                return refuse({previous.begin(), field.end()}, index);
            previous = field;
            const std::optional<quint32> cell = cellOfField(field);
            if (!cell)
                return refuse(field, index);
            const bool isPadded = field.size() > 1 && (field[0] == u'0' || field.startsWith(u"-0"));
            if (isPadded || (*cell > missingCell && field[0].isDigit()))
                spellings.insert(*cell, field.toString());
            grid.cells.push_back(*cell);
        }
        grid.cells.resize(start + grid.width, missingCell);
        return {};
    }

    static Status refuse(QStringView field, qsizetype index)
    {
        return fail(notATile(linePlace(index), field.toUtf8().toStdString()));
    }

    std::optional<Gap> m_usualGap;
    qsizetype m_indent = 0; ///< Empty columns left of the grid.
};

QByteArray spellRows(const Node &content)
{
    QHash<quint32, QByteArray> spellings;
    for (const QString &spelling : textOf(content["spellings"]).split(u' ')) {
        if (const std::optional<quint32> cell = cellOfField(spelling))
            spellings.insert(*cell, spelling.toUtf8());
    }
    const Grid &grid = GridFormat::gridIn(content);
    const QByteArrayView separator = content.find("separator") ? QByteArrayView(content["separator"].text) : ",";
    const QByteArray rowEnd = QByteArray::fromStdString(content["rowEnd"].text) + '\n';
    QByteArray out;
    std::array<char, 16> digits{};
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width && grid.at(x, y) != missingCell; ++x) {
            if (x > 0)
                out += separator;
            const quint32 cell = grid.at(x, y);
            const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), qint32(cell - 1)).ptr;
            const auto odd = spellings.constFind(cell);
            out += odd != spellings.cend() ? QByteArrayView(*odd) : QByteArrayView(digits.data(), end);
        }
        out += rowEnd;
    }
    return out;
}

class CsvFormat : public GridFormat {
public:
    Info info() const override { return {u"csv"_s, Text::tr("CSV grid"), {u"csv"_s, u"tsv"_s, u"txt"_s}}; }

    Match recognise(Input &input) const override
    {
        const Result<Table> table = isPlainText(input) ? Table::of(input.text()) : Table();
        if (!table || table->rows().empty())
            return Match::No;
        const QString suffix = input.suffix();
        const bool isNamedSo = suffix == u"csv" || suffix == u"tsv";
        return (isNamedSo ? holdsNumbers(*table) : looksLikeGrid(*table)) ? Match::Guess : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(text, textIn(input));
        TRY_LET(table, Table::of(text));
        RowReader reader;
        TRY(reader.read(table));
        Node content = contentOf(std::move(reader.grid));
        if (reader.separator != u",")
            keep(content, "separator", reader.separator.left(longestGap));
        keep(content, "rowEnd", reader.rowEnd.left(longestGap));
        keep(content, "spellings", reader.spellings.values().join(u' '));
        return std::vector{creation(std::move(content), table.title)};
    }

    Status check(const Node &content) const override
    {
        for (const char *key : {"separator", "rowEnd"}) {
            if (const QString gap = textOf(content[key]); gap.size() > longestGap || !isBlankRow(gap))
                return fail(malformed());
        }
        return GridFormat::check(content);
    }

    Scene scene(const Node &content, NamedFiles &files) const override
    {
        Scene scene = GridFormat::scene(content, files);
        const Grid &grid = gridIn(content);
        for (int y = 0; y < grid.height && scene.notices.isEmpty(); ++y) {
            if (grid.at(grid.width - 1, y) == missingCell)
                scene.notices << Text::tr("Row %1 is shorter than others. The file may be cut short.").arg(y + 1);
        }
        return scene;
    }

    std::optional<Node> essence(const Node &content) const override
    {
        if (content.children.size() == 1)
            return {};
        return Node{Node::Object, {}, {}, {content.children.front()}};
    }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        if (level.format == this)
            return GameFile{spellRows(*level.content)};
        TRY_LET(exported, exportGrid(level, ~tileBits));
        return GameFile{spellRows(contentOf(std::move(exported.grid))), exported.losses};
    }

private:
    static constexpr qsizetype longestGap = 4;
    static constexpr size_t sampledRows = 8;

    static std::span<const QStringView> sample(const Table &table)
    {
        return table.rows().first(std::min(sampledRows, table.rows().size()));
    }

    static bool holdsNumbers(const Table &table)
    {
        return std::ranges::any_of(sample(table), [](QStringView row) {
            return std::ranges::any_of(takeField(row).second, [](QChar c) { return c.isDigit(); });
        });
    }

    /// Two rows or more that are all numbers. With only spaces between them they must be equally long too,
    /// as a text grid can be made of digits and spaces.
    static bool looksLikeGrid(const Table &table)
    {
        const qsizetype width = fieldCount(table.rows().front().left(1 << 20));
        const bool hasSeparators = std::ranges::any_of(table.rows().front(), isSeparator);
        int rows = 0;
        for (QStringView row : sample(table)) {
            if (isBlankRow(row))
                continue;
            if (!hasSeparators && fieldCount(row) != width)
                return false;
            for (QStringView field; !(field = takeField(row).second).isEmpty();) {
                if (!cellOfField(field))
                    return false;
            }
            ++rows;
        }
        return width > 1 && rows > 1;
    }
};

} // namespace

const LevelFormat &csvFormat()
{
    static const CsvFormat format;
    return format;
}

} // namespace stowpix::level
