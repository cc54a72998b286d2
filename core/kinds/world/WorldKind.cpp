#include "kinds/world/WorldKind.h"

#include "kinds/world/Save.h"
#include "kinds/world/Value.h"
#include "kinds/world/WorldPortrait.h"
#include "model/Input.h"
#include "model/Json.h"

#include <QDateTime>
#include <QLocale>

#include <set>

namespace stowpix::world {
namespace {

QString worldNameIn(const Node &save)
{
    return tidyName(QString::fromStdString(save["worldName"].text));
}

Fact valueFact(const Node &node)
{
    Fact fact{QString::fromStdString(node.key)};
    if (!node.hasText()) {
        fact.value = QString::fromUtf8(writeJson(node)).trimmed();
        return fact;
    }
    const Value value(node.text);
    fact.value = QString::fromStdString(node.text);
    fact.type = Value::titleOf(value.type);
    if (value.numbers.size() > 1) {
        for (size_t i = 0; i < value.numbers.size(); ++i)
            fact.parts.push_back({QChar(u"xyzw"[i]), QString::fromStdString(Node::ofReal({}, value.numbers[i]).text)});
    }
    return fact;
}

/// Adds a heading over the values in a dictionary or list, if it has any.
void addValues(std::vector<Fact> &facts, const QString &heading, const Node &values)
{
    if (values.children.empty() && !values.grid)
        return;
    Fact &group = facts.emplace_back(Fact{heading, values.grid ? valueFact(values).value : QString()});
    for (const Node &value : values.children) {
        Fact &fact = group.parts.emplace_back(valueFact(value));
        if (values.type == Node::Array)
            fact.label = QString::number(group.parts.size());
    }
}

Fact dayFact(const Node &day)
{
    Fact fact{Text::tr("Day %1").arg(QString::fromStdString(day.key))};
    Fact objects{Text::tr("Objects")};
    for (const Node &object : day["objects"].children) {
        if (object["entries"].children.empty())
            objects.parts.push_back({QString::fromStdString(object.key)});
        addValues(objects.parts, QString::fromStdString(object.key), object["entries"]);
    }
    if (!objects.parts.empty())
        fact.parts.push_back(std::move(objects));
    addValues(fact.parts, Text::tr("Inventory"), day["inventory"]);
    addValues(fact.parts, Text::tr("Stats"), day["stats"]);
    return fact;
}

class WorldFormat : public Format {
public:
    Info info() const override { return {u"world"_s, Text::tr("World save (JSON)"), {u"json"_s}}; }

    Match recognise(Input &input) const override
    {
        if (input.opening() != u'{' || !input.json())
            return Match::No;
        const Node &save = *input.json();
        return save.find("days") && (save.find("worldName") || save.find("LastPlayed")) ? Match::Whole : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        TRY_LET(save, input.json());
        const QString name = worldNameIn(save);
        return std::vector{creation(std::move(save), name)};
    }

    Result<GameFile> write(const Creation &world, const Companions &) const override
    {
        return GameFile{writeJson(*world.content, JsonLayout::Indented)};
    }
};

class WorldKind : public Kind {
public:
    Info info() const override { return {4, u"world"_s, Text::tr("World"), Text::tr("Worlds"), 0xff8367d8}; }

    std::vector<const Format *> formats() const override { return {&m_format}; }

    Status check(const Creation &creation) const override { return checkSave(*creation.content); }

    QString nameInContent(const Creation &creation) const override { return worldNameIn(*creation.content); }

    std::optional<Node> withoutName(const Creation &creation) const override
    {
        Node save = *creation.content;
        if (Node *name = save.find("worldName"))
            name->text.clear();
        return save;
    }

    Description describe(const Creation &creation) const override
    {
        const Node &save = *creation.content;
        std::set<std::string_view> objects, carried;
        for (const Node &day : save["days"].children) {
            for (const Node &object : day["objects"].children)
                objects.insert(object.key);
            for (const Node &thing : day["inventory"].children)
                carried.insert(thing.text);
        }

        Description description;
        const int days = int(save["days"].children.size());
        description.highlights = {Text::tr("%n days", nullptr, days),
                                  Text::tr("%n objects", nullptr, int(objects.size()))};
        description.facts = {{Text::tr("Days"), QLocale().toString(days)},
                             {Text::tr("Objects"), QLocale().toString(qsizetype(objects.size()))}};
        const QDateTime played = QDateTime::fromString(QString::fromStdString(save["LastPlayed"].text), Qt::ISODate);
        if (played.isValid())
            description.facts.push_back(
                {Text::tr("Last played"), QLocale().toString(played.date(), QLocale::LongFormat)});
        objects.merge(carried);
        for (const std::string_view name : objects)
            description.keywords << QString::fromUtf8(name.data(), qsizetype(name.size()));
        return description;
    }

    std::vector<Fact> details(const Creation &creation) const override
    {
        const Node &save = *creation.content;
        std::vector<Fact> facts;
        for (const Node *day : daysOf(save))
            facts.push_back(dayFact(*day));
        addValues(facts, Text::tr("World stats"), save["stats"]);
        addValues(facts, Text::tr("Game stats"), save["game"]["stats"]);
        return facts;
    }

    std::unique_ptr<Portrait> portrait(const Creation &creation) const override
    {
        return makePortrait(*creation.content);
    }

private:
    WorldFormat m_format;
};

} // namespace

const Kind &kind()
{
    static const WorldKind worlds;
    return worlds;
}

} // namespace stowpix::world
