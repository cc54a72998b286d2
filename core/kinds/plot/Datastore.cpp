#include "kinds/plot/Datastore.h"

#include "base/Limits.h"
#include "kinds/plot/Items.h"

#include <QLocale>

#include <algorithm>
#include <set>

namespace stowpix::plot {
namespace {

constexpr std::string_view itemSeparators = " \t\r\n";

class DatastoreWriter {
public:
    DatastoreWriter(const std::vector<Node> &items, const ItemSchema &schema) : m_items(items), m_schema(schema)
    {
        for (const Node &item : items) {
            if (const auto serial = member(item, "Serial").integer())
                m_givenSerials.insert(*serial);
        }
    }

    Result<GameFile> run()
    {
        for (size_t i = 0; i < m_items.size(); ++i) {
            if (i > 0)
                m_file.bytes += ' ';
            if (const Status written = write(m_items[i]); !written)
                return itemError(i, member(m_items[i], "Name").text, written.error().message);
        }
        if (!m_leftOut.isEmpty())
            m_file.losses << Text::tr("The schema has no field for: %1.").arg(m_leftOut.join(u", "));
        if (m_file.bytes.size() > datastoreLimit) {
            m_file.losses << Text::tr("At %1 characters, it is past the datastore's limit of %2.")
                                 .arg(QLocale().toString(m_file.bytes.size()), QLocale().toString(datastoreLimit));
        }
        return m_file;
    }

private:
    Status write(const Node &item)
    {
        const ItemSchema::ItemType *type = m_schema.typeNamed(member(item, "Name").text);
        if (!type)
            return fail(Text::tr("The schema has no such item."));

        const bool hasSerials = m_schema.fields[ItemSchema::Serial].width > 0;
        const Node zero = Node::ofInteger({}, 0), id = Node::ofInteger({}, type->id);
        const Node serial = hasSerials ? serialOf(item) : zero;
        const Node &position = member(item, "Position"), &rotation = member(item, "Rot");
        const std::array values{&id,
                                &serial,
                                &member(position, "x"),
                                &member(position, "y"),
                                &member(position, "z"),
                                rotation.type == Node::Null ? &zero : &rotation};
        for (const ItemSchema::Part part : m_schema.order)
            TRY(m_schema.fields[part].write(*values[part], m_file.bytes));
        for (size_t part = 0; part < values.size(); ++part) {
            if (m_schema.fields[part].width == 0) // It adds no digit, but must still come back.
                TRY(m_schema.fields[part].write(*values[part], m_file.bytes));
        }

        const Node &misc = member(item, "Misc");
        const std::vector<Field> &metadata = type->metadata;
        TRY(writeMetadata(misc, metadata));

        std::vector<std::string_view> held{"Name", "Position", "Rot"};
        if (misc.type == Node::Object || (misc.type == Node::Array && misc.children.empty())) // Lua's empty table.
            held.emplace_back("Misc");
        if (hasSerials)
            held.emplace_back("Serial");
        noteLeftOut(item, held);
        noteLeftOut(position, {"x", "y", "z"});
        held.clear();
        for (const Field &field : metadata)
            held.push_back(field.name);
        noteLeftOut(misc, held);
        return {};
    }

    /// An item may end after any field, but cannot skip one.
    Status writeMetadata(const Node &misc, const std::vector<Field> &metadata)
    {
        const Field *skipped = nullptr;
        for (const Field &field : metadata) {
            const Node &value = member(misc, field.name);
            if (value.type == Node::Null)
                skipped = &field;
            else if (skipped)
                return fail(Text::tr("%1 is missing or not valid.").arg(QString::fromStdString(skipped->name)));
            else
                TRY(field.write(value, m_file.bytes));
        }
        return {};
    }

    Node serialOf(const Node &item)
    {
        if (const Node &given = member(item, "Serial"); given.type != Node::Null)
            return given;
        while (m_givenSerials.contains(m_nextSerial))
            ++m_nextSerial;
        return Node::ofInteger({}, m_nextSerial++);
    }

