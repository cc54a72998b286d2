#include "code/GridModel.h"

#include "code/SokobanModel.h"

#include <algorithm>

namespace stowpix {
namespace {

/// Stands for the cells beyond the edges.
constexpr quint32 outside = Chooser::noHint;

/// Tiled keeps flips and turns in a tile's highest bits.
constexpr int flipShift = 28;
constexpr quint32 tileMask = (1U << flipShift) - 1;

constexpr quint32 widestTileset = 256;

} // namespace

/// The cells that are known around one, by the points of the compass.
struct GridModel::Surroundings {
    int x = 0, y = 0;
    quint32 w = 0, n = 0, nw = 0, ne = 0, ww = 0, nn = 0, nne = 0, nee = 0, nnw = 0, nww = 0, www = 0;
    quint32 mirrored = 0, upturned = 0;                           ///< Across the grid's middle.
    quint32 below = 0;                                            ///< In the last layer.
    quint32 seen = 0, seenW = 0, seenN = 0, seenE = 0, seenS = 0; ///< The topmost of all layers below.
    std::array<quint32, 2> echoes{};
    int edges = 0;

    /// Most cells lie in a uniform area. For those, a quick model first asks whether it goes on.
    bool isFlat() const
    {
        const auto isSame = [&](quint32 cell) { return cell == w || cell == outside; };
        return w != outside && isSame(n) && isSame(nw) && isSame(ne) && isSame(ww) && isSame(nn);
    }
};

GridModel::GridModel(Coder &coder, Facts &facts)
    : m_coder(coder), m_facts(facts), m_shapes(coder, "general/grid-shape"), m_flats(coder, "general/flat", 4),
      m_flips(coder, "general/flip"), m_chooser(coder, "general/tile-offer"), m_sides(coder, "general/grid-side"),
      m_tiles(coder, "general/tile")
{
}

GridModel::Style GridModel::styleOf(const Grid &grid)
{
    if (std::ranges::all_of(grid.cells, [](quint32 cell) { return cell == 0; }))
        return Blank;
    // In text, zeros only fill up short rows.
    for (size_t i = 0; i < grid.cells.size(); ++i) {
        const quint32 cell = grid.cells[i];
        if (cell != 0 && (cell < ' ' || cell > '~' || (i % grid.width != 0 && grid.cells[i - 1] == 0)))
            return Tiles;
    }
    return isSokoban(grid) ? Sokoban : Text;
}

std::shared_ptr<const Grid> GridModel::grid(const Grid *given, quint32 field)
{
    m_style =
        Style(m_shapes.symbol(given ? styleOf(*given) : 0, 2, {0, field, hashOf(field, m_style, m_gridCount > 0)}));
    const qint64 width = codeSide(given ? given->width : 0, m_facts.gridWidth(), m_lastWidth, 0, field);
    const qint64 height =
        codeSide(given ? given->height : 0, m_facts.gridHeight(), m_lastHeight > 0 ? m_lastHeight : -width, 1, field);
    const auto coded = std::make_shared<Grid>();
    if (!m_coder.require(std::min(width, height) >= 0 && std::max(width, height) <= most(Limit::Cells)) ||
        !m_coder.spend(Limit::Cells, width * height) || !m_coder.work(width * height + width))
        return coded;
    *coded = {int(width), int(height), std::vector<quint32>(width * height)};
    if (width != m_lastWidth || height != m_lastHeight) {
        m_below = nullptr;
        m_seen.assign(coded->cells.size(), 0);
    }
    m_lastWidth = coded->width;
    m_lastHeight = coded->height;
    m_facts.noteGrid(coded->width, coded->height);
    ++m_gridCount;

    if (m_style == Sokoban) {
        codeSokoban(m_coder, given, *coded);
    } else if (m_style != Blank) {
        codeCells(given, *coded);
        stack(coded);
    }
    return coded;
}

qint64 GridModel::codeSide(qint64 given, qint64 expected, qint64 previous, int which, quint32 field)
{
    for (const auto &[guess, question] :
         {std::pair{expected, which}, {previous == expected ? 0 : previous, which + 2}}) {
        if (guess > 0 && m_shapes.flag(given == guess, {0, field, hashOf(field, expected == previous)}, {}, question))
            return guess;
    }
    return m_sides.integer(
        given, {{0, hashOf(m_style), hashOf(m_style, which), hashOf(field, which)}, {std::abs(previous)}, m_style});
}

void GridModel::codeCells(const Grid *given, Grid &coded)
{
    m_echoes = {};
    m_columnRuns.assign(coded.width, 0);
    m_beforeColumnRuns.assign(coded.width, outside);
    size_t place = 0;
    for (int y = 0; y < coded.height && m_coder.ok(); ++y) {
        m_run = 0;
        m_beforeRun = outside;
        for (int x = 0; x < coded.width && m_coder.ok(); ++x, ++place)
            coded.cells[place] = codeCell(given ? given->cells[place] : 0, coded, x, y);
    }
}

GridModel::Surroundings GridModel::surroundingsOf(const Grid &grid, int x, int y) const
{
    const size_t place = size_t(y) * grid.width + x;
    const auto in = [&](const std::vector<quint32> &cells, int dx, int dy) {
        const bool isInside = uint(x + dx) < uint(grid.width) && uint(y + dy) < uint(grid.height);
        return isInside ? cells[place + qsizetype(dy) * grid.width + dx] : outside;
    };
    const auto at = [&](int dx, int dy) { return in(grid.cells, dx, dy); };
    const int across = grid.width - 1 - 2 * x, down = grid.height - 1 - 2 * y;
    return {.x = x,
            .y = y,
            .w = at(-1, 0),
            .n = at(0, -1),
            .nw = at(-1, -1),
            .ne = at(1, -1),
            .ww = at(-2, 0),
            .nn = at(0, -2),
            .nne = at(1, -2),
            .nee = at(2, -1),
            .nnw = at(-1, -2),
            .nww = at(-2, -1),
            .www = at(-3, 0),
            .mirrored = across < 0 ? at(across, 0) : outside,
            .upturned = down < 0 ? at(0, down) : outside,
            .below = m_below ? m_below->cells[place] : 0,
            .seen = m_seen[place],
            .seenW = in(m_seen, -1, 0),
            .seenN = in(m_seen, 0, -1),
            .seenE = in(m_seen, 1, 0),
            .seenS = in(m_seen, 0, 1),
            .edges = (x == 0) + 2 * (x == grid.width - 1) + 4 * std::min(grid.height - 1 - y, 2) + 12 * (y == 0)};
}

quint32 GridModel::codeCell(quint32 given, const Grid &grid, int x, int y)
{
    Surroundings around = surroundingsOf(grid, x, y);
    followEchoes(grid, size_t(y) * grid.width + x, around);
    const bool hasRowEnded = m_style == Text && around.w == 0;
    const bool isSame = hasRowEnded || (around.isFlat() && codeFlat(given == around.w, around));
    const quint32 cell = isSame ? around.w : codeByOffers(given, around);

    for (size_t i = 0; i < m_echoes.size(); ++i)
        m_echoes[i].record = m_echoes[i].record << 1 | (around.echoes[i] != cell);
    m_lastTile = cell != 0 ? cell : m_lastTile;
    m_beforeRun = cell == around.w ? m_beforeRun : around.w;
    m_run = cell == around.w ? m_run + 1 : 1;
    m_beforeColumnRuns[x] = cell == around.n ? m_beforeColumnRuns[x] : around.n;
    m_columnRuns[x] = cell == around.n ? m_columnRuns[x] + 1 : 1;
    return cell;
}

quint32 GridModel::codeByOffers(quint32 given, const Surroundings &a)
{
    const std::optional<quint32> chosen = m_chooser.choose(given, cluesFor(a), a.isFlat() ? a.w : outside);
    const quint32 cell = chosen ? *chosen : codeUnexpected(given, a);
    m_chooser.learn(cell);
    if (cell != a.w && cell != 0) {
        auto known = std::ranges::lower_bound(m_known, cell, {}, &KnownTile::tile);
        if (known == m_known.end() || known->tile != cell) {
            m_coder.work(m_known.size() / 16);
            known = m_known.insert(known, {cell});
            m_lastNewTile = cell;
        }
        ++known->count;
    }
    // A stamp of several tiles betrays the width of a tileset that the level does not describe.
    const quint32 step = cell - a.n;
    if (a.n != 0 && step > 1 && step <= widestTileset && (!chosen || step == a.w - a.nw))
        m_stride = step;
    return cell;
}

void GridModel::followEchoes(const Grid &grid, size_t place, Surroundings &a)
{
    if (!a.isFlat()) {
        const std::array keys{hashOf(a.w, a.n, a.nw, a.ne, a.ww, a.nn, a.nne, a.nee, a.nnw, a.nww),
                              hashOf(a.w, a.ww, m_beforeRun, a.n)};
        m_coder.work(8);
        for (size_t i = 0; i < m_echoes.size(); ++i) {
            Echo &echo = m_echoes[i];
            const size_t earlier = std::exchange(echo.places[keys[i]], quint32(place));
            if (earlier != 0 && (echo.distance == 0 || (echo.record & 0xff) != 0) && echo.distance != place - earlier) {
                echo.distance = place - earlier;
                echo.record = 0x100;
            }
        }
    }
    for (size_t i = 0; i < m_echoes.size(); ++i)
        a.echoes[i] = m_echoes[i].distance != 0 ? grid.cells[place - m_echoes[i].distance] : outside;
}

bool GridModel::codeFlat(bool isSame, const Surroundings &a)
{
    const int changes =
        (a.seen != a.seenW) + 2 * (a.seen != a.seenN) + 4 * (a.seen != a.seenE) + 8 * (a.seen != a.seenS);
    const int dissent = (a.echoes[0] != a.w) + 2 * (a.echoes[1] != a.w) + 4 * (a.nee != a.w) + 8 * (a.nne != a.w);
    const quint32 layer = hashOf(m_gridCount, a.w);
    return m_flats.flag(isSame,
                        {hashOf(dissent, sizeClass(m_echoes[0].record) / 8, a.w == 0),
                         hashOf(sizeClass(m_run), sizeClass(m_columnRuns[a.x]) / 2), hashOf(layer, a.seen),
                         hashOf(layer, a.seen, a.seenS, a.seenE), hashOf(layer, a.below, a.seenW, a.seenN),
                         hashOf(layer, a.x / 8, a.y / 8), hashOf(layer, m_run, m_beforeRun),
                         hashOf(layer, m_columnRuns[a.x], m_beforeColumnRuns[a.x]), hashOf(layer, a.y),
                         hashOf(layer, a.x),
                         hashOf(a.edges, a.mirrored == a.w, a.mirrored == outside, a.upturned == a.w)},
                        {changes, dissent});
}

Chooser::Clues GridModel::cluesFor(const Surroundings &a) const
{
    const quint32 layer = m_gridCount, cross = hashOf(a.w, a.n), corner = hashOf(cross, a.nw, a.ne);
    const quint32 likeness = (a.w == a.n) + 2 * (a.w == a.nw) + 4 * (a.n == a.nw) + 8 * (a.n == a.ne) +
                             16 * (a.w == a.ww) + 32 * (a.n == a.nn) + 64 * (a.ne == a.nee) + 128 * (a.ne == a.nne) +
                             256 * (a.w == a.ne);
    const quint32 columnRun = m_columnRuns[a.x];
    const int changes = (a.seen != a.seenW) + 2 * (a.seen != a.seenN) + 4 * (a.seen == 0);
    const bool isCounting = a.n == a.nw + 1 || a.ne == a.n + 1 || a.w == a.ww + 1;
    const auto columns = quint32(m_facts.columnsAround(a.n & tileMask));
    const auto moved = [&](quint32 tile, quint32 step) {
        return m_style == Text || tile == 0 || tile == outside || step == 0 ? outside : tile + step;
    };
    // A lone grid has no layers below, so those places look further around instead.
    const auto layered = [&](quint32 context, quint32 otherwise) {
        return m_below ? hashOf(layer, context) : otherwise;
    };
    const int sort = m_style == Text ? 0 : isCounting ? 1 : m_below ? 2 : 3;
    return {
        .contexts = {layer,
                     a.w,
                     a.n,
                     cross,
                     hashOf(a.w, a.ww),
                     hashOf(a.n, a.nn),
                     hashOf(a.n, a.ne),
                     hashOf(cross, a.nw),
                     hashOf(cross, a.ne),
                     corner,
                     hashOf(corner, a.ww, a.nn),
                     hashOf(corner, a.ww, a.nn, a.nne, a.nee, a.nnw, a.nww),
                     hashOf(a.ne, a.nee),
                     hashOf(layer, a.y, a.w),
                     hashOf(layer, a.x),
                     hashOf(a.w, m_run, m_beforeRun),
                     hashOf(a.n, columnRun, m_beforeColumnRuns[a.x]),
                     hashOf(a.mirrored, a.w == a.n),
                     layered(a.below, a.y),
                     layered(hashOf(a.seen, a.w), hashOf(a.w, m_beforeRun)),
                     layered(hashOf(a.seen, a.seenW, a.seenN, a.seenE, a.seenS), hashOf(a.w, a.ww, a.www)),
                     layered(hashOf(cross, a.seen), hashOf(a.nw, a.n))},
        .hints = {a.w, a.n, a.echoes[0], a.echoes[1], a.mirrored, a.upturned, moved(a.w, 1),
                  moved(a.n, columns > 0 ? columns : m_stride), moved(a.n, a.nw == 0 || a.w == 0 ? 0 : a.w - a.nw),
                  m_style == Text ? a.ne : 0, m_below && a.below != 0 ? a.below : a.nw},
        .habits = {hashOf(m_style, changes), hashOf(m_style, a.edges), hashOf(layer, a.x / 8, a.y / 8)},
        .notes = {likeness, hashOf(a.edges, likeness & 7, m_style), hashOf(sizeClass(m_run), sizeClass(columnRun)),
                  hashOf(changes, likeness & 7, a.w == 0, a.n == 0),
                  hashOf(a.w == a.ww + 1, a.n == a.nw + 1, a.ne == a.n + 1, a.w - a.nw == a.n - a.nn, a.w == 0,
                         a.n == 0, a.nw == 0)},
        .situation = int(likeness & 7) + 8 * sort,
    };
}

quint32 GridModel::codeUnexpected(quint32 given, const Surroundings &a)
{
    const quint32 flips =
        m_style == Text
            ? 0
            : m_flips.number(given >> flipShift, {0, a.w >> flipShift, a.n >> flipShift, m_lastTile >> flipShift}) & 15;

    // Each question about the number is also judged by the tiles in use on either side of it.
    std::vector<KnownTile> possible;
    for (const KnownTile &known : m_known) {
        if (known.tile != (flips << flipShift | (known.tile & tileMask)) || !m_chooser.wasRefused(known.tile))
            possible.push_back({known.tile & tileMask, known.count});
    }
    m_coder.work(m_known.size());
    const auto weigh = [&](const NumberModel::Split &split) {
        std::erase_if(possible, [&](KnownTile known) { return known.tile < split.low || known.tile >= split.high; });
        std::array<int, 2> counts{};
        for (const KnownTile &known : possible)
            counts[known.tile >= split.middle] += std::min(known.count, 4);
        const auto isRefused = [&](qint64 low, qint64 high) {
            return high - low == 1 && m_chooser.wasRefused(flips << flipShift | quint32(low));
        };
        return hashOf(isRefused(split.low, split.middle) ? -1 : sizeClass(counts[0]),
                      isRefused(split.middle, split.high) ? -1 : sizeClass(counts[1]));
    };
    const auto landmark = [&](quint32 tile) {
        return qint64((tile == 0 || tile == outside ? m_lastTile : tile) & tileMask);
    };
    const bool isText = m_style == Text;
    const qint64 tile = m_tiles.integer(
        given & tileMask, {{hashOf(m_style), hashOf(m_style, a.w),
                            hashOf(m_style, isText ? m_known.size() : m_gridCount), hashOf(m_style, a.n)},
                           {landmark(a.w), landmark(a.n), landmark(m_lastNewTile), landmark(a.ne), landmark(a.seen)},
                           hashOf(m_style, a.w == 0, a.n == 0),
                           weigh});
    return flips << flipShift | (quint32(tile) & tileMask);
}

void GridModel::stack(const std::shared_ptr<const Grid> &layer)
{
    m_below = layer;
    for (size_t i = 0; i < m_seen.size(); ++i)
        m_seen[i] = layer->cells[i] != 0 ? layer->cells[i] : m_seen[i];
}

} // namespace stowpix
