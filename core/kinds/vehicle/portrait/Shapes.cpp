#include "kinds/vehicle/portrait/Shapes.h"

#include "kinds/vehicle/Family.h"
#include "kinds/vehicle/portrait/Livery.h"

#include <QColor>

#include <algorithm>

namespace stowpix::vehicle {
namespace {

constexpr QRgb iron = 0x3d424b, steel = 0xaab2bc, rubber = 0x34353a, tread = 0x24252a, glass = 0x6cc3ee,
               solarCell = 0x2a4fa0, warhead = 0xe0473a, flame = glowing(0xffb347), lamplight = glowing(0xfff2b8);

QRgb tinted(QRgb colour, int percent)
{
    return QColor(colour).lighter(percent).rgb() & RGB_MASK;
}

Extent extentOf(const Box &box)
{
    const QVector3D half(0.5F, 0.5F, 0.5F);
    return {QVector3D(box.low[X], box.low[Y], box.low[Z]) - half,
            QVector3D(box.high[X], box.high[Y], box.high[Z]) + half};
}

/// Models one part. In the game, weapons point along +z, wheels turn about x, and most things stand on their -y side.
class Sculptor {
public:
    explicit Sculptor(const Part &part)
        : m_name(part.name), m_box(extentOf(part.box)), m_size(m_box.size()), m_livery(liveryOf(part.name))
    {
    }