    void noteLeftOut(const Node &object, const std::vector<std::string_view> &held)
    {
        constexpr qsizetype mostNamed = 10;
        for (const Node &child : object.children) {
            const auto isIt = [&](std::string_view name) { return isSameName(name, child.key); };
            if (child.type == Node::Null || child.key.empty() || std::ranges::any_of(held, isIt))
                continue;
            const QString name = tidyName(QString::fromStdString(child.key));
            if (m_leftOut.size() < mostNamed && !m_leftOut.contains(name))
                m_leftOut << name;
        }
    }

    const std::vector<Node> &m_items;
    const ItemSchema &m_schema;
    std::set<qint64> m_givenSerials;
    qint64 m_nextSerial = 0;
    QStringList m_leftOut;
    GameFile m_file;
};

qint64 valuesIn(const Node &node)
{
    qint64 count = 1;
    for (const Node &child : node.children)
        count += valuesIn(child);
    return count;
}

/// Reads a field from the front of an item's digits.
Result<Node> takeField(std::string_view &digits, const Field &field)
{
    const size_t width = field.width;
    std::optional<Node> value = digits.size() < width ? std::nullopt : field.read(digits.substr(0, width));
    if (!value)
        return fail(Text::tr("%1 is missing or not valid.").arg(QString::fromStdString(field.name)));
    digits.remove_prefix(width);
    return std::move(*value);
}

Result<Node> readItem(std::string_view digits, const ItemSchema &schema)
{
    if (!std::ranges::all_of(digits, isDigit94))
        return fail(Text::tr("It holds a character that is not printable ASCII."));
    std::array<Node, ItemSchema::PartCount> values;
    for (const ItemSchema::Part part : schema.order) {
        TRY_LET(value, takeField(digits, schema.fields[part]));
        values[part] = std::move(value);
    }
    for (size_t part = 0; part < values.size(); ++part) {
        if (schema.fields[part].width == 0)
            values[part] = schema.fields[part].read({}).value_or(Node());
    }
    const auto type = schema.types.find(values[ItemSchema::Type].integer().value_or(-1));
    if (type == schema.types.end())
        return fail(Text::tr("The schema has no such item."));

    Node misc{Node::Object, "Misc"};
    for (auto field = type->second.metadata.begin(); !digits.empty(); ++field) {
        if (field == type->second.metadata.end())
            return fail(Text::tr("It is longer than the schema allows."));
        TRY_LET(value, takeField(digits, *field));
        misc.children.push_back(std::move(value));
    }
    Node item{Node::Object};
    item.children = {
        Node::ofString("Name", type->second.name),
        {Node::Object, "Position", {}, {values[ItemSchema::X], values[ItemSchema::Y], values[ItemSchema::Z]}},
        values[ItemSchema::Rotation],
        misc};
    if (schema.fields[ItemSchema::Serial].width > 0)
        item.children.push_back(values[ItemSchema::Serial]);
    return item;
}

} // namespace

Result<GameFile> writeDatastore(const std::vector<Node> &items, const ItemSchema &schema)
{
    return DatastoreWriter(items, schema).run();
}

Result<Node> readDatastore(std::string_view text, const ItemSchema &schema)
{
    std::vector<std::string_view> pieces;
    for (size_t end = 0, start; (start = text.find_first_not_of(itemSeparators, end)) != std::string_view::npos;) {
        end = text.find_first_of(itemSeparators, start);
        pieces.push_back(text.substr(start, end - start));
        TRY(within(Limit::Items, qint64(pieces.size())));
    }
    Node items{Node::Array};
    items.children.reserve(pieces.size());
    qint64 values = 0;
    for (const std::string_view piece : pieces) {
        Result<Node> item = readItem(piece, schema);
        if (!item)
            return itemError(items.children.size(), {}, item.error().message);
        values += valuesIn(*item);
        TRY(within(Limit::Values, values));
        items.children.push_back(std::move(*item));
    }
    return items;
}

Result<ItemSchema> schemaOf(const Node &content)
{
    return content.type == Node::Object ? ItemSchema::from(content["schema"]) : ItemSchema::standard();
}

} // namespace stowpix::plot
