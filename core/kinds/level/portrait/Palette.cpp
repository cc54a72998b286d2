#include "kinds/level/portrait/Palette.h"

#include "base/Text.h"
#include "kinds/level/Tiles.h"
#include "kinds/level/grids/TextLayout.h"
#include "kinds/level/portrait/Census.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <span>

namespace stowpix::level {
namespace {

constexpr QRgb water = 0xff6cc0e8, gold = accents[1], wood = 0xffe2a04f, steel = 0xff8f9bb3, leaves = 0xff4c9e6b;

/// Brackets are the sides of one thing.
constexpr std::u16string_view pipeSigns = u"<>[]";

/// Layers past this many are not studied; their tiles are coloured by number.
constexpr int mostStudiedGroups = 64;

quint32 scattered(quint32 number)
{
    return (number * 0x9E3779B1) >> 16;
}

/// Tells the tiles of one material apart, just.
QRgb grained(QRgb colour, const Census::Tile &tile)
{
    return tile.isFill() ? colour : shaded(colour, 0.03F * float(int(scattered(tile.number) % 5) - 2)).rgb();
}

bool isAmong(quint32 sign, std::u16string_view signs)
{
    return sign <= 0xFFFF && signs.find(char16_t(sign)) != std::u16string_view::npos;
}

/// What a layer's name can tell. The values number the groups of the pattern.
enum class Stuff { Collisions = 1, Water, Leaves, Stone };

bool isNamed(const QString &layerName, Stuff stuff)
{
    static const QRegularExpression words(uR"((?i)(colli[sd]|blocked|obstacle|walkab)|(water|river|lake|ocean)|)"
                                          uR"(((?<!s)tree|forest|bush)|(rock|mountain|cliff|hill))"_s);
    for (const QRegularExpressionMatch &match : words.globalMatch(layerName.left(100))) {
        if (match.hasCaptured(int(stuff)))
            return true;
    }
    return false;
}

/// The share of a row's cells that hold `tile` or nothing.
double openShare(const Grid &grid, int y, quint32 tile)
{
    const std::span row(grid.cells.data() + size_t(y) * grid.width, size_t(grid.width));
    const auto isOpen = [&](quint32 cell) { return (cell & tileBits) == tile || (cell & tileBits) == 0; };
    return double(std::ranges::count_if(row, isOpen)) / grid.width;
}

/// Open at the top and solid at the bottom, or long and low, or made of ledges more than of walls.
bool seemsSideView(const Census &census, const Grid &grid, quint32 air)
{
    qint64 across = 0, down = 0;
    for (const Census::Tile &tile : census.tiles) {
        across += tile.number != air ? tile.runsAcross : 0;
        down += tile.number != air ? tile.runsDown : 0;
    }
    const bool isOpenAbove = openShare(grid, 0, air) > 0.6;
    return 10 * across > 17 * down ||
           (isOpenAbove && (openShare(grid, grid.height - 1, air) < 0.4 || grid.width > 5 * grid.height));
}

/// The tile of a lone grid that stands for open space, or 0.
quint32 airOf(const Census &census, bool isText)
{
    const auto score = [&](const Census::Tile &tile) {
        const bool isUsual = isText ? isAmong(tile.number, u" .-_0·") : tile.number == 1;
        return qint64(tile.count) * (isUsual ? 20 : 1);
    };
    const auto air = std::ranges::max_element(census.tiles, {}, score);
    const bool hasEmptyCells = !isText && 10 * census.filled < 9 * census.cells;
    return air == census.tiles.end() || hasEmptyCells ? 0 : air->number;
}

bool isLadder(const Census::Tile &tile)
{
    return isAmong(tile.number, u"#H") && tile.runsDown > 3 * tile.runsAcross;
}

/// What a sign of a text grid usually means, where its use does not speak against that.
Look lookOfSign(const Census::Tile &tile, const Theme &theme, bool isSideView)
{
    const quint32 sign = tile.number;
    const bool isLoose = 2 * (tile.runsAcross + tile.runsDown) <= tile.count;
    const bool isLevel = tile.runsAcross > 3 * tile.runsDown;
    if (isAmong(sign, u"/\\"))
        return {sign == '/' ? Look::SlopeUp : Look::SlopeDown, isSideView ? theme.turf : theme.walls[0]};
    if (isLadder(tile) && isSideView)
        return {Look::Ladder, shaded(wood, -0.1F).rgb()};
    if (isAmong(sign, u"-_") && isLevel && isSideView)
        return {Look::Rope, 0xfffff6e0};
    if (isAmong(sign, u" .,-_·"))
        return {Look::Floor, theme.floors[sign == ',' ? 2 : 1]};
    if (isAmong(sign, u"~≈"))
        return {Look::Floor, water};
    if (isAmong(sign, pipeSigns))
        return {Look::Wall, leaves};
    if (sign == '^')
        return {Look::Spikes, steel};
    if (isAmong(sign, u"$oC") && !tile.isFill())
        return {Look::Coin, gold};
    if (sign == '?')
        return {Look::Brick, gold};
    if (!isLoose)
        return {};
    if (isAmong(sign, u"@PMA") && tile.count <= 2)
        return {Look::Player, accents[2]};
    if (isAmong(sign, u"Ee"))
        return {Look::Monster, accents[0]};
    if (isAmong(sign, u"DO+"))
        return {Look::Door, accents[3]};
    if (isAmong(sign, u"Gg"))
        return {Look::Coin, gold};
    return isAmong(sign, u"*") ? Look{Look::Star, gold} : Look();
}

} // namespace

Palette::Palette(const Scene &scene) : m_scene(scene), m_looks(scene.groups.size())
{
    std::vector<std::vector<const Grid *>> grids(scene.groups.size());
    quint32 seed = quint32(scene.size.width()) * 31 + quint32(scene.size.height());
    for (const Layer &layer : scene.layers) {
        for (const Block &block : layer.blocks) {
            if (layer.isVisible)
                grids[layer.group].push_back(block.grid.get());
            seed = std::accumulate(block.grid->cells.begin(), block.grid->cells.end(), seed);
        }
    }
    m_theme = &themes[scattered(seed) % themes.size()];

    std::vector<int> tiled;
    for (int group = 0; group < std::min<qsizetype>(scene.groups.size(), mostStudiedGroups); ++group) {
        if (!grids[group].empty())
            tiled.push_back(group);
        if (scene.rooms.size() == 1 && !tiled.empty() && tiled.front() != group &&
            isNamed(scene.groups[group], Stuff::Collisions))
            m_overlays << group;
    }
    bool hasGround = false;
    qint64 mostFilled = 0;
    for (const int group : tiled) {
        const Grid &first = *grids[group].front();
        const Census census(grids[group], !scene.isText);
        if (scene.isText && isSokoban(first)) {
            m_looks[group] = looksOfSokoban();
        } else if (tiled.size() == 1) {
            m_looks[group] = looksOfGrid(census, first);
        } else {
            const bool isGround =
                !hasGround && 3 * census.filled > census.cells && !isNamed(scene.groups[group], Stuff::Water);
            hasGround |= isGround;
            if (census.filled > mostFilled) {
                mostFilled = census.filled;
                m_isSideView = !hasGround && scene.lattice.shape == Lattice::Squares && seemsSideView(census, first, 0);
            }
            m_looks[group] = looksOfLayer(census, scene.groups[group], isGround);
        }
    }
}

Look Palette::lookOf(int group, quint32 cell) const
{
    const quint32 tile = cell & tileBits;
    if (tile == 0)
        return {};
    if (const Sheet *sheet = m_scene.sheetOf(tile)) {
        if (const auto colour = sheet->colours.constFind(tile - sheet->firstTile); colour != sheet->colours.cend())
            return {Look::Paint, *colour};
    }
    return m_looks[group].value(tile, {Look::Wall, m_theme->walls[scattered(tile) % m_theme->walls.size()], 0, -1});
}

Look Palette::bareFloor() const
{
    return m_scene.isText && !m_isSideView ? Look{Look::Floor, m_theme->floors[0]} : Look();
}

QRgb Palette::nextWall()
{
    return m_theme->walls[m_wallsUsed++ % m_theme->walls.size()];
}

Palette::Looks Palette::looksOfGrid(const Census &census, const Grid &grid)
{
    const quint32 air = airOf(census, m_scene.isText);
    const bool isMostlyOpen = std::ranges::none_of(census.tiles, [&](const Census::Tile &tile) {
        return tile.number == air && 4 * qint64(tile.count) < census.cells;
    });
    const bool hasLadders = m_scene.isText && std::ranges::any_of(census.tiles, isLadder);
    m_isSideView =
        m_scene.lattice.shape == Lattice::Squares && isMostlyOpen && (hasLadders || seemsSideView(census, grid, air));
    m_wallsUsed = m_isSideView ? 1 : 0; // The first is the colour of the soil or the turf.
    std::vector<const Census::Tile *> firstTiles(census.materials.size());
    for (const Census::Tile &tile : census.tiles) {
        if (!firstTiles[tile.material] || tile.number == air)
            firstTiles[tile.material] = &tile;
    }

    std::vector<Look> byMaterial;
    // A map that is painted all over with many tiles has several sorts of ground.
    const bool isTerrain = !m_scene.isText && !m_isSideView && air != 0 && census.tiles.size() > 16;
    size_t figures = 0, walls = 0, floors = 1;
    for (const Census::Material &material : census.materials) {
        const Census::Tile &tile = *firstTiles[byMaterial.size()];
        Look look = m_scene.isText ? lookOfSign(tile, *m_theme, m_isSideView) : Look();
        if (tile.number == air) {
            look = {m_isSideView ? Look::None : Look::Floor, m_theme->floors[0]};
        } else if (look.form == Look::None && walls > 0 && 3 * material.joins < material.count) {
            constexpr std::array forms{Look::Gem, Look::Star, Look::Ring, Look::Pebble};
            look = {forms[figures % forms.size()], accents[(figures + 3) % accents.size()]};
            ++figures;
        } else if (look.form == Look::None && isTerrain && 10 * qint64(material.count) > census.cells &&
                   floors < m_theme->floors.size()) {
            look = {Look::Floor, m_theme->floors[floors++]};
        } else if (look.form == Look::None) {
            const bool isSoil = walls++ == 0 && m_isSideView;
            look = isSoil ? Look{Look::Wall, m_theme->soil, m_theme->turf} : Look{Look::Wall, nextWall()};
        }
        look.material = m_scene.isText && isAmong(tile.number, pipeSigns) ? -1 : int(byMaterial.size());
        byMaterial.push_back(look);
    }

    Looks looks;
    for (const Census::Tile &tile : census.tiles) {
        Look look = byMaterial[tile.material];
        if (tile.number != air && firstTiles[tile.material]->number == air)
            look = {Look::Floor, m_theme->floors[0], 0, tile.material};
        if (census.tiles.size() > census.materials.size() && tile.number != air)
            look.colour = grained(look.colour, tile);

        looks.insert(tile.number, look);
    }
    return looks;
}

Palette::Looks Palette::looksOfLayer(const Census &census, const QString &name, bool isGround)
{
    const bool isWet = isNamed(name, Stuff::Water), isLeafy = isNamed(name, Stuff::Leaves);
    const bool isStony = isNamed(name, Stuff::Stone);
    const std::array<QRgb, 2> family{isLeafy ? leaves : isStony ? steel : nextWall(), nextWall()};
    std::vector<QRgb> colours;
    for (const Census::Material &material : census.materials) {
        const size_t rank = colours.size();
        const bool isMinor = 40 * qint64(material.count) < census.filled && material.neighbour >= 0;
        if (isMinor && isGround) // Floors are pale, so only darker details show on them.
            colours.push_back(shaded(colours[material.neighbour], rank % 2 ? -0.14F : -0.26F).rgb());
        else if (isMinor)
            colours.push_back(shaded(colours[material.neighbour], rank % 2 ? -0.12F : 0.18F).rgb());
        else if (isGround)
            colours.push_back(m_theme->floors[rank % m_theme->floors.size()]);
        else
            colours.push_back(shaded(family[isLeafy ? 0 : rank % 2], 0.12F * float(rank / 2 % 3)).rgb());
    }
    Looks looks;
    for (const Census::Tile &tile : census.tiles) {
        const Census::Material &material = census.materials[tile.material];
        const Look::Form form = isGround || isWet ? Look::Floor : material.joins == 0 ? Look::Pebble : Look::Wall;

        looks.insert(tile.number, {form, grained(isWet ? water : colours[tile.material], tile), 0, tile.material});
    }
    return looks;
}

Palette::Looks Palette::looksOfSokoban() const
{
    const Look floor{Look::Floor, m_theme->floors[0]};
    return {{' ', floor},
            {'-', floor},
            {'_', floor},
            {'#', {Look::Brick, m_theme->walls[0]}},
            {'$', {Look::Crate, wood}},
            {'*', {Look::CrateOnGoal, accents[4]}},
            {'.', {Look::Goal, accents[0]}},
            {'@', {Look::Player, accents[2]}},
            {'+', {Look::PlayerOnGoal, accents[2]}}};
}

} // namespace stowpix::level
