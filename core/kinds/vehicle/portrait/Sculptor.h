#pragma once

#include "kinds/vehicle/Family.h"
#include "kinds/vehicle/Vehicle.h"
#include "kinds/vehicle/portrait/Livery.h"
#include "kinds/vehicle/portrait/Mesh.h"

#include <QColor>

#include <algorithm>

namespace stowpix::vehicle {

constexpr QRgb iron = 0x484e59, steel = 0xaab2bc, rubber = 0x43454c, tread = 0x2c2d33, glass = 0x6cc3ee,
               solarCell = 0x2a4fa0, warhead = 0xe0473a, flame = glowing(0xffb347), lamplight = glowing(0xfff2b8);

inline QRgb tinted(QRgb colour, int percent)
{
    return QColor(colour).lighter(percent).rgb() & RGB_MASK;
}

/// Models one part. In the game, weapons point along +z, wheels turn about x, and most things stand on their -y side.
class Sculptor {
public:
    explicit Sculptor(const Part &part);

    Mesh sculpt() &&;

private:
    // In Bodywork.cpp.
    void block();
    void machine();
    /// Which way slopes fall along x and z: each corporation has its habit.
    QVector3D downhill() const;
    /// Cuts off the corner or edge that `direction` points at; `keep` is 1 to halve the box.
    static Cut cutTowards(const QVector3D &direction, float keep);
    void slope();
    void corner(float keep);
    void plate();
    void window();
    /// A core with an arm to each side, so that it meets whatever it holds.
    void frame();
    void cab();
    /// A swept sheet that reaches out along `span`, with a coloured tip.
    void wing(Axis span, Axis thin);
    void battery();
    void tank();
    void solar();
    void anchor();
    void conveyor();
    void gyro();

    // In Equipment.cpp.
    void wheel();
    void track();
    void rotor(bool isDucted);
    void hover();
    void booster();
    void gun(QRgb muzzle);
    void launcher();
    void drill();
    void dome(QRgb colour);
    void dish();
    void lamp();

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

    std::string_view m_name;
    Extent m_box;
    QVector3D m_size;
    Livery m_livery;
    Mesh m_mesh;
};

} // namespace stowpix::vehicle
