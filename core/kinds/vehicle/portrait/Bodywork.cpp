#include "kinds/vehicle/portrait/Sculptor.h"

// The shapes of the blocks that a hull is made of.

namespace stowpix::vehicle {

void Sculptor::block()
{
    m_mesh.addSolid(m_box, m_livery.body, {}, is("Smooth Faired") ? 0.12F : 0.06F);
    if (is("Smooth Faired Colour Wall"))
        return;
    onEachSide([&](Axis axis, int side) {
        onEachSquare(axis, side, [&](const QVector3D &centre) {
            m_mesh.markDisc(centre, axis, side, 0.19F, tinted(m_livery.body, 76));
            m_mesh.markDisc(centre, axis, side, 0.11F, tinted(m_livery.body, 108), 2);
        });
    });
}

void Sculptor::machine()
{
    const bool isLarge = radiusAbout(Y) >= 1 && m_size.y() >= 2;
    const Extent housing = m_box.part({0, 0, 0}, {1, isLarge ? 0.68F : 1, 1});
    m_mesh.addSolid(housing, m_livery.body, {}, 0.1F);
    onEachSide([&](Axis axis, int side) {
        m_mesh.markPanel(housing, axis, side, 0.22F, tinted(m_livery.body, 70));
        m_mesh.markPanel(housing, axis, side, 0.3F, axis == Z ? m_livery.trim : tinted(m_livery.body, 90), 2);
    });
    if (isLarge) {
        const float r = radiusAbout(Y) * 0.7F, h = m_size.y();
        m_mesh.addTurned(foot(), Y,
                         {{h * 0.68F, r, iron},
                          {h * 0.76F, r * 0.85F, m_livery.trim},
                          {h * 0.92F, r * 0.85F, steel},
                          {h, r * 0.7F, steel},
                          {h * 0.94F, r * 0.55F, iron}});
    }
}

QVector3D Sculptor::downhill() const
{
    if (corporationIn(m_name) == Corporation::Hawkeye)
        return {-1, 1, -1};
    return {is("CornerInside VEN_Streamline_Corner") ? -1.F : 1.F, 1, 1};
}

Cut Sculptor::cutTowards(const QVector3D &direction, float keep)
{
    return {direction,
            keep + std::min(direction.x(), 0.F) + std::min(direction.y(), 0.F) + std::min(direction.z(), 0.F)};
}

void Sculptor::slope()
{
    const bool fallsSideways = is("ArmouredBlock GC_Block_Edge") && !is("ArmouredBlock_111");
    m_mesh.addSolid(m_box, m_livery.body,
                    {cutTowards(downhill() * (fallsSideways ? QVector3D(1, 1, 0) : QVector3D(0, 1, 1)), 1.12F)});
}

void Sculptor::corner(float keep)
{
    m_mesh.addSolid(m_box, m_livery.body, {cutTowards(downhill(), keep + 0.12F)});
}

void Sculptor::plate()
{
    Extent sheet = m_box;
    sheet.high.setZ(sheet.low.z() + 0.34F * m_size.z());
    m_mesh.addSolid(sheet, tinted(m_livery.body, 92), {}, 0.11F);
    m_mesh.markPanel(sheet, Z, 1, 0.2F, tinted(m_livery.body, 108));
}

void Sculptor::window()
{
    if (is("Edge Corner")) {
        // A pane that stands a little proud of the sloping side, so that a rim shows round it.
        const QVector3D facing(is("Corner") ? 1 : 0, 1, 1), rim = QVector3D(0.14F, 0.14F, 0.14F);
        const float keep = is("Corner") ? 1.6F : 1.12F;
        m_mesh.addSolid(m_box, m_livery.body, {cutTowards(facing, keep)});
        const Extent pane = m_box.inset(rim);
        const float limit = keep + 0.02F - QVector3D::dotProduct(facing, rim / m_size);
        return m_mesh.addSolid(pane, glass, {{facing * pane.size() / m_size, limit}}, 0);
    }
    m_mesh.addSolid(m_box, m_livery.body);
    onEachSide([&](Axis axis, int side) { m_mesh.markPanel(m_box, axis, side, 0.14F, glass); });
}

void Sculptor::frame()
{
    if (is("Skid") && m_size.z() > 1) {
        m_mesh.addSolid({m_box.at({0.25F, 0, 0}), m_box.at({0.75F, 0, 1}) + unit(Y) * 0.3F}, steel, {}, 0.1F);
        return m_mesh.addTurned(foot(), Y, {{0.2F, 0.13F, iron}, {m_size.y(), 0.2F, iron}});
    }
    const QRgb colour = is("Bumper") ? tinted(iron, 130) : tinted(m_livery.body, 85);
    if (m_size.x() * m_size.y() * m_size.z() > 12) {
        for (const Axis axis : {X, Y, Z}) {
            for (int corner = 0; corner < 4; ++corner) {
                const QVector3D slack = (m_size - QVector3D(0.5F, 0.5F, 0.5F)) * (unit(axis + 1) + unit(axis + 2));
                const QVector3D shift =
                    slack * (unit(axis + 1) * float(corner % 2) + unit(axis + 2) * float(corner >> 1));
                m_mesh.addSolid({m_box.low + shift, m_box.high - slack + shift}, colour);
            }
        }
        return;
    }
    for (const Axis axis : {X, Y, Z})
        m_mesh.addSolid(m_box.inset((unit(axis + 1) + unit(axis + 2)) * (axis == longestAxis() ? 0.16F : 0.26F)),
                        axis == longestAxis() ? colour : iron);
}

void Sculptor::cab()
{
    const Extent hull = m_box.part({0, 0, 0}, {1, 0.46F, 1});
    m_mesh.addSolid(hull, m_livery.trim, {}, 0.07F);
    m_mesh.addSolid(m_box.part({0.05F, 0.44F, 0.2F}, {0.95F, 0.92F, 0.96F}), glass, {{{0, 0.3F, 1}, 1}}, 0.06F);
    m_mesh.addSolid(m_box.part({0, 0.44F, 0}, {1, 0.9F, 0.26F}), m_livery.body);
    m_mesh.addSolid(m_box.part({0, 0.86F, 0}, {1, 1, 0.78F}), m_livery.body, {}, 0.04F);
    for (const float x : {0.22F, 0.78F})
        m_mesh.markDisc(hull.at({x, 0.5F, 1}), Z, 1, 0.09F, lamplight);
}

void Sculptor::wing(Axis span, Axis thin)
{
    const Extent sheet = m_box.inset(unit(thin) * (m_size[thin] / 2 - 0.12F));
    if (is("Middle Centre Expander Spoiler AirBrake"))
        return m_mesh.addSolid(sheet, m_livery.body, {}, 0.08F);
    const QVector3D out = unit(span) * (is("Left") ? -1 : 1);
    const Cut sweep = cutTowards(out * 0.55F + unit(Z), 1), root = cutTowards(out, 0.78F);
    m_mesh.addSolid(sheet, m_livery.body, {sweep, root}, 0.07F);
    m_mesh.addSolid(sheet, m_livery.trim, {sweep, {-root.normal, -root.limit}}, 0.07F);
}

void Sculptor::battery()
{
    m_mesh.addSolid(m_box, tinted(m_livery.body, 88), {}, 0.08F);
    onEachSide([&](Axis axis, int side) {
        const Extent gauge =
            m_box.inset((unit(axis + 1) + unit(axis + 2)) * 0.24F + unit(axis == Y ? X : Y) * m_size * 0.09F);
        m_mesh.markPanel(gauge, axis, side, 0, iron);
        m_mesh.markPanel(gauge, axis, side, 0.08F, axis == Y ? m_livery.trim : glowing(m_livery.glow), 2);
    });
}

void Sculptor::tank()
{
    const Axis axis = is("Silo") ? Y : longestAxis();
    const float r = radiusAbout(axis), h = m_size[axis] / 2;
    m_mesh.addTurned(m_box.centre(), axis,
                     {{-h, r * 0.6F, steel},
                      {-h * 0.8F, r, m_livery.body},
                      {-h * 0.2F, r, m_livery.trim},
                      {h * 0.2F, r, m_livery.body},
                      {h * 0.8F, r, steel},
                      {h, r * 0.6F, steel}});
}

void Sculptor::solar()
{
    const Extent base{m_box.low, m_box.high - unit(Y) * (m_size.y() - 0.6F)};
    m_mesh.addSolid(base, m_livery.body);
    const Axis thin = m_size.y() > 1 ? shortestAxis() : Y;
    const Extent panel = thin == Y ? base : m_box.inset(unit(thin) * (m_size[thin] / 2 - 0.12F));
    m_mesh.addSolid(panel, m_livery.body, {}, 0.03F);
    for (const int side : {-1, 1}) {
        onEachSquare(thin, side, [&](const QVector3D &centre) {
            Extent cell = Extent{centre, centre}.inset({-0.5F, -0.5F, -0.5F});
            cell.low[thin] = panel.low[thin];
            cell.high[thin] = panel.high[thin];
            m_mesh.markPanel(cell, thin, side, 0.06F, solarCell);
        });
    }
}

void Sculptor::anchor()
{
    const float r = radiusAbout(Y), h = m_size.y();
    m_mesh.addSolid(m_box.part({0, 0.34F, 0}, {1, 1, 1}), m_livery.body, {}, 0.08F);
    m_mesh.addTurned(foot(), Y,
                     {{-0.1F, r * 1.15F, iron, 0xf2c230}, {h * 0.2F, r * 0.9F, iron}, {h * 0.36F, r * 0.6F, iron}});
}

void Sculptor::conveyor()
{
    const Extent bed = m_box.part({0, 0, 0}, {1, 0.7F, 1});
    m_mesh.addSolid(bed, m_livery.body);
    m_mesh.markPanel(bed, Y, 1, 0.1F, rubber);
    m_mesh.markDisc(bed.at({0.5F, 1, 0.5F}), Y, 1, 0.13F, m_livery.trim, 2);
}

void Sculptor::gyro()
{
    m_mesh.addSolid(m_box, m_livery.body, {}, 0.13F);
    onEachSide([&](Axis axis, int side) {
        m_mesh.markDisc(sideCentre(axis, side), axis, side, radiusAbout(axis) * 0.66F, m_livery.trim);
        m_mesh.markDisc(sideCentre(axis, side), axis, side, radiusAbout(axis) * 0.42F, iron, 2);
    });
}

} // namespace stowpix::vehicle
