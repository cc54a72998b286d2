#include "kinds/vehicle/portrait/VehiclePortrait.h"

#include "kinds/vehicle/portrait/Livery.h"
#include "kinds/vehicle/portrait/Raster.h"
#include "kinds/vehicle/portrait/Renderer.h"

#include <QPainter>

#include <cmath>

namespace stowpix::vehicle {
namespace {

/// Degrees. The sun turns with the viewer, so the vehicle seems to stand on a turntable.
constexpr double usualBearing = 42, viewElevation = 28, sunAside = -48, sunElevation = 54;

/// A larger picture is rendered at this size and enlarged.
constexpr double largestRender = 1600;

/// The soft shadow straight under a vehicle, which is the same from every side.
class GroundShadow {
public:
    explicit GroundShadow(const Scene &scene)
    {
        Extent all = scene.boundsOf(scene.pieces.front());
        for (const Scene::Piece &piece : scene.pieces) {
            all.include(scene.boundsOf(piece).low);
            all.include(scene.boundsOf(piece).high);
        }
        constexpr int side = 128, margin = 14;
        m_perSample = std::max(all.size().x(), all.size().z()) / (side - 2 * margin);
        m_corner = QVector3D(all.centre().x(), 0, all.centre().z()) - QVector3D(1, 0, 1) * m_perSample * side / 2;

        // What is near the ground throws a darker and sharper shadow.
        Plane<float> wide({side, side}, 0), close = wide;
        for (const Scene::Piece &piece : scene.pieces) {
            const Extent bounds = scene.boundsOf(piece);
            const QVector3D from = (bounds.low - m_corner) / m_perSample, to = (bounds.high - m_corner) / m_perSample;
            const float nearness = 1 / (1 + 2 * bounds.low.y());
            if (std::min(close.row(int(from.z()))[int(from.x())], close.row(int(to.z()))[int(to.x())]) >
                0.9F * nearness)
                continue; // Its corners are in shadow already, which bounds the time that a heap of blocks takes.
            for (int y = int(from.z()); y <= int(to.z()); ++y) {
                for (int x = int(from.x()); x <= int(to.x()); ++x) {
                    wide.row(y)[x] = 1;
                    close.row(y)[x] = std::max(close.row(y)[x], nearness);
                }
            }
        }
        blur(wide, margin / 2 - 1);
        blur(close, 2);
        m_picture = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        for (int i = 0; i < side * side; ++i) {
            const int alpha = std::clamp(int(52 * wide.values[i] + 104 * close.values[i]), 0, 255);
            m_picture.setPixel(i % side, i / side, qPremultiply(qRgba(18, 20, 44, alpha)));
        }
    }

    void paint(QPainter &painter, const Camera &camera) const
    {
        const QVector3D corner = camera.project(m_corner), x = camera.turned(unit(X)) * camera.scale * m_perSample,
                        z = camera.turned(unit(Z)) * camera.scale * m_perSample;
        painter.save();
        painter.setTransform({x.x(), x.y(), z.x(), z.y(), corner.x(), corner.y()}, true);
        painter.drawImage(0, 0, m_picture);
        painter.restore();
    }

private:
    QImage m_picture;
    QVector3D m_corner;
    float m_perSample = 1; ///< Cells.
};

Corporation mainCorporation(const Vehicle &vehicle)
{
    std::array<qint64, corporationCount> cells{};
    for (const Part &part : vehicle.parts)
        cells[size_t(corporationIn(part.name))] += qint64(part.count) * part.box.volume();
    return Corporation(std::max_element(cells.begin(), cells.end()) - cells.begin());
}

class VehiclePortrait : public Portrait {
public:
    explicit VehiclePortrait(const Vehicle &vehicle)
        : m_scene(vehicle), m_shadow(m_scene), m_backdrop(liveryOf(mainCorporation(vehicle)).backdrop)
    {
    }

    Handling handling() const override { return Handling::Turns; }
    QColor backdrop() const override { return m_backdrop; }

    void paint(QPainter &painter, const QRectF &area, const View &view) const override
    {
        const double bearing = usualBearing + view.turn;
        Camera camera = Camera::from(bearing, viewElevation);
        const Extent seen = m_scene.seenBy(camera);
        camera.fit(seen, area);

        // Only the pixels that the vehicle covers, and the device has, are rendered.
        const QTransform toDevice = painter.deviceTransform();
        const QRectF covered((seen.low * camera.scale + camera.shift).toPointF(),
                             (seen.high * camera.scale + camera.shift).toPointF());
        const QRect pixels = (toDevice.mapRect(covered) &
                              toDevice.mapRect(painter.worldTransform().inverted().mapRect(QRectF(painter.window()))))
                                 .toAlignedRect();
        if (area.isEmpty() || pixels.isEmpty())
            return;
        const QRectF target = toDevice.inverted().mapRect(QRectF(pixels));
        const QSize size = (pixels.size() * std::min(1.0, largestRender / std::max(pixels.width(), pixels.height())))
                               .expandedTo({1, 1});

        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        m_shadow.paint(painter, camera);
        const auto sharpness = float(size.width() / target.width());
        camera.scale *= sharpness;
        camera.shift = (camera.shift - QVector3D(target.topLeft())) * sharpness;
        painter.drawImage(target, render(m_scene, camera, Camera::from(bearing + sunAside, sunElevation), size));
        painter.restore();
    }

private:
    Scene m_scene;
    GroundShadow m_shadow;
    QRgb m_backdrop;
};

} // namespace

std::unique_ptr<Portrait> portraitOf(const Vehicle &vehicle)
{
    return std::make_unique<VehiclePortrait>(vehicle);
}

} // namespace stowpix::vehicle
