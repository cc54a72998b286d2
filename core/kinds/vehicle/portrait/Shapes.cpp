#include "kinds/vehicle/portrait/Shapes.h"

#include "kinds/vehicle/portrait/Sculptor.h"

namespace stowpix::vehicle {
namespace {

Extent extentOf(const Box &box)
{
    const QVector3D half(0.5F, 0.5F, 0.5F);
    return {QVector3D(box.low[X], box.low[Y], box.low[Z]) - half,
            QVector3D(box.high[X], box.high[Y], box.high[Z]) + half};
}

} // namespace

Sculptor::Sculptor(const Part &part)
    : m_name(part.name), m_box(extentOf(part.box)), m_size(m_box.size()), m_livery(liveryOf(part.name))
{
}

Mesh Sculptor::sculpt() &&
{
    switch (familyOf(m_name)) {
    // clang-format off
    case Family::Machine: machine(); break;
    case Family::Block: block(); break;
    case Family::Slope: slope(); break;
    case Family::Corner: corner(1); break;
    case Family::InnerCorner: corner(2); break;
    case Family::Plate: plate(); break;
    case Family::Window: window(); break;
    case Family::Frame: frame(); break;
    case Family::Cab: cab(); break;
    case Family::Wheel: wheel(); break;
    case Family::Track: track(); break;
    case Family::Wing: wing(X, Y); break;
    case Family::Fin: wing(Y, X); break;
    case Family::Rotor: rotor(false); break;
    case Family::Fan: rotor(true); break;
    case Family::Hover: hover(); break;
    case Family::Booster: booster(); break;
    case Family::Gun: gun(iron); break;
    case Family::Laser: gun(glowing(m_livery.glow)); break;
    case Family::Missile: launcher(); break;
    case Family::Drill: drill(); break;
    case Family::Battery: battery(); break;
    case Family::Tank: tank(); break;
    case Family::Shield: dome(0x4db8ff); break;
    case Family::Repair: dome(0x5fe07a); break;
    case Family::Solar: solar(); break;
    case Family::Radar: dish(); break;
    case Family::Lamp: lamp(); break;
    case Family::Anchor: anchor(); break;
    case Family::Conveyor: conveyor(); break;
    case Family::Gyro: gyro(); break;
        // clang-format on
    }
    return std::move(m_mesh);
}

Mesh shapeOf(const Part &part)
{
    return Sculptor(part).sculpt();
}

Mesh plainShapeOf(const Box &box, QRgb colour)
{
    Mesh mesh;
    mesh.addSolid(extentOf(box), colour, {}, 0);
    return mesh;
}

} // namespace stowpix::vehicle
