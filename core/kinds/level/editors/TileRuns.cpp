#include "kinds/level/editors/TileRuns.h"

#include "kinds/level/Tiles.h"

#include <array>
#include <charconv>

namespace stowpix::level {
namespace {

constexpr std::array<std::pair<char, quint32>, 3> flagLetters{{{'h', mirrorX}, {'v', mirrorY}, {'d', swapAxes}}};

struct Run {
    qint64 length = 1;
    quint32 cell = 0;
};

int firstTile(RunStyle style)
{
    return style == RunStyle::Runtime ? 0 : 1;
}

/// Where the nth cell of the runs lies in the grid.
size_t placeOf(size_t n, const Grid &grid, RunStyle style)
{
    return style == RunStyle::Runtime ? n : n % grid.height * grid.width + n / grid.height;
}

std::optional<Run> parseRun(std::string_view item, RunStyle style)
{
    const auto takeNumber = [&](qint64 &number) {
        const auto [stop, error] = std::from_chars(item.data(), item.data() + item.size(), number);
        item.remove_prefix(stop - item.data());
        return error == std::errc();
    };
    const auto take = [&](char letter) {
        const bool isThere = item.starts_with(letter);
        item.remove_prefix(isThere ? 1 : 0);
        return isThere;
    };
    Run run;
    qint64 tile = 0;
    if (!takeNumber(tile))
        return {};
    if (take('x')) {
        run.length = tile;
        if (!takeNumber(tile))
            return {};
    }
    if (run.length < 0 || tile < firstTile(style) - 1 || tile >= tileBits)
        return {};
    run.cell = quint32(tile + 1 - firstTile(style));
    for (const auto &[letter, flag] : flagLetters)
        run.cell |= take(letter) ? flag : 0;
    return item.empty() ? std::optional(run) : std::nullopt;
}

/// Calls `use(run)` for each run until it gives false.
template <typename Function>
Status forEachRun(std::string_view runs, RunStyle style, const QString &place, Function use)
{
    while (!runs.empty()) {
        const std::string_view item = runs.substr(0, runs.find(','));
        runs.remove_prefix(std::min(item.size() + 1, runs.size()));
        const std::optional<Run> run = parseRun(item, style);
        if (!run)
            return fail(notATile(place, item));
        if (!use(*run))
            break;
    }
    return {};
}

} // namespace

Result<Grid> readRuns(std::string_view runs, Grid shape, RunStyle style, const QString &place)
{
    const qint64 size = qint64(shape.width) * shape.height;
    qint64 total = 0;
    TRY(forEachRun(runs, style, place, [&](Run run) { return (total += std::min(run.length, size + 1)) <= size; }));
    if (total != size)
        return fail(wrongCellCount(place, shape, total));
    shape.cells.resize(size);
    size_t next = 0;
    TRY(forEachRun(runs, style, place, [&](Run run) {
        while (run.length-- > 0)
            shape.cells[placeOf(next++, shape, style)] = run.cell;
        return true;
    }));
    return shape;
}

std::string writeRuns(const Grid &grid, RunStyle style)
{
    std::string runs;
    for (size_t start = 0, end = 0; start < grid.cells.size(); start = end) {
        const quint32 cell = grid.cells[placeOf(start, grid, style)];
        while (end < grid.cells.size() && grid.cells[placeOf(end, grid, style)] == cell)
            ++end;
        if (start > 0)
            runs += ',';
        if (end - start > 1)
            runs += std::to_string(end - start) + 'x';
        runs += std::to_string(int(cell & tileBits) - 1 + firstTile(style));
        for (const auto &[letter, flag] : flagLetters) {
            if (cell & flag)
                runs += letter;
        }
    }
    return runs;
}

} // namespace stowpix::level
