#include "kinds/vehicle/code/PartModel.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

using enum Trait::Sort;

/// A new part is looked for on a shelf: its corporation's, that of blocks which the game has dropped, or the mods'.
constexpr size_t droppedShelf = corporationCount, modShelf = droppedShelf + 1, shelfCount = modShelf + 1;

/// What makes stock blocks alike.
struct Kinship {
    size_t shelf = 0;
    Family family = Family::Machine;
    quint8 firstWord = 0; ///< A hash of it: "ArmouredBlock" in "HE_ArmouredBlock_Edge_111".
    quint8 stem = 0;
};

struct Catalogue {
    std::vector<Kinship> kinships; ///< By id.
    std::array<std::vector<const StockBlock *>, shelfCount> shelves;
};

const Catalogue &catalogue()
{
    static const Catalogue made = [] {
        Catalogue all;
        for (const StockBlock &block : stockBlocks()) {
            const std::string_view stem = stemOf(block.name());
            const size_t shelf = block.prefabName.empty() ? droppedShelf : size_t(corporationIn(block.name()));
            all.kinships.push_back(
                {shelf, familyOf(block.name()), quint8(hashOf(stem.substr(0, stem.find('_')))), quint8(hashOf(stem))});
            all.shelves[shelf].push_back(&block);
        }
        return all;
    }();
    return made;
}

size_t shelfOf(const StockBlock *stock)
{
    return stock ? catalogue().kinships[stock->id].shelf : modShelf;
}

/// A name is looked at for every block, so a forged one must not be long.
constexpr size_t longestModName = 200;

/// How far back the order of parts is searched.
constexpr size_t mostRemembered = 48;

} // namespace

PartModel::PartModel(Coder &coder, Assembly &assembly, int blockCount)
    : m_coder(coder), m_assembly(assembly), m_blockCount(blockCount), m_known(coder, "vehicle/part", 14),
      m_shelves(coder, "vehicle/shelf", 11), m_stock(coder, "vehicle/stock", 14), m_modIds(coder, "vehicle/mod-id"),
      m_modNames(coder)
{
}

int PartModel::code(const Part &part, quint32 history)
{
    if (const size_t place = codeKnown(find(part), history); place < m_assembly.uses.size())
        return int(place);
    const StockBlock *stock = codeStock(part.stock);
    return add(stock ? partOf(stock->id, {}) : codeModPart(part));
}

int PartModel::placeOf(const StockBlock &stock)
{
    Part part = partOf(stock.id, {});
    const size_t place = find(part);
    return place < m_assembly.uses.size() ? int(place) : add(std::move(part));
}

size_t PartModel::find(const Part &part) const
{
    const auto isIt = [&](const Assembly::Use &use) { return use.part.id == part.id && use.part.name == part.name; };
    return std::find_if(m_assembly.uses.begin(), m_assembly.uses.end(), isIt) - m_assembly.uses.begin();
}

int PartModel::add(Part part)
{
    m_assembly.addPart(std::move(part));
    return int(m_assembly.uses.size()) - 1;
}

size_t PartModel::codeKnown(size_t place, quint32 history)
{
    const std::vector<Assembly::Use> &uses = m_assembly.uses;
    const std::vector<Assembly::Placed> &blocks = m_assembly.blocks;
    const int size = m_assembly.size();
    if (size == 0)
        return 0;
    const Assembly::Use &last = m_assembly.useOf(size - 1);

    std::vector<int> followed(uses.size()), lately(uses.size()), nearby(uses.size());
    for (size_t back = 2; back <= std::min(last.blocks.size(), mostRemembered); ++back)
        ++followed[blocks[last.blocks[last.blocks.size() - back] + 1].part];
    for (int block = std::max(0, size - int(mostRemembered) / 2); block < size; ++block)
        ++lately[blocks[block].part];
    for (int block = std::max(0, size - 8 * int(mostRemembered)); block < size - 1; ++block)
        nearby[blocks[block].part] += gapBetween(blocks[block].box, blocks.back().box) <= 2;
    int run = 1;
    while (run < std::min(size, 9) && blocks[size - 1 - run].part == blocks.back().part)
        ++run;

    const bool wasEcho = history >> 3 & 7;
    for (size_t i = 0; i < uses.size(); ++i) {
        const Assembly::Use &use = uses[i];
        const bool isLast = &use == &last;
        const int count = stepOf(int(use.blocks.size())), age = stepOf(size - use.blocks.back());
        m_known.offer(
            0, {
                   {Common, age, wasEcho},
                   {Common, count, isLast},
                   {Common, stepOf(followed[i]), std::min(stepOf(int(last.blocks.size())), 6), isLast},
                   {Common, stepOf(lately[i]), isLast ? run : 0},
                   {Common, stepOf(nearby[i]), isLast},
                   {Common, use.family, isLast, std::min(count, 2)},
                   {Common, use.family == last.family, shelfOf(use.part.stock) == shelfOf(last.part.stock), age / 3},
                   {Rare, use.key, isLast},
                   {Rare, use.family, last.family},
                   {Own, i, blocks.back().part},
               });
    }
    m_known.offer(1, {
                         {Common, stepOf(size)},
                         {Common, stepOf(size - uses.back().blocks.front()), wasEcho},
                         {Common, stepOf(int(uses.size())), stepOf(m_blockCount) / 2},
                         {Common, last.family},
                         {Common, 8 * size / m_blockCount},
                         {Own},
                     });
    return m_known.choose(place);
}

