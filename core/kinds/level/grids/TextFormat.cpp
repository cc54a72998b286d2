#include "base/Limits.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/grids/TextLayout.h"
#include "model/Input.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace stowpix::level {
namespace {

/// Adds the grid's size to `cells`, which counts towards the limit for a whole collection.
Result<Grid> gridOfRows(LineSpan rows, qint64 &cells)
{
    qint64 width = 0;
    for (const QStringView row : rows)
        width = std::max<qint64>(width, std::ranges::count_if(row, [](QChar c) { return !c.isLowSurrogate(); }));
    TRY(within(Limit::Cells, cells += width * std::ssize(rows)));
    if (width == 0)
        return fail(Error::Unrecognised, Text::tr("It holds no rows of tiles."));
    Grid grid{int(width), int(rows.size()), std::vector<quint32>(width * rows.size())};
    for (size_t y = 0; y < rows.size(); ++y)
        std::ranges::copy(rows[y].toUcs4(), grid.cells.data() + y * width);
    return grid;
}

/// They are cells in most games, but mean nothing in Sokoban.
Grid withoutTrailingSpaces(Grid grid)
{
    int width = 0;
    for (int y = 0; y < grid.height; ++y) {
        int end = grid.width;
        for (; end > 0 && grid.at(end - 1, y) <= ' '; --end)
            grid.cells[size_t(y) * grid.width + end - 1] = 0;
        width = std::max(width, end);
    }
    Grid trimmed{width, grid.height, std::vector<quint32>(size_t(width) * grid.height)};
    stamp(trimmed, grid, {});
    return trimmed;
}

QString joined(LineSpan lines)
{
    QString text;
    for (const QStringView line : lines)
        text.append(line).append(u'\n');
    return text;
}

/// The line that names a level, among those kept with it.
struct TitleLine {
    const char *member = nullptr;
    QRegularExpressionMatch match;

    static TitleLine in(const Node &content)
    {
        if (content.children.size() == 1)
            return {};
        static const QRegularExpression labelled(uR"((?im)^[;:#\h]*(?:title|name)\h*[:=]\h*(\S.*)\n)"_s);
        static const QRegularExpression onlyLine(uR"(\A\s*+[;#\h]*+([^\n:=]+)\s*\z)"_s);
        static const QRegularExpression remark(uR"(\A;\h*(\S.*)\n)"_s);
        static const QRegularExpression lastLine(uR"((?m)^[;#\h]*+([^\n:=]+)\n\s*+\z)"_s);
        for (const auto &[member, pattern] : {std::pair{"after", &labelled},
                                              {"before", &onlyLine},
                                              {"after", &remark},
                                              {"before", &labelled},
                                              {"before", &lastLine}}) {
            if (QRegularExpressionMatch match = pattern->match(textOf(content[member])); match.hasMatch())
                return {member, std::move(match)};
        }
        return {};
    }
};

/// A grid of characters, or a Sokoban collection. The lines around a grid are kept as "before" and "after".
class TextFormat : public GridFormat {
public:
    Info info() const override { return {u"text"_s, Text::tr("Text grid"), {u"txt"_s, u"xsb"_s, u"sok"_s}}; }

    Match recognise(Input &input) const override
    {
        const Result<Lines> lines = isPlainText(input) ? linesOf(input.text()) : Lines();
        if (!lines || lines->size() < 2)
            return Match::No;
        const bool isNamedSo = input.suffix() == u"xsb" || input.suffix() == u"sok";
        return isNamedSo || !sokobanPuzzles(*lines).empty() || looksDrawn(singleGrid(*lines)) ? Match::Guess
                                                                                              : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(text, textIn(input));
        TRY_LET(lines, linesOf(text));
        std::vector<TextLevel> found = sokobanPuzzles(lines);
        if (found.empty())
            found.push_back(singleGrid(lines));
        TRY(within(Limit::Items, std::ssize(found)));
        std::vector<Creation> levels;
        qint64 cells = 0;
        for (const TextLevel &level : found) {
            TRY_LET(grid, gridOfRows(level.rows, cells));
            Node content = contentOf(std::move(grid));
            keep(content, "before", joined(level.before));
            keep(content, "after", joined(level.after));
            QString title = titleIn(content);
            if (found.size() > 1 && std::ranges::all_of(title, [](QChar c) { return c.isDigit(); }))
                title = QFileInfo(input.fileName()).completeBaseName() + u' ' +
                        (title.isEmpty() ? QString::number(levels.size() + 1) : title);
            levels.push_back(creation(std::move(content), title));
        }
        return levels;
    }

    Status check(const Node &content) const override
    {
        TRY(GridFormat::check(content));
        const auto isSign = [](quint32 c) {
            return c != '\n' && c <= QChar::LastValidCodePoint && !QChar::isSurrogate(c);
        };
        return std::ranges::all_of(gridIn(content).cells, isSign) ? Status() : fail(malformed());
    }

    Scene scene(const Node &content, NamedFiles &files) const override
    {
        Scene scene = GridFormat::scene(content, files);
        scene.isText = true;
        scene.hasSettings = content.children.size() > 1;
        return scene;
    }

    QString titleIn(const Node &content) const override { return tidyName(TitleLine::in(content).match.captured(1)); }

    std::optional<Node> essence(const Node &content) const override
    {
        const bool isPuzzle = isSokoban(gridIn(content));
        if (content.children.size() == 1 && !isPuzzle)
            return {};
        const TitleLine title = TitleLine::in(content);
        Node bare = isPuzzle ? contentOf(withoutTrailingSpaces(gridIn(content)))
                             : Node{Node::Object, {}, {}, {content.children.front()}};
        for (const std::string member : {"before", "after"}) {
            QString text = textOf(content[member]);
            if (title.member && member == title.member)
                text.remove(title.match.capturedStart(), title.match.capturedLength());
            keep(bare, member, text.trimmed());
        }
        return bare;
    }

    bool canWrite(const Creation &level) const override { return level.format == this; }

    Result<GameFile> write(const Creation &level, const Companions &) const override
    {
        const Node &content = *level.content;
        const Grid &grid = gridIn(content);
        QString text = textOf(content["before"]);
        for (int y = 0; y < grid.height; ++y) {
            for (int x = 0; x < grid.width && grid.at(x, y) != 0; ++x)
                text += QStringView(QChar::fromUcs4(grid.at(x, y)));
            text += u'\n';
        }
        return GameFile{(text + textOf(content["after"])).toUtf8()};
    }
};

} // namespace

const LevelFormat &textFormat()
{
    static const TextFormat format;
    return format;
}

} // namespace stowpix::level
