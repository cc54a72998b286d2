#include "kinds/vehicle/BlockTable.h"

#include "base/Text.h"

#include <QResource>

#include <algorithm>
#include <charconv>
#include <unordered_map>

namespace stowpix::vehicle {
namespace {

struct Prefix {
    std::string_view letters;
    Corporation corporation;
};

Prefix prefixOf(std::string_view name)
{
    using enum Corporation;
    static constexpr Prefix prefixes[] = {{"GSO", Gso},     {"GC", GeoCorp},      {"EXP", Reticule},
                                          {"RR", Reticule}, {"VEN", Venture},     {"HE", Hawkeye},
                                          {"SPE", Special}, {"BF", BetterFuture}, {"SJ", SpaceJunkers}};
    for (const Prefix &prefix : prefixes) {
        if (name.starts_with(prefix.letters))
            return prefix;
    }
    return {{}, None};
}

bool endsInSize(std::string_view name)
{
    return name.size() > 4 && name[name.size() - 4] == '_' &&
           std::all_of(name.end() - 3, name.end(), [](char c) { return c >= '1' && c <= '9'; });
}

/// Cuts the text up to `separator` off the front of `rest`.
std::string_view takeField(std::string_view &rest, char separator)
{
    const std::string_view field = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), field.size() + 1));
    return field;
}

int takeNumber(std::string_view &rest, char separator)
{
    const std::string_view digits = takeField(rest, separator);
    int number = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

StockBlock parseBlockRow(std::string_view row)
{
    StockBlock block{takeNumber(row, '\t'), takeField(row, '\t'), takeField(row, '\t')};
    std::string_view size = takeField(row, '\t'), origin = row;
    if (size.empty()) {
        block.box = boxIn(block.name());
        return block;
    }
    block.isFitted = true;
    for (int axis = 0; axis < 3; ++axis) {
        block.box.low[axis] = -takeNumber(origin, ',');
        block.box.high[axis] = block.box.low[axis] + takeNumber(size, ',') - 1;
    }
    return block;
}

} // namespace

const std::vector<StockBlock> &stockBlocks()
{
    static const std::vector<StockBlock> blocks = [] {
        const QResource table(u":/vehicle/blocks.tsv"_s);
        std::string_view rest(reinterpret_cast<const char *>(table.data()), size_t(table.size()));
        std::vector<StockBlock> rows;
        while (!rest.empty()) {
            if (const std::string_view row = takeField(rest, '\n'); !row.starts_with('#'))
                rows.push_back(parseBlockRow(row));
        }
        return rows;
    }();
    return blocks;
}

const StockBlock *stockBlock(qint64 id)
{
    return id >= 0 && id < qint64(stockBlocks().size()) ? &stockBlocks()[size_t(id)] : nullptr;
}

const StockBlock *stockBlock(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const StockBlock *> index(2 * stockBlocks().size());
        for (const StockBlock &block : stockBlocks()) {
            if (!block.prefabName.empty())
                index.emplace(block.prefabName, &block);
        }
        for (const StockBlock &block : stockBlocks())
            index.emplace(block.enumName, &block);
        return index;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

Corporation corporationIn(std::string_view name)
{
    return prefixOf(name).corporation;
}

Box boxIn(std::string_view name)
{
    Box box;
    for (int axis = 0; axis < 3 && endsInSize(name); ++axis)
        box.high[axis] = name[name.size() - 3 + axis] - '1';
    return box;
}

std::string_view stemOf(std::string_view name)
{
    if (endsInSize(name))
        name.remove_suffix(4);
    name.remove_prefix(prefixOf(name).letters.size());
    return name.substr(name.starts_with('_') ? 1 : 0);
}

QString corporationName(Corporation corporation)
{
    static constexpr std::array<const char *, corporationCount> names{
        nullptr,   "GSO",     "GeoCorp",       "Reticule Research", "Venture",
        "Hawkeye", "Special", "Better Future", "Space Junkers"};
    return corporation == Corporation::None ? Text::tr("Other blocks")
                                            : QString::fromLatin1(names[size_t(corporation)]);
}

} // namespace stowpix::vehicle
