#include "kinds/vehicle/VehicleKind.h"

#include "base/Limits.h"
#include "kinds/vehicle/Describe.h"
#include "kinds/vehicle/RawTech.h"
#include "kinds/vehicle/Snapshot.h"
#include "kinds/vehicle/code/VehicleModel.h"
#include "kinds/vehicle/portrait/VehiclePortrait.h"
#include "model/Json.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace stowpix::vehicle {
namespace {

qint64 depthOf(const Node &node)
{
    qint64 deepest = 0;
    for (const Node &child : node.children)
        deepest = std::max(deepest, depthOf(child));
    return deepest + 1;
}

class VehicleKind : public Kind {
public:
    Info info() const override { return {1, u"vehicle"_s, Text::tr("Vehicle"), Text::tr("Vehicles"), 0xff2f7fd6}; }

    std::vector<const Format *> formats() const override { return {&rawTechFormat(), &snapshotFormat()}; }

    Status check(const Creation &creation) const override
    {
        const Node &content = *creation.content;
        TRY(vehicleIn(content));
        TRY(within(Limit::Nesting, depthOf(content))); // A block is read, and coded, apart from what holds it.
        const bool suitsFormat = creation.format == &rawTechFormat()
                                     ? !isSnapshot(content) && fitsBlueprint(*blocksIn(content))
                                     : isSnapshot(content);
        if (!suitsFormat || !isJson(content) || !isShareable(content))
            return fail(Text::tr("The vehicle holds data that Stowpix never shares."));
        return {};
    }

    QString nameInContent(const Creation &creation) const override { return nameOf(*creation.content); }

    std::optional<Node> withoutName(const Creation &creation) const override
    {
        return nameIn(*creation.content) ? std::optional(renamed(*creation.content, {})) : std::nullopt;
    }

    Description describe(const Creation &creation) const override { return describeVehicle(*creation.content); }
    std::vector<Fact> details(const Creation &creation) const override { return vehicleDetails(*creation.content); }

    std::unique_ptr<Portrait> portrait(const Creation &creation) const override
    {
        return portraitOf(vehicleIn(*creation.content).value());
    }

    const ContentModel *model() const override { return &vehicleModel(); }
    Result<QByteArray> gameLayer(const Creation &creation) const override { return snapshotBits(creation); }

    std::vector<GameFolder> gameFolders() const override
    {
        return snapshotFolders(QDir::homePath(), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    }
};

} // namespace

const Kind &kind()
{
    static const VehicleKind vehicles;
    return vehicles;
}

} // namespace stowpix::vehicle
