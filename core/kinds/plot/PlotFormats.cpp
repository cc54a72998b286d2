#include "kinds/plot/PlotFormats.h"

#include "kinds/plot/Datastore.h"
#include "kinds/plot/Items.h"
#include "model/Input.h"
#include "model/Json.h"

#include <QRegularExpression>

#include <algorithm>

namespace stowpix::plot {
namespace {

const QString schemaCompanion = u"schema"_s;

Result<Node> readSchemaFile(const QByteArray &bytes)
{
    Result<Node> json = readJson(Input(bytes).text().toUtf8());
    if (!json)
        return fail(Text::tr("The schema: %1").arg(json.error().message));
    return json;
}

class JsonFormat : public Format {
public:
    Info info() const override { return {u"plot"_s, Text::tr("Plot (JSON)"), {u"json"_s}}; }

    Match recognise(Input &input) const override
    {
        const auto isItem = [](const Node &item) {
            return member(item, "Name").type == Node::String && member(item, "Position").type == Node::Object;
        };
        const bool isPlot =
            input.opening() == u'[' && input.json() && std::ranges::any_of(input.json()->children, isItem);
        return isPlot ? Match::Whole : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(items, input.json());
        return std::vector{creation(std::move(items))};
    }

    Result<GameFile> write(const Creation &plot, const Companions &) const override
    {
        const Node &content = *plot.content;
        return GameFile{writeJson(content.type == Node::Object ? content["items"] : content, JsonLayout::Indented)};
    }
};

class DatastoreFormat : public Format {
public:
    Info info() const override
    {
        return {u"datastore"_s,
                Text::tr("Datastore string"),
                {u"txt"_s},
                true,
                {{schemaCompanion, Text::tr("A game's table of items, for datastore strings.")}}};
    }

    Match recognise(Input &input) const override
    {
        if (input.opening() != u'!') // The first digit of a small id.
            return Match::No;
        // Two words like these are hardly anything else, whatever their schema. A grid's rows are on separate lines.
        static const QRegularExpression twoItems(uR"(^\s*![!-~]{8,} +![!-~]{8})"_s);
        if (input.text().left(1000).contains(twoItems))
            return Match::Whole;
        constexpr qsizetype longestLoneItem = 100;
        const QString lone = input.text().size() < longestLoneItem ? input.text().trimmed() : QString();
        const Result<Node> items = readDatastore(lone.toStdString(), ItemSchema::standard());
        return items && items->children.size() == 1 && lone.count(u'!') < lone.size() ? Match::Whole : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &companions) const override
    {
        const std::string text = input.text().toStdString();
        if (!companions.contains(schemaCompanion)) {
            TRY_LET(items, readDatastore(text, ItemSchema::standard()));
            return std::vector{creation(std::move(items))};
        }
        TRY_LET(json, readSchemaFile(companions[schemaCompanion]));
        TRY_LET(schema, ItemSchema::from(json));
        TRY_LET(items, readDatastore(text, schema));
        Node content{Node::Object};
        content.children.emplace_back(std::move(json)).key = "schema";
        content.children.emplace_back(std::move(items)).key = "items";
        return std::vector{creation(std::move(content))};
    }

    Result<GameFile> write(const Creation &plot, const Companions &companions) const override
    {
        TRY_LET(schema, companions.contains(schemaCompanion)
                            ? readSchemaFile(companions[schemaCompanion]).and_then(ItemSchema::from)
                            : schemaOf(*plot.content));
        return writeDatastore(itemsOf(*plot.content), schema);
    }
};

} // namespace

const Format &jsonFormat()
{
    static const JsonFormat format;
    return format;
}

const Format &datastoreFormat()
{
    static const DatastoreFormat format;
    return format;
}

} // namespace stowpix::plot