size_t PartModel::codeShelf(size_t shelf)
{
    std::array<int, shelfCount> parts{}, ages{};
    int age = int(m_assembly.uses.size());
    const int count = age;
    for (const Assembly::Use &use : m_assembly.uses) {
        ++parts[shelfOf(use.part.stock)];
        ages[shelfOf(use.part.stock)] = age--;
    }
    const size_t first = count ? shelfOf(m_assembly.uses.front().part.stock) : shelfCount;
    const size_t last = count ? shelfOf(m_assembly.useOf(m_assembly.size() - 1).part.stock) : shelfCount;
    for (size_t i = 0; i < shelfCount; ++i) {
        m_shelves.offer(0, {
                               {Rare, i, parts[i] > 0},
                               {Rare, stepOf(count) / 2, (parts[i] * 4 + count) / (count + 1)},
                               {Common, stepOf(parts[i])},
                               {Common, stepOf(ages[i]), i == last},
                               {Common, i, first},
                           });
    }
    return m_shelves.choose(shelf);
}

const StockBlock *PartModel::codeStock(const StockBlock *stock)
{
    const size_t shelf = codeShelf(shelfOf(stock));
    if (shelf == modShelf)
        return nullptr;

    constexpr int reach = 6;
    std::vector<quint8> nearness(stockBlocks().size()); // To the id of a part in use: sets have neighbouring ids.
    std::array<int, familyCount> families{};
    std::array<int, 256> firstWords{}, stems{};
    int lastId = 0;
    for (const Assembly::Use &use : m_assembly.uses) {
        if (!use.part.stock)
            continue;
        lastId = use.part.stock->id;
        const Kinship &kin = catalogue().kinships[lastId];
        ++families[size_t(use.family)];
        firstWords[kin.firstWord] |= kin.shelf == shelf ? 2 : 1;
        stems[kin.stem] |= kin.shelf == shelf ? 2 : 1;
        for (int id = std::max(0, lastId - reach); id <= lastId + reach && id < int(nearness.size()); ++id)
            nearness[id] = quint8(std::max<int>(nearness[id], reach - std::abs(id - lastId)));
    }

    const int size = m_assembly.size(), stage = size ? 1 + 4 * size / m_blockCount : 0;
    const Kinship &last = catalogue().kinships[lastId];
    const int lastFamily = size ? int(m_assembly.useOf(size - 1).family) : -1;
    const int lastVolume = size ? m_assembly.blocks.back().box.volume() : 0;
    std::vector<const StockBlock *> offered;
    for (const StockBlock *block : catalogue().shelves[shelf]) {
        if (nearness[block->id] == reach)
            continue;
        const Kinship &kin = catalogue().kinships[block->id];
        const int volume = stepOf(block->box.volume()) / 2;
        offered.push_back(block);
        m_stock.offer(0, {
                             {Rare, block->id},
                             {Common, kin.stem, kin.firstWord},
                             {Rare, kin.family, lastFamily},
                             {Common, block->isFitted},
                             {Common, kin.family, std::min(families[size_t(kin.family)], 2)},
                             {Common, kin.family, stage},
                             {Common, stage == 0, kin.family == Family::Cab, kin.family == Family::Anchor},
                             {Common, nearness[block->id], std::abs(block->id - lastId) < reach},
                             {Common, firstWords[kin.firstWord], stems[kin.stem], kin.firstWord == last.firstWord},
                             {Common, int(kin.family) == lastFamily, std::min(volume - stepOf(lastVolume) / 2, 3)},
                             {Common, volume, stepOf(m_blockCount) / 3},
                         });
    }
    if (!m_coder.require(!offered.empty()))
        return nullptr;
    return offered[m_stock.choose(std::find(offered.begin(), offered.end(), stock) - offered.begin())];
}

Part PartModel::codeModPart(const Part &part)
{
    std::optional<qint64> id;
    if (m_modIds.flag(part.id.has_value(), {0})) {
        const qint64 step =
            m_modIds.signedNumber(qint64(quint64(part.id.value_or(0)) - m_lastModId), {1 + (m_lastModId != 0)});
        id = m_lastModId = qint64(quint64(m_lastModId) + step);
    }
    const bool hasName = !id || m_modIds.flag(!part.name.empty(), {3});
    const std::string name = hasName ? m_modNames.text(part.name) : std::string();
    return partOf(id, m_coder.require(name.size() <= longestModName) ? name : std::string());
}

} // namespace stowpix::vehicle