    Mesh sculpt() &&
    {
        switch (familyOf(m_name)) {
        // clang-format off
        case Family::Machine: machine(); break;
        case Family::Block: block(); break;
        case Family::Slope: slope(m_livery.body); break;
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

private:
    bool is(std::string_view words) const { return mentions(m_name, words); }

    /// The radius of the widest cylinder that fits the box along an axis.
    float radiusAbout(Axis axis) const { return std::min(m_size[(axis + 1) % 3], m_size[(axis + 2) % 3]) / 2; }

    Axis longestAxis() const
    {
        return m_size.z() >= std::max(m_size.x(), m_size.y()) ? Z : m_size.y() > m_size.x() ? Y : X;
    }
    Axis shortestAxis() const
    {
        return m_size.z() <= std::min(m_size.x(), m_size.y()) ? Z : m_size.y() <= m_size.x() ? Y : X;
    }

    QVector3D sideCentre(Axis axis, int side) const { return m_box.centre() + unit(axis) * m_size * float(side) / 2; }
    QVector3D foot() const { return sideCentre(Y, -1); }

    template <typename Action>
    static void onEachSide(Action action)
    {
        for (const Axis axis : {X, Y, Z}) {
            action(axis, -1);
            action(axis, 1);
        }
    }

    /// Calls `action` with the centre of each cell's square on one side.
    template <typename Action>
    void onEachSquare(Axis axis, int side, Action action) const
    {
        const QVector3D across = unit(axis + 1), up = unit(axis + 2);
        const QVector3D first = sideCentre(axis, side) - (across + up) * (m_size - QVector3D(1, 1, 1)) / 2;
        for (int i = 0; i < int(m_size[(axis + 1) % 3]); ++i) {
            for (int j = 0; j < int(m_size[(axis + 2) % 3]); ++j)
                action(first + across * float(i) + up * float(j));
        }
    }

    void block()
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

    void machine()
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

    /// Which way slopes fall along x and z: each corporation has its habit.
    QVector3D downhill() const
    {
        return is("HE_ HEArm") || is("CornerInside") ? QVector3D(-1, 1, is("HE") ? -1 : 1) : QVector3D(1, 1, 1);
    }

    /// Cuts off the corner or edge that `direction` points at; `keep` is 1 to halve the box.
    static Cut cutTowards(const QVector3D &direction, float keep)
    {
        return {direction,
                keep + std::min(direction.x(), 0.F) + std::min(direction.y(), 0.F) + std::min(direction.z(), 0.F)};
    }

    void slope(QRgb colour)
    {
        const bool fallsSideways = is("ArmouredBlock GC_Block_Edge") && !is("ArmouredBlock_111");
        m_mesh.addSolid(m_box, colour,
                        {cutTowards(downhill() * (fallsSideways ? QVector3D(1, 1, 0) : QVector3D(0, 1, 1)), 1.12F)});
    }

    void corner(float keep) { m_mesh.addSolid(m_box, m_livery.body, {cutTowards(downhill(), keep + 0.12F)}); }

    void plate()
    {
        Extent sheet = m_box;
        sheet.high.setZ(sheet.low.z() + 0.34F * m_size.z());
        m_mesh.addSolid(sheet, tinted(m_livery.body, 92), {}, 0.11F);
        m_mesh.markPanel(sheet, Z, 1, 0.2F, tinted(m_livery.body, 108));
    }

    void window()
    {
        if (is("Edge Corner"))
            return slope(glass);
        m_mesh.addSolid(m_box, m_livery.body);
        onEachSide([&](Axis axis, int side) { m_mesh.markPanel(m_box, axis, side, 0.14F, glass); });
    }

    /// A core with an arm to each side, so that it meets whatever it holds.
    void frame()
    {
        const QRgb colour = is("Bumper Skid") ? iron : tinted(m_livery.body, 85);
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

    void cab()
    {
        const Extent hull = m_box.part({0, 0, 0}, {1, 0.46F, 1});
        m_mesh.addSolid(hull, m_livery.trim, {}, 0.07F);
        m_mesh.addSolid(m_box.part({0.05F, 0.44F, 0.2F}, {0.95F, 0.92F, 0.96F}), glass, {{{0, 0.3F, 1}, 1}}, 0.06F);
        m_mesh.addSolid(m_box.part({0, 0.44F, 0}, {1, 0.9F, 0.26F}), m_livery.body);
        m_mesh.addSolid(m_box.part({0, 0.86F, 0}, {1, 1, 0.78F}), m_livery.body, {}, 0.04F);
        for (const float x : {0.22F, 0.78F})
            m_mesh.markDisc(hull.at({x, 0.5F, 1}), Z, 1, 0.09F, lamplight);
    }

    void wheel()
    {
        const float r = radiusAbout(X) * (radiusAbout(X) < 1 ? 1.12F : 1), w = std::min(m_size.x() * 0.4F, r * 0.62F);
        // It hangs a little, as on its springs, so that a vehicle stands on its wheels.
        const QVector3D hub(m_box.centre().x(), m_box.low.y() + r - 0.2F, m_box.centre().z());
        m_mesh.addTurned(hub, X,
                         {{-w * 0.9F, r * 0.18F, steel},
                          {-w * 0.6F, r * 0.26F, m_livery.body},
                          {-w, r * 0.56F, rubber},
                          {-w, r * 0.84F, rubber, tread},
                          {-w * 0.66F, r, rubber, tread},
                          {0, r, tread, rubber},
                          {w * 0.66F, r, tread, rubber},
                          {w, r * 0.84F, rubber},
                          {w, r * 0.56F, m_livery.body},
                          {w * 0.6F, r * 0.26F, steel},
                          {w * 0.9F, r * 0.18F, steel}});
        m_mesh.addTurned(hub, X, {{-m_size.x() / 2 - 0.1F, r * 0.15F, iron}, {0, r * 0.15F, iron}});
        if (m_size.y() > 2 * r)
            m_mesh.addTurned(hub, Y, {{0, 0.14F, steel}, {m_box.high.y() - hub.y(), 0.14F, steel}});
    }

    void track()
    {
        const float r = radiusAbout(X) * 0.9F, w = m_size.x() * 0.46F;
        const QVector3D middle(m_box.centre().x(), m_box.low.y() + r - 0.1F, m_box.centre().z());
        const QVector3D half(w, r * 0.99F, m_size.z() / 2 - r);
        for (const float end : {-1.F, 1.F})
            m_mesh.addTurned(middle + unit(Z) * half * end, X, {{-w, r, tread, iron}, {w, r, tread}});
        const Extent belt{middle - half, middle + half + unit(Z) * 0.01F};
        m_mesh.addSolid(belt, tread, {}, 0);
        const int links = int(belt.size().z() * 5) | 1, rollers = int(half.z() / (r * 0.7F)) + 1;
        for (int i = 0; i < links; i += 2)
            m_mesh.markPanel(belt.part({0, 0, float(i) / float(links)}, {1, 1, float(i + 1) / float(links)}), Y, 1, 0,
                             iron);
        for (int i = 0; i < rollers; ++i) {
            m_mesh.addTurned(belt.at({0.5F, 0.5F, float(i) / float(std::max(rollers - 1, 1))}), X,
                             {{-w - 0.1F, r * 0.2F, steel},
                              {-w - 0.04F, r * 0.26F, m_livery.body},
                              {-w - 0.04F, r * 0.68F, iron},
                              {w + 0.04F, r * 0.68F, m_livery.body},
                              {w + 0.04F, r * 0.26F, steel},
                              {w + 0.1F, r * 0.2F, steel}});
        }
    }

    /// A swept sheet that reaches out along `span`, with a coloured tip.
    void wing(Axis span, Axis thin)
    {
        const Extent sheet = m_box.inset(unit(thin) * (m_size[thin] / 2 - 0.12F));
        if (is("Middle Centre Expander Spoiler AirBrake"))
            return m_mesh.addSolid(sheet, m_livery.body, {}, 0.08F);
        const QVector3D out = unit(span) * (is("Left") ? -1 : 1);
        const Cut sweep = cutTowards(out * 0.55F + unit(Z), 1), root = cutTowards(out, 0.78F);
        m_mesh.addSolid(sheet, m_livery.body, {sweep, root}, 0.07F);
        m_mesh.addSolid(sheet, m_livery.trim, {sweep, {-root.normal, -root.limit}}, 0.07F);
    }

    void rotor(bool isDucted)
    {
        const Axis axis = shortestAxis() == X || m_size.x() == m_size.y()
                              ? (m_size.y() == m_size.z() && m_size.x() < m_size.y() ? X : Z)
                              : shortestAxis();
        const float r = std::max(radiusAbout(axis), isDucted ? 0.F : 0.9F), h = m_size[axis] / 2;
        const float hub = std::min(r * 0.28F, 0.4F);
        m_mesh.addTurned(m_box.centre(), axis,
                         {{-h, hub * 1.2F, iron},
                          {h - 0.5F, hub, m_livery.trim},
                          {h - 0.15F, hub, m_livery.trim},
                          {h, hub * 0.4F, m_livery.trim}});
        const QVector3D centre = m_box.centre() + unit(axis) * (h - 0.32F);
        const int blades = isDucted ? 6 : r > 2 ? 4 : 3;
        for (int i = 0; i < blades; ++i) {
            const QVector3D reach = spoke(axis, (float(i) + 0.3F) / float(blades)) * r;
            m_mesh.addBlade(centre, centre + reach * 0.84F, axis, hub * 1.1F, iron);
            if (!isDucted)
                m_mesh.addBlade(centre + reach * 0.84F, centre + reach, axis, hub * 1.1F, m_livery.trim);
        }
        if (isDucted) {
            const Ring start{-h * 0.9F, r * 0.84F, m_livery.body};
            m_mesh.addTurned(m_box.centre(), axis,
                             {start,
                              {-h * 0.7F, r, m_livery.body},
                              {h * 0.7F, r, m_livery.trim},
                              {h * 0.9F, r * 0.84F, tinted(m_livery.body, 70)},
                              start});
        }
    }

    void hover()
    {
        const float r = radiusAbout(Y), h = m_size.y();
        m_mesh.addTurned(foot(), Y,
                         {{0, r * 0.8F, glowing(m_livery.glow)},
                          {h * 0.18F, r * 0.92F, iron},
                          {h * 0.3F, r, m_livery.body},
                          {h * 0.75F, r, m_livery.body},
                          {h, r * 0.75F, m_livery.trim},
                          {h, r * 0.55F, iron, steel},
                          {h, r * 0.2F, m_livery.body}});
        if (m_size.x() != m_size.z())
            m_mesh.addSolid(m_box.part({0, 0.35F, 0}, {1, 0.9F, 1}), m_livery.body);
    }

    void booster()
    {
        const float r = radiusAbout(Z), l = m_size.z();
        const int count = int(m_size.x() / (2 * r));
        const QRgb exhaust = is("Booster Jet") ? flame : glowing(m_livery.glow);
        for (int i = 0; i < count; ++i) {
            m_mesh.addTurned(m_box.at({(float(i) + 0.5F) / float(count), 0.5F, 0}), Z,
                             {{0.1F, r * 0.55F, exhaust},
                              {0, r * 0.76F, steel},
                              {0, r * 0.88F, iron},
                              {l * 0.28F, r * 0.62F, iron},
                              {l * 0.34F, r, m_livery.trim},
                              {l * 0.48F, r, m_livery.body},
                              {l - 0.14F, r, m_livery.body},
                              {l, r * 0.76F, iron},
                              {l - 0.04F, r * 0.3F, steel}});
        }
    }

    void gun(QRgb muzzle)
    {
        const float r = radiusAbout(Y), bore = 0.05F + 0.11F * std::min(r, m_size.y() / 2);
        m_mesh.addTurned(
            foot() - unit(Z) * (m_size.z() / 2 - r) * 0.6F, Y,
            {{0, r * 0.86F, iron}, {m_size.y() * 0.12F, r * 0.86F, iron}, {m_size.y() * 0.3F, r * 0.55F, iron}});
        const Extent housing = m_box.part({0.14F, 0.24F, 0.06F}, {0.86F, 0.86F, 0.62F});
        m_mesh.addSolid(housing, m_livery.body, {{{0, 1, 1}, 1.66F}}, 0.06F + 0.04F * r);
        m_mesh.markPanel(housing.part({0.4F, 0, 0.16F}, {0.6F, 1, 0.62F}), Y, 1, 0, m_livery.trim);
        const int barrels = is("Naval Quadruple") ? 3 : is("Dual Gatling MiniGun Chain Shotgun Battleship") ? 2 : 1;
        const float l = m_box.high.z() - housing.high.z() + 0.35F + 0.3F * r;
        for (int i = 0; i < barrels; ++i) {
            m_mesh.addTurned(housing.at({(float(i) + 1) / float(barrels + 1), 0.42F, 1}), Z,
                             {{-0.1F, bore * 1.5F, m_livery.trim},
                              {l * 0.22F, bore * 1.4F, iron},
                              {l * 0.24F, bore, muzzle == iron ? iron : steel},
                              {l * 0.8F, bore, iron},
                              {l * 0.82F, bore * 1.3F, muzzle},
                              {l, bore * 1.3F, muzzle},
                              {l, bore * 0.7F, muzzle == iron ? 0x101114 : muzzle}});
        }
    }

    void launcher()
    {
        const Axis axis = is("Mortar Cruise Flares HE_MissilePod_122") ? Y : Z;
        const Extent rack{m_box.low, m_box.high - unit(axis) * 0.34F};
        m_mesh.addSolid(rack, m_livery.body, {}, 0.09F);
        m_mesh.markPanel(rack, axis, 1, 0.12F, iron);
        onEachSquare(axis, 1, [&](const QVector3D &centre) {
            m_mesh.addTurned(centre, axis,
                             {{-0.34F, 0.26F, 0xe8e8e4},
                              {-0.16F, 0.26F, warhead},
                              {0.02F, 0.17F, warhead},
                              {0.12F, 0.03F, warhead}});
        });
    }

    void drill()
    {
        const float r = radiusAbout(Z), l = m_size.z();
        m_mesh.addSolid(m_box.part({0, 0, 0}, {1, 1, 0.26F}), m_livery.body, {}, 0.1F);
        m_mesh.addTurned(
            sideCentre(Z, -1), Z,
            {{l * 0.26F, r * 0.6F, iron}, {l * 0.36F, r * 0.82F, steel, 0x7d858f}, {l + 0.3F, 0.02F, steel}});
    }

    void battery()
    {
        m_mesh.addSolid(m_box, tinted(m_livery.body, 88), {}, 0.08F);
        onEachSide([&](Axis axis, int side) {
            const Extent gauge =
                m_box.inset((unit(axis + 1) + unit(axis + 2)) * 0.24F + unit(axis == Y ? X : Y) * m_size * 0.09F);
            m_mesh.markPanel(gauge, axis, side, 0, iron);
            m_mesh.markPanel(gauge, axis, side, 0.08F, axis == Y ? m_livery.trim : glowing(m_livery.glow), 2);
        });
    }

    void tank()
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

    void dome(QRgb colour)
    {
        const float r = radiusAbout(Y) * 0.8F, base = m_size.y() - r;
        m_mesh.addSolid({m_box.low, m_box.high - unit(Y) * r}, m_livery.body, {}, 0.08F);
        m_mesh.addTurned(foot(), Y,
                         {{base, r, iron},
                          {base + r * 0.2F, r * 0.94F, colour},
                          {base + r * 0.58F, r * 0.78F, colour},
                          {base + r * 0.86F, r * 0.5F, colour},
                          {base + r, r * 0.16F, colour}});
    }

    void solar()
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

    void dish()
    {
        const float r = radiusAbout(Y), h = m_size.y();
        m_mesh.addSolid(m_box.part({0.06F, 0, 0.06F}, {0.94F, 0.36F, 0.94F}), m_livery.body);
        m_mesh.addTurned(foot(), Y,
                         {{h * 0.36F, r * 0.25F, iron},
                          {h * 0.6F, r * 0.25F, steel},
                          {h * 0.9F, r * 0.95F, m_livery.trim},
                          {h * 0.9F, r * 0.82F, 0xe4e8ec},
                          {h * 0.72F, r * 0.16F, iron},
                          {h * 1.05F, r * 0.08F, glowing(m_livery.glow)}});
    }

    void lamp()
    {
        const Extent housing = m_box.part({0.14F, 0, 0.1F}, {0.86F, 0.3F, 0.9F});
        m_mesh.addSolid(housing, iron);
        m_mesh.addSolid(m_box.part({0.22F, 0.28F, 0.2F}, {0.78F, 0.6F, 0.8F}), lamplight, {}, 0.1F);
    }

    void anchor()
    {
        const float r = radiusAbout(Y), h = m_size.y();
        m_mesh.addSolid(m_box.part({0, 0.34F, 0}, {1, 1, 1}), m_livery.body, {}, 0.08F);
        m_mesh.addTurned(foot(), Y,
                         {{-0.1F, r * 1.15F, iron, 0xf2c230}, {h * 0.2F, r * 0.9F, iron}, {h * 0.36F, r * 0.6F, iron}});
    }

    void conveyor()
    {
        const Extent bed = m_box.part({0, 0, 0}, {1, 0.7F, 1});
        m_mesh.addSolid(bed, m_livery.body);
        m_mesh.markPanel(bed, Y, 1, 0.1F, rubber);
        m_mesh.markDisc(bed.at({0.5F, 1, 0.5F}), Y, 1, 0.13F, m_livery.trim, 2);
    }

    void gyro()
    {
        m_mesh.addSolid(m_box, m_livery.body, {}, 0.13F);
        onEachSide([&](Axis axis, int side) {
            m_mesh.markDisc(sideCentre(axis, side), axis, side, radiusAbout(axis) * 0.66F, m_livery.trim);
            m_mesh.markDisc(sideCentre(axis, side), axis, side, radiusAbout(axis) * 0.42F, iron, 2);
        });
    }

    std::string_view m_name;
    Extent m_box;
    QVector3D m_size;
    Livery m_livery;
    Mesh m_mesh;
};

} // namespace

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
