#include "kinds/vehicle/portrait/Sculptor.h"

// The shapes of what drives, lifts, arms and lights a vehicle.

namespace stowpix::vehicle {

void Sculptor::wheel()
{
    const float r = radiusAbout(X) * (radiusAbout(X) < 1 ? 1.12F : 1), w = std::min(m_size.x() * 0.4F, r * 0.62F);
    // It hangs a little, as on its springs, so that a vehicle stands on its wheels.
    const QVector3D hub(m_box.centre().x(), m_box.low.y() + r - 0.2F, m_box.centre().z());
    m_mesh.addTurned(hub, X,
                     {{-w * 0.9F, r * 0.18F, steel},
                      {-w * 0.6F, r * 0.26F, m_livery.body},
                      {-w, r * 0.56F, rubber},
                      {-w, r * 0.84F, rubber, tread},
                      {-w * 0.66F, r, rubber},
                      {-w * 0.12F, r, tread},
                      {w * 0.12F, r, rubber},
                      {w * 0.66F, r, rubber, tread},
                      {w, r * 0.84F, rubber},
                      {w, r * 0.56F, m_livery.body},
                      {w * 0.6F, r * 0.26F, steel},
                      {w * 0.9F, r * 0.18F, steel}});
    m_mesh.addTurned(hub, X, {{-m_size.x() / 2 - 0.1F, r * 0.15F, iron}, {0, r * 0.15F, iron}});
    if (m_size.y() > 2 * r)
        m_mesh.addTurned(hub, Y, {{0, 0.14F, steel}, {m_box.high.y() - hub.y(), 0.14F, steel}});
}

void Sculptor::track()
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

void Sculptor::rotor(bool isDucted)
{
    const Axis axis = m_size.x() == m_size.y() ? Z : shortestAxis();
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

void Sculptor::hover()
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

void Sculptor::booster()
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

void Sculptor::gun(QRgb muzzle)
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

void Sculptor::launcher()
{
    const Axis axis = is("Mortar Cruise Flares HE_MissilePod_122") ? Y : Z;
    const Extent rack{m_box.low, m_box.high - unit(axis) * 0.34F};
    m_mesh.addSolid(rack, m_livery.body, {}, 0.09F);
    m_mesh.markPanel(rack, axis, 1, 0.12F, iron);
    onEachSquare(axis, 1, [&](const QVector3D &centre) {
        m_mesh.addTurned(
            centre, axis,
            {{-0.34F, 0.26F, 0xe8e8e4}, {-0.16F, 0.26F, warhead}, {0.02F, 0.17F, warhead}, {0.12F, 0.03F, warhead}});
    });
}

void Sculptor::drill()
{
    const float r = radiusAbout(Z), l = m_size.z();
    m_mesh.addSolid(m_box.part({0, 0, 0}, {1, 1, 0.26F}), m_livery.body, {}, 0.1F);
    m_mesh.addTurned(sideCentre(Z, -1), Z,
                     {{l * 0.26F, r * 0.6F, iron}, {l * 0.36F, r * 0.82F, steel, 0x7d858f}, {l + 0.3F, 0.02F, steel}});
}

void Sculptor::dome(QRgb colour)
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

void Sculptor::dish()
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

void Sculptor::lamp()
{
    const float r = radiusAbout(Y) * 0.6F;
    if (is("Stud Strip Nav")) {
        const Axis axis = is("GSO_Light_Strip") ? Z : Y;
        Extent base = m_box.inset((unit(axis + 1) + unit(axis + 2)) * 0.12F);
        base.high[axis] = base.low[axis] + 0.14F;
        m_mesh.addSolid(base, m_livery.body, {}, 0.04F);
        onEachSquare(axis, -1, [&](const QVector3D &centre) {
            m_mesh.addTurned(centre, axis,
                             {{0.14F, 0.3F, iron},
                              {0.2F, 0.28F, iron},
                              {0.2F, 0.22F, lamplight},
                              {0.34F, 0.2F, lamplight},
                              {0.44F, 0.1F, lamplight}});
        });
        return;
    }
    m_mesh.addTurned(foot(), Y, {{0, r, iron}, {r * 0.8F, r * 0.3F, iron}});
    m_mesh.addTurned(foot() + unit(Y) * r * 1.5F, Z,
                     {{-r, r * 0.5F, m_livery.body},
                      {0, r * 1.05F, iron},
                      {r * 0.8F, r * 1.1F, steel},
                      {r * 0.8F, r * 0.9F, lamplight}});
}

} // namespace stowpix::vehicle
