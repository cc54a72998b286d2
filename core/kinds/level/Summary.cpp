#include "kinds/level/Summary.h"

#include "kinds/level/Tiles.h"
#include "kinds/level/grids/TextLayout.h"
#include "model/Creation.h"

#include <QLocale>

#include <algorithm>
#include <bitset>
#include <map>

namespace stowpix::level {
namespace {

constexpr qsizetype mostKeywords = 200, mostFilesNamed = 6, mostDetails = 2000;

/// The tiles and objects in some layers.
class Inventory {
public:
    void add(const Layer &layer, bool isText)
    {
        for (const Block &block : layer.blocks) {
            for (const quint32 cell : block.grid->cells) {
                const quint32 tile = cell & tileBits;
                if (tile == 0 || (isText && tile == ' '))
                    continue;
                ++tiles;
                auto &page = m_pages[tile >> pageBits];
                kinds += !page[tile % page.size()];
                page[tile % page.size()] = true;
            }
        }
        for (const Thing &thing : layer.things) {
            objects += !thing.isScenery;
            if (!thing.sort.isEmpty())
                ++sorts[thing.sort];
        }
    }

    int tiles = 0, kinds = 0, objects = 0;
    std::map<QString, int> sorts;

private:
    static constexpr int pageBits = 12;
    QHash<quint32, std::bitset<1 << pageBits>>
        m_pages; ///< The tiles seen, in pages because their numbers can be far apart.
};

QString sizeText(QSize size)
{
    return QString::number(size.width()) + u" × "_s + QString::number(size.height());
}

QString shapeName(const Lattice &lattice)
{
    if (lattice.shape == Lattice::Squares)
        return {};
    return lattice.hexSide > 0 ? Text::tr("Hexagonal") : Text::tr("Isometric");
}

QString groupName(const Scene &scene, int group)
{
    const QString name = tidyName(scene.groups[group]);
    return name.isEmpty() ? Text::tr("Layer %1").arg(group + 1) : name;
}

QStringList distinctFiles(const Scene &scene)
{
    QStringList files = scene.files;
    files.removeDuplicates();
    std::ranges::transform(files, files.begin(), tidyName);
    return files;
}

} // namespace

Description summaryOf(const Scene &scene)
{
    Inventory inventory;
    for (const Layer &layer : scene.layers)
        inventory.add(layer, scene.isText);
    const int layers = int(scene.groups.size()), rooms = int(scene.rooms.size());
    Description summary{.notices = scene.notices};
    const auto add = [&](bool applies, const QString &label, int count, auto highlight) {
        if (!applies)
            return;
        summary.facts.push_back({label, QLocale().toString(count)});
        summary.highlights << highlight(count);
    };

    if (scene.size.isValid()) {
        summary.highlights << sizeText(scene.size);
        summary.facts.push_back({Text::tr("Size"), sizeText(scene.size)});
    }
    const Grid *signs = scene.isText ? scene.layers.front().blocks.front().grid.get() : nullptr;
    const bool isPuzzle = signs && isSokoban(*signs);
    if (const QString style = isPuzzle ? u"Sokoban"_s : shapeName(scene.lattice); !style.isEmpty()) {
        summary.highlights << style;
        summary.facts.push_back({Text::tr("Style"), style});
        summary.keywords << style;
    }
    const auto isBox = [](quint32 sign) { return sign == '$' || sign == '*'; };
    add(isPuzzle, Text::tr("Boxes"), isPuzzle ? int(std::ranges::count_if(signs->cells, isBox)) : 0,
        [](int n) { return Text::tr("%n boxes", nullptr, n); });
    add(rooms > 1, Text::tr("Levels"), rooms, [](int n) { return Text::tr("%n levels", nullptr, n); });
    add(layers > 1, Text::tr("Layers"), layers, [](int n) { return Text::tr("%n layers", nullptr, n); });
    add(inventory.objects > 0, Text::tr("Objects"), inventory.objects,
        [](int n) { return Text::tr("%n objects", nullptr, n); });
    add(!isPuzzle, Text::tr("Kinds of tile"), inventory.kinds,
        [](int n) { return Text::tr("%n kinds of tile", nullptr, n); });
    summary.highlights = summary.highlights.mid(0, 4);

    if (!scene.files.isEmpty())
        summary.notices << Text::tr("The level refers to files that do not travel with it: %1.")
                               .arg(listed(distinctFiles(scene), mostFilesNamed));
    if (const std::vector<int> shown = shownGroups(scene); shown.size() > 1) {
        for (const int group : shown)
            summary.layers << groupName(scene, group);
    }
    summary.keywords << scene.groups;
    for (const Sheet &sheet : scene.sheets)
        summary.keywords << sheet.name;
    for (const auto &[sort, count] : inventory.sorts)
        summary.keywords << sort;
    summary.keywords.removeAll(QString());
    summary.keywords.removeDuplicates();
    summary.keywords = summary.keywords.mid(0, mostKeywords);
    std::ranges::transform(summary.keywords, summary.keywords.begin(), tidyName);
    return summary;
}

std::vector<Fact> detailsOf(const Scene &scene)
{
    std::multimap<int, const Layer *> byGroup;
    for (const Layer &layer : scene.layers)
        byGroup.emplace(layer.group, &layer);
    Fact layers{Text::tr("Layers")}, tilesets{Text::tr("Tilesets")}, files{Text::tr("Files")};
    for (int group = 0; group < std::min(scene.groups.size(), mostDetails); ++group) {
        Inventory inventory;
        for (auto [at, end] = byGroup.equal_range(group); at != end; ++at)
            inventory.add(*at->second, scene.isText);
        Fact &fact = layers.parts.emplace_back(Fact{groupName(scene, group)});
        fact.value = inventory.objects > 0 ? Text::tr("%n objects", nullptr, inventory.objects)
                                           : Text::tr("%n tiles", nullptr, inventory.tiles);
        for (const auto &[sort, count] : inventory.sorts)
            fact.parts.push_back({tidyName(sort), QLocale().toString(count)});
    }
    for (const Sheet &sheet : scene.sheets)
        tilesets.parts.push_back(
            {tidyName(sheet.name), sheet.tileSize.isEmpty() ? QString() : sizeText(sheet.tileSize)});
    for (const QString &file : distinctFiles(scene))
        files.parts.push_back({file});
    std::vector<Fact> details{std::move(layers), std::move(tilesets), std::move(files)};
    std::erase_if(details, [](const Fact &heading) { return heading.parts.empty(); });
    return details;
}

std::vector<int> shownGroups(const Scene &scene)
{
    std::vector<int> groups;
    for (const Layer &layer : scene.layers) {
        if (layer.isVisible)
            groups.push_back(layer.group);
    }
    std::ranges::sort(groups);
    groups.erase(std::unique(groups.begin(), groups.end()), groups.end());
    return groups;
}

} // namespace stowpix::level
