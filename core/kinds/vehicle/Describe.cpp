#include "kinds/vehicle/Describe.h"

#include "model/Creation.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

struct Share {
    Corporation corporation = Corporation::None;
    int blocks = 0;
    std::vector<const Part *> parts;
};

/// The parts by corporation, both commonest first.
std::vector<Share> sharesOf(const Vehicle &vehicle)
{
    std::vector<Share> shares(corporationCount);
    for (const Part &part : vehicle.parts) {
        const Corporation corporation = corporationIn(part.name);
        Share &share = shares[size_t(corporation)];
        share.corporation = corporation;
        share.blocks += part.count;
        share.parts.push_back(&part);
    }
    std::erase_if(shares, [](const Share &share) { return share.blocks == 0; });
    std::stable_sort(shares.begin(), shares.end(), [](const Share &a, const Share &b) { return a.blocks > b.blocks; });
    for (Share &share : shares)
        std::stable_sort(share.parts.begin(), share.parts.end(),
                         [](const Part *a, const Part *b) { return a->count > b->count; });
    return shares;
}

QString shownText(const Node &node)
{
    return tidyName(QString::fromStdString(node.text));
}

/// "HE_ArmourPlate_221" as a player would type it: "Armour Plate".
QString wordsOf(std::string_view name)
{
    const QString stem = QString::fromUtf8(QByteArrayView(stemOf(name)));
    QString words;
    for (qsizetype i = 0; i < stem.size(); ++i) {
        if (i > 0 && stem[i].isUpper() && stem[i - 1].isLower())
            words += u' ';
        words += stem[i] == u'_' ? u' ' : stem[i];
    }
    return words;
}

Fact settingsFact(const Node &content, const Vehicle &vehicle)
{
    Fact all{Text::tr("Block settings")};
    const std::vector<const Node *> settings = settingsByBlock(content);
    for (size_t i = 0; i < settings.size(); ++i) {
        if (!settings[i])
            continue;
        QStringList lines;
        for (const Node &line : settings[i]->children)
            lines << shownText(line);
        all.parts.push_back({vehicle.parts[vehicle.blocks[i].part].label(), lines.join(u"; ")});
    }
    return all;
}

} // namespace

Description describeVehicle(const Node &content)
{
    const Vehicle vehicle = vehicleIn(content).value();
    const Box bounds = vehicle.bounds();
    const QString size = u"%1 × %2 × %3"_s.arg(bounds.side(0)).arg(bounds.side(1)).arg(bounds.side(2));

    Description description;
    QStringList corporations, modBlocks, modSkins;
    for (const Share &share : sharesOf(vehicle)) {
        if (share.corporation != Corporation::None)
            corporations << corporationName(share.corporation);
        for (const Part *part : share.parts) {
            description.keywords << part->label() << wordsOf(part->name);
            if (!part->stock)
                modBlocks << part->label();
        }
    }
    description.keywords << corporations;
    description.keywords.removeDuplicates();
    description.keywords.removeAll(QString());

    description.highlights << Text::tr("%n blocks", nullptr, int(vehicle.blocks.size())) << corporations.mid(0, 1)
                           << size;
    description.facts = {{Text::tr("Blocks"), QString::number(vehicle.blocks.size())},
                         {Text::tr("Width, height, length"), size}};
    if (!corporations.isEmpty())
        description.facts.push_back({Text::tr("Corporations"), corporations.join(u", ")});
    if (const QString creator = shownText(content["m_CreationData"]["m_Creator"]); !creator.isEmpty())
        description.facts.push_back({Text::tr("Creator"), creator});
    if (const size_t schemes = content["m_ControlSchemes"].children.size())
        description.facts.push_back({Text::tr("Control schemes"), QString::number(schemes)});

    for (const Node &skin : content["m_SkinIndices"].children) {
        if (skin.type == Node::String && !skin.text.empty())
            modSkins << shownText(skin);
    }
    if (!modBlocks.isEmpty())
        description.notices << Text::tr("It needs these blocks from mods: %1.").arg(shortList(modBlocks));
    if (!modSkins.isEmpty())
        description.notices << Text::tr("It needs these skins from mods: %1.").arg(shortList(modSkins));
    return description;
}

std::vector<Fact> vehicleDetails(const Node &content)
{
    const Vehicle vehicle = vehicleIn(content).value();
    std::vector<Fact> facts;
    for (const Share &share : sharesOf(vehicle)) {
        Fact &fact = facts.emplace_back(Fact{corporationName(share.corporation), QString::number(share.blocks)});
        for (const Part *part : share.parts)
            fact.parts.push_back(
                {part->label(), QString::number(part->count), {}, part->stock ? QString() : Text::tr("From a mod")});
    }
    if (Fact settings = settingsFact(content, vehicle); !settings.parts.empty())
        facts.push_back(std::move(settings));
    return facts;
}

} // namespace stowpix::vehicle
