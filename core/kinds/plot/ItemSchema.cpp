#include "kinds/plot/ItemSchema.h"

#include "base/Files.h"
#include "base/Limits.h"
#include "kinds/plot/Items.h"
#include "model/Json.h"

#include <algorithm>
#include <cmath>

namespace stowpix::plot {
namespace {

constexpr size_t mostMetadata = 32, mostListedValues = 256, mostDescribedFields = 256;

auto schemaError(const std::string &path)
{
    return fail(Text::tr("The schema: %1")
                    .arg(Text::tr("%1 is missing or not valid.").arg(tidyName(QString::fromStdString(path)))));
}

QString plainName(const std::string &name)
{
    return QString::fromStdString(name).trimmed().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

/// An array's elements, which a long run of small numbers holds as cells.
std::vector<Node> elementsOf(const Node &array)
{
    if (!array.grid)
        return array.children;
    std::vector<Node> elements;
    for (const quint32 cell : array.grid->cells)
        elements.push_back(Node::ofInteger({}, cell));
    return elements;
}

/// `described` is the schema's "fields". A signed field has zero in the middle of its range, unless it is told
/// otherwise.
Result<Field> fieldOf(const Node &described, const std::string &name, int width, bool isSigned)
{
    const Node &settings = member(described, name);
    const auto number = [&](const char *key, double usual) {
        const Node &given = member(settings, key);
        return given.type == Node::Null ? usual : given.real().value_or(NAN);
    };
    const Node &listed = member(settings, "values");
    if (listed.children.size() > mostListedValues || (listed.grid && listed.grid->cells.size() > mostListedValues))
        return schemaError("fields." + name + ".values");

    Field field{.name = name, .width = width, .step = number("step", 1), .values = elementsOf(listed)};
    field.isColour =
        isSameName(name, "color") || isSameName(name, "colour") || member(settings, "type").text == "color";
    const qint64 codesBelowZero = isSigned ? field.capacity() / 2 : 0;
    field.lowest = number("lowest", double(-codesBelowZero) * field.step);
    if (!(field.step >= 1e-6 && field.step <= 1e6))
        return schemaError("fields." + name + ".step");
    if (!std::isfinite(field.lowest))
        return schemaError("fields." + name + ".lowest");
    if (qint64(field.values.size()) > field.capacity() || !std::ranges::all_of(field.values, &Node::hasText))
        return schemaError("fields." + name + ".values");
    return field;
}

Status readTemplate(const Node &json, ItemSchema &schema)
{
    constexpr std::string_view letters = "tsxyzr";
    constexpr std::array names{"id", "Serial", "x", "y", "z", "Rot"};
    std::array<int, ItemSchema::PartCount> widths{};
    for (const char letter : QByteArray::fromStdString(member(json, "template").text).trimmed().toLower()) {
        const size_t part = letters.find(letter);
        if (part == std::string_view::npos)
            return schemaError("template");
        if (widths[part] == 0)
            schema.order.push_back(ItemSchema::Part(part));
        if (++widths[part] > Field::widest || schema.order.back() != ItemSchema::Part(part))
            return schemaError("template");
    }
    if (widths[ItemSchema::Type] == 0)
        return schemaError("template");
    for (size_t part = 0; part < widths.size(); ++part) {
        if (part < ItemSchema::X) {
            schema.fields[part] = {names[part], widths[part]};
            continue;
        }
        TRY_LET(field, fieldOf(member(json, "fields"), names[part], widths[part], true));
        schema.fields[part] = std::move(field);
    }
    return {};
}

Result<ItemSchema::ItemType> itemTypeOf(const Node &json, const Node &item, qint64 idCodes)
{
    const std::string path = "items." + item.key;
    ItemSchema::ItemType type{item.key, member(item, "id").integer().value_or(-1)};
    if (type.id < 0 || type.id >= idCodes)
        return schemaError(path + ".id");
    for (const Node &property : member(item, "metadata").children) {
        const std::string &name = member(property, "property").text;
        const qint64 width = member(property, "len").integer().value_or(0);
        const auto isNamesake = [&](const Field &field) { return isSameName(field.name, name); };
        if (name.empty() || std::ranges::any_of(type.metadata, isNamesake) || type.metadata.size() == mostMetadata)
            return schemaError(path + ".metadata.property");
        const auto wrongWidth = [&] { return schemaError((path + '.').append(name).append(".len")); };
        if (width < 1 || width > Field::widest)
            return wrongWidth();
        TRY_LET(field, fieldOf(member(json, "fields"), name, int(width), false));
        if (field.isColour && width < 4)
            return wrongWidth();
        type.metadata.push_back(std::move(field));
    }
    return type;
}

} // namespace

Result<ItemSchema> ItemSchema::from(const Node &json)
{
    ItemSchema schema;
    if (member(json, "fields").children.size() > mostDescribedFields)
        return schemaError("fields");
    TRY(readTemplate(json, schema));
    const Node &items = member(json, "items");
    if (items.type != Node::Object || items.children.empty())
        return schemaError("items");
    qint64 values = 0; // Each item has its own copy of a field's list.
    for (const Node &item : items.children) {
        TRY_LET(type, itemTypeOf(json, item, schema.fields[Type].capacity()));
        for (const Field &field : type.metadata)
            values += qint64(field.values.size());
        TRY(within(Limit::Values, values));
        if (!schema.ids.emplace(plainName(type.name), type.id).second)
            return schemaError("items." + type.name);
        if (const auto [other, isNew] = schema.types.emplace(type.id, type); !isNew) {
            const QString clash =
                Text::tr("%1 and %2 have the same id.")
                    .arg(QString::fromStdString(other->second.name), QString::fromStdString(type.name));
            return fail(Text::tr("The schema: %1").arg(tidyName(clash)));
        }
    }
    return schema;
}

const ItemSchema::ItemType *ItemSchema::typeNamed(const std::string &name) const
{
    const auto id = ids.find(plainName(name));
    return id == ids.end() ? nullptr : &types.at(id->second);
}

const ItemSchema &ItemSchema::standard()
{
    static const ItemSchema schema = readFile(u":/plot/schema.json"_s).and_then(readJson).and_then(from).value();
    return schema;
}

} // namespace stowpix::plot
