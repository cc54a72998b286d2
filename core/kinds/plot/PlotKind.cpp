#include "kinds/plot/PlotKind.h"

#include "kinds/plot/Datastore.h"
#include "kinds/plot/Items.h"
#include "kinds/plot/PlotFormats.h"
#include "kinds/plot/PlotPortrait.h"
#include "model/Json.h"

#include <QLocale>

namespace stowpix::plot {
namespace {

QString plainText(std::string_view text)
{
    return tidyName(QString::fromUtf8(text.data(), qsizetype(text.size())));
}

Fact datastoreFact(const Node &content)
{
    const Result<GameFile> file =
        schemaOf(content).and_then([&](const ItemSchema &schema) { return writeDatastore(itemsOf(content), schema); });
    return {Text::tr("Datastore string"),
            file ? Text::tr("%1 of %2 characters")
                       .arg(QLocale().toString(file->bytes.size()), QLocale().toString(datastoreLimit))
                 : file.error().message};
}

class PlotKind : public Kind {
public:
    Info info() const override { return {3, u"plot"_s, Text::tr("Plot"), Text::tr("Plots"), 0xffe08a2e}; }

    std::vector<const Format *> formats() const override { return {&jsonFormat(), &datastoreFormat()}; }

    Status check(const Creation &creation) const override
    {
        const Node &content = *creation.content;
        const bool holdsSchema = creation.format == &datastoreFormat() && content.type == Node::Object;
        if ((holdsSchema ? content["items"] : content).type != Node::Array || !isJson(content))
            return fail(Text::tr("A plot is a list of one or more items."));
        if (holdsSchema)
            TRY(schemaOf(content));
        return checkItems(content);
    }

    Description describe(const Creation &creation) const override
    {
        constexpr size_t mostTypesShown = 100;
        const std::vector<Node> &items = itemsOf(*creation.content);
        std::map<std::string_view, int> counts;
        const Placement first(items.front());
        double west = first.x, east = first.x, north = first.z, south = first.z;
        for (const Node &item : items) {
            const Placement placed(item);
            ++counts[placed.name];
            west = std::min(west, placed.x), east = std::max(east, placed.x);
            north = std::min(north, placed.z), south = std::max(south, placed.z);
        }

        Description description;
        Fact inventory{Text::tr("Items"), QLocale().toString(qsizetype(items.size()))};
        for (const auto &[name, count] : counts) {
            description.keywords << plainText(name);
            if (inventory.parts.size() < mostTypesShown)
                inventory.parts.push_back({plainText(name), QLocale().toString(count)});
        }
        const QString span = u"%1 × %2"_s.arg(QLocale().toString(east - west), QLocale().toString(south - north));
        description.highlights = {Text::tr("%n items", nullptr, int(items.size())), span};
        description.facts = {{Text::tr("Size"), span}, datastoreFact(*creation.content), inventory};
        for (const double height : storeysOf(items))
            description.layers << u"y = "_s + QLocale().toString(height);
        return description;
    }

    std::vector<Fact> details(const Creation &creation) const override
    {
        std::map<std::string_view, std::vector<Fact>> byName;
        int number = 0;
        for (const Node &item : itemsOf(*creation.content)) {
            const Placement placed(item);
            Fact fact{QString::number(++number),
                      u"%1, %2, %3 ↺ %4°"_s.arg(placed.x).arg(placed.y).arg(placed.z).arg(placed.rotation)};
            for (const Node &property : member(item, "Misc").children)
                fact.parts.push_back(
                    {plainText(property.key),
                     plainText(property.hasText() ? property.text : writeJson(property).toStdString())});
            byName[placed.name].push_back(std::move(fact));
        }
        std::vector<Fact> groups;
        groups.reserve(byName.size());
        for (auto &[name, facts] : byName)
            groups.push_back({plainText(name), QLocale().toString(qsizetype(facts.size())), std::move(facts)});
        return groups;
    }

    std::unique_ptr<Portrait> portrait(const Creation &creation) const override
    {
        return makePortrait(itemsOf(*creation.content));
    }
};

} // namespace

const Kind &kind()
{
    static const PlotKind plots;
    return plots;
}

} // namespace stowpix::plot
