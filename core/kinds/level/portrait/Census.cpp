#include "kinds/level/portrait/Census.h"

#include "kinds/level/Tiles.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace stowpix::level {
namespace {

constexpr qint64 mostSampledCells = 1 << 18;
constexpr size_t mostTallied = 4096, fewTiles = 10;

/// How often two different tiles touch.
struct Contact {
    int first = 0, second = 0;
    int count = 0;
    double bond = 0;
};

std::vector<Contact> tally(Census &census, std::span<const Grid *const> grids)
{
    qint64 total = 0;
    for (const Grid *grid : grids)
        total += std::ssize(grid->cells);
    QHash<quint32, int> places;
    QHash<std::pair<int, int>, int> touches;
    const auto placeOf = [&](quint32 cell) {
        const quint32 number = cell & tileBits;
        if (number != 0 && census.tiles.size() < mostTallied && !places.contains(number)) {
            places.insert(number, int(census.tiles.size()));
            census.tiles.push_back({number});
        }
        return places.value(number, -1);
    };
    const auto meet = [&](int tile, int other, int &runs) {
        if (other == tile)
            ++runs;
        else if (other >= 0)
            ++touches[{std::min(tile, other), std::max(tile, other)}];
    };
    const size_t step = total <= mostSampledCells ? 1 : size_t(total / mostSampledCells + 1) | 1;
    for (const Grid *grid : grids) {
        const auto width = size_t(grid->width);
        for (size_t at = 0; at < grid->cells.size(); at += step) {
            ++census.cells;
            const int tile = placeOf(grid->cells[at]);
            if (tile < 0)
                continue;
            const int left = at % width > 0 ? placeOf(grid->cells[at - 1]) : -1;
            const int above = at >= width ? placeOf(grid->cells[at - width]) : -1;
            ++census.filled;
            ++census.tiles[tile].count;
            meet(tile, left, census.tiles[tile].runsAcross);
            meet(tile, above, census.tiles[tile].runsDown);
        }
    }
    std::vector<Contact> contacts;
    for (const auto &[pair, count] : touches.asKeyValueRange()) {
        const Census::Tile &a = census.tiles[pair.first], &b = census.tiles[pair.second];
        // Artists put the pieces of one thing side by side in the sheet.
        const double nearness = std::abs(qint64(a.number) - b.number) <= 2 ? 2.5 : 1;
        contacts.push_back(
            {pair.first, pair.second, count, nearness * count / std::sqrt((a.count + 1.0) * (b.count + 1.0))});
    }
    std::ranges::sort(contacts, {}, [](const Contact &one) { return std::tuple(-one.bond, one.first, one.second); });
    return contacts;
}

/// For each tile, one tile that stands for its material. The strongest bonds are joined first.
std::vector<int> leadersOf(const Census &census, std::span<const Contact> contacts)
{
    const std::vector<Census::Tile> &tiles = census.tiles;
    constexpr double weakestBond = 0.22, bondOfVariants = 0.9;
    std::vector<int> leaders(tiles.size()), sizes(tiles.size());
    std::ranges::transform(tiles, sizes.begin(), &Census::Tile::count);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto find = [&](int tile) {
        while (leaders[tile] != tile)
            tile = leaders[tile] = leaders[leaders[tile]];
        return tile;
    };
    for (const Contact &contact : contacts) {
        int a = find(contact.first), b = find(contact.second);
        // What covers much of a layer touches everything, so only a much stronger bond counts with it.
        const bool areBothLarge =
            (tiles[a].isFill() && tiles[b].isFill()) || 12 * qint64(std::min(sizes[a], sizes[b])) > census.cells;
        const bool isBackground =
            3 * qint64(std::max(tiles[contact.first].count, tiles[contact.second].count)) > census.cells;
        if (a == b || contact.bond < (areBothLarge || isBackground ? bondOfVariants : weakestBond))
            continue;
        if (tiles[b].isFill())
            std::swap(a, b);
        leaders[b] = a;
        sizes[a] += sizes[b];
    }
    for (int tile = 0; tile < std::ssize(tiles); ++tile)
        leaders[tile] = find(tile);
    return leaders;
}

} // namespace

Census::Census(std::span<const Grid *const> grids, bool mergesTiles)
{
    const std::vector<Contact> contacts = tally(*this, grids);
    const std::vector<int> leaders =
        leadersOf(*this, std::span(contacts).first(mergesTiles && tiles.size() > fewTiles ? contacts.size() : 0));

    std::vector<int> sizes(tiles.size()), order, ranks(tiles.size());
    for (int tile = 0; tile < std::ssize(tiles); ++tile) {
        sizes[leaders[tile]] += tiles[tile].count;
        if (leaders[tile] == tile)
            order.push_back(tile);
    }
    std::ranges::stable_sort(order, std::greater(), [&](int leader) { return sizes[leader]; });
    for (const int leader : order) {
        ranks[leader] = int(materials.size());
        materials.push_back({sizes[leader]});
    }
    for (size_t tile = 0; tile < tiles.size(); ++tile) {
        tiles[tile].material = ranks[leaders[tile]];
        materials[tiles[tile].material].joins += tiles[tile].runsAcross + tiles[tile].runsDown;
    }
    std::vector<int> mostTouches(materials.size());
    for (const Contact &contact : contacts) {
        const auto [larger, smaller] = std::minmax(tiles[contact.first].material, tiles[contact.second].material);
        if (larger == smaller) {
            materials[larger].joins += contact.count;
        } else if (contact.count > mostTouches[smaller]) {
            mostTouches[smaller] = contact.count;
            materials[smaller].neighbour = larger;
        }
    }
}

} // namespace stowpix::level
