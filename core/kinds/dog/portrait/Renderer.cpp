#include "kinds/dog/portrait/Renderer.h"

#include "kinds/dog/portrait/Raster.h"
#include "kinds/dog/portrait/Shadows.h"

#include <QPainter>

namespace stowpix::dog {
namespace {

constexpr float lookDown = 15; ///< Degrees.
constexpr int samplesPerPixel = 4;
constexpr int bandHeight = 16;       ///< Pixels drawn at a time, so that their samples stay in the cache.
constexpr double largestSide = 2400; ///< Pixels. A larger picture is this one enlarged.

/// Each of a pixel's samples has a row of its own, and a column of its own, which smooths edges at every angle.
float sampleShift(int row)
{
    constexpr std::array<float, samplesPerPixel> shifts{0.375F, 0.875F, 0.125F, 0.625F};
    return shifts[row & (samplesPerPixel - 1)];
}

QVector3D vectorOf(const QColor &colour)
{
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

float ease(float from, float to, float value)
{
    const float t = std::min(std::max((value - from) * (1 / (to - from)), 0.0F), 1.0F);
    return t * t * (3 - 2 * t);
}

/// A piece's skin, ready to be looked up.
struct Coat {
    QVector3D colour, ink;
    float gloss, metallic;
    QImage decal;
    QVector2D decalCorner;
    float decalScale = 0;

    Coat(const Sculpture::Piece &piece, float pixelsPerUnit)
        : colour(vectorOf(piece.skin.colour)), ink(colour * colour * 0.24F + QVector3D(0.07F, 0.04F, 0.11F)),
          gloss(piece.skin.gloss), metallic(piece.skin.metallic), decalCorner(piece.decalArea.topLeft())
    {
        if (!piece.skin.decal)
            return;
        decalScale = pixelsPerUnit * piece.decalUnit;
        decal = QImage((piece.decalArea.size() * decalScale).toSize() + QSize(2, 2), QImage::Format_RGB32);
        decal.fill(piece.skin.colour);
        QPainter painter(&decal);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.translate(0.5, 0.5);
        painter.scale(decalScale, decalScale);
        painter.translate(-piece.decalArea.topLeft());
        piece.skin.decal(painter, piece.decalArea);
    }

    QVector3D colourAt(QVector2D onDecal) const
    {
        if (decalScale == 0)
            return colour;
        const QVector2D point = (onDecal - decalCorner) * decalScale;
        const int width = decal.width();
        if (!(point.x() >= 0 && point.y() >= 0 && point.x() < float(width - 1) &&
              point.y() < float(decal.height() - 1)))
            return colour;
        const auto *pixels = reinterpret_cast<const QRgb *>(decal.constBits());
        return between(point.x(), point.y(),
                       [&](int x, int y) {
                           const QRgb pixel = pixels[y * width + x];
                           return QVector3D(float(qRed(pixel)), float(qGreen(pixel)), float(qBlue(pixel)));
                       }) *
               (1 / 255.0F);
    }
};

/// A warm light from the upper left, violet shade, a bounce from the ground and a bright rim on the right.
/// The normal is as the viewer sees it, with y up.
QVector3D lit(QVector3D colour, const Coat &coat, QVector3D normal, float openness)
{
    constexpr QVector3D key(-0.26F, 0.6F, 0.757F), halfway(-0.27F, 0.5F, 0.823F), white(1, 1, 1);
    const float facing = QVector3D::dotProduct(normal, key);
    const float light = ease(-0.05F, 0.8F, facing) * (0.55F + 0.45F * openness);
    const QVector3D shade =
        colour * (colour * 0.34F + QVector3D(0.36F, 0.29F, 0.43F)) + QVector3D(0.02F, 0.015F, 0.04F);
    QVector3D result = shade + (colour * QVector3D(1.0F, 0.99F, 0.96F) + white * 0.04F - shade) * light;

    const float edge = 1 - std::max(normal.z(), 0.0F);
    result +=
        (colour * 0.3F + white * 0.2F) * (ease(0.35F, 0.9F, edge) * ease(0, 0.9F, normal.x() + 0.35F * normal.y()));
    result += colour * (0.12F * ease(0.5F, 1, -normal.y()));

    // Metal mirrors a bright sky over a dark horizon.
    const float horizon = ease(-0.05F, 0.3F, normal.y()) - 0.5F * ease(-0.6F, -0.1F, normal.y());
    result += (colour * 0.3F + white * 0.08F) * (coat.metallic * horizon);
    const float aim = QVector3D::dotProduct(normal, halfway);
    const float shine = 0.1F * ease(0.8F, 1, aim) + 0.55F * coat.gloss * coat.gloss * ease(0.965F, 0.992F, aim);
    return result + (white - result) * (shine * (0.3F + 0.7F * openness));
}

/// Draws each triangle that faces the viewer. Those that face away are swollen a little and drawn dark: the outline.
class Canvas {
public:
    /// `camera` turns the sculpture as the viewer sees it; `corner` is the picture's top left in that view, y down.
    Canvas(const Sculpture &sculpture, const Shadows &shadows, const QMatrix4x4 &camera, QPointF corner, float scale,
           float outline, QSize size)
        : m_sculpture(sculpture), m_size(size), m_bands(size.height() / bandHeight + 1)
    {
        for (const Sculpture::Piece &piece : sculpture.pieces())
            m_coats.emplace_back(piece, scale);
        const QVector3D toSamples(scale, -scale * samplesPerPixel, 1), origin(float(corner.x()), float(-corner.y()), 0);
        m_points.reserve(sculpture.vertices().size());
        for (const Sculpture::Vertex &vertex : sculpture.vertices()) {
            const QVector3D place = camera.map(vertex.place) - origin, normal = camera.mapVector(vertex.normal);
            m_points.push_back({place * toSamples, (place + normal * outline) * toSamples, normal,
                                shadows.lightAt(vertex.place + 0.22F * vertex.normal)});
        }
        for (int triangle = 0; triangle < int(sculpture.triangles().size()); ++triangle) {
            // Only triangles that are seen nearly edge on can be part of an outline.
            const auto [a, b, c] = sculpture.triangles()[triangle].corners;
            const auto [least, most] =
                std::minmax({m_points[a].normal.z(), m_points[b].normal.z(), m_points[c].normal.z()});
            addToBands(2 * triangle);
            if (most > -0.8F && least < 0.5F)
                addToBands(2 * triangle + 1);
        }
    }

    QImage picture() const
    {
        QImage picture(m_size, QImage::Format_ARGB32_Premultiplied);
        const int width = m_size.width(), rows = bandHeight * samplesPerPixel;
        std::vector<Sample> samples;
        for (int band = 0; band < int(m_bands.size()); ++band) {
            samples.assign(size_t(width) * rows, {});
            for (const int face : m_bands[band]) {
                forEachSample(cornersOf(face), band * rows, (band + 1) * rows, width, sampleShift,
                              [&](int x, int row, float z) {
                                  Sample &sample = samples[(row - band * rows) * width + x];
                                  if (z > sample.z)
                                      sample = {z, face};
                              });
            }
            for (int y = band * bandHeight; y < std::min(m_size.height(), (band + 1) * bandHeight); ++y) {
                auto *line = reinterpret_cast<QRgb *>(picture.scanLine(y));
                const Sample *first = &samples[size_t(y % bandHeight) * samplesPerPixel * width];
                for (int x = 0; x < width; ++x)
                    line[x] = pixel(first + x, x, y);
            }
        }
        return picture;
    }

private:
    struct Point {
        QVector3D place, swollen, normal;
        float openness;
    };

    /// A face is twice a triangle's number, plus one for its outline.
    struct Sample {
        float z = -1e9F;
        int face = -1;
    };

    static bool isOutline(int face) { return (face & 1) != 0; }
    const Sculpture::Triangle &triangleOf(int face) const { return m_sculpture.triangles()[face >> 1]; }

    Corners cornersOf(int face) const
    {
        const auto [a, b, c] = triangleOf(face).corners;
        const QVector3D Point::*which = isOutline(face) ? &Point::swollen : &Point::place;
        return {m_points[a].*which, m_points[b].*which, m_points[c].*which};
    }

    void addToBands(int face)
    {
        const Corners corners = cornersOf(face);
        if ((signedArea(corners) > 0) != isOutline(face))
            return;
        const auto [top, bottom] = std::minmax({corners[0].y(), corners[1].y(), corners[2].y()});
        const auto bandOf = [&](float row) {
            return std::clamp(int(row) / (bandHeight * samplesPerPixel), 0, int(m_bands.size()) - 1);
        };
        for (int band = bandOf(top); band <= bandOf(bottom); ++band)
            m_bands[band].push_back(face);
    }

    /// Samples of the same surface are shaded once.
    QRgb pixel(const Sample *samples, int x, int y) const
    {
        QVector3D sum, colour;
        int covered = 0, lastSurface = -1;
        for (int i = 0; i < samplesPerPixel; ++i, samples += m_size.width()) {
            const int face = samples->face;
            if (face < 0)
                continue;
            const int piece = triangleOf(face).piece, surface = 2 * piece + int(isOutline(face));
            if (surface != lastSurface) {
                const QVector3D at(float(x) + sampleShift(i), float(y * samplesPerPixel + i), 0);
                colour = isOutline(face) ? m_coats[piece].ink : shade(face, at);
            }
            lastSurface = surface;
            sum += colour;
            ++covered;
        }
        if (covered == 0)
            return 0;
        const int alpha = 255 * covered / samplesPerPixel;
        const auto level = [&](float value) { return std::clamp(int(value * (255.0F / samplesPerPixel)), 0, alpha); };
        return qRgba(level(sum.x()), level(sum.y()), level(sum.z()), alpha);
    }

    QVector3D shade(int face, QVector3D at) const
    {
        const Corners corners = cornersOf(face);
        const float perArea = 1 / signedArea(corners);
        const float second = std::clamp(signedArea({corners[0], at, corners[2]}) * perArea, 0.0F, 1.0F);
        const float third = std::clamp(signedArea({corners[0], corners[1], at}) * perArea, 0.0F, 1.0F);
        const Sculpture::Triangle &triangle = triangleOf(face);
        const auto mixed = [&](const auto &list, auto member) {
            const auto [a, b, c] = triangle.corners;
            return list[a].*member * (1 - second - third) + list[b].*member * second + list[c].*member * third;
        };
        const Coat &coat = m_coats[triangle.piece];
        const QVector3D normal = mixed(m_points, &Point::normal);
        return lit(coat.colourAt(mixed(m_sculpture.vertices(), &Sculpture::Vertex::onDecal)), coat,
                   normal * (1 / std::sqrt(normal.lengthSquared() + 1e-9F)), mixed(m_points, &Point::openness));
    }

    const Sculpture &m_sculpture;

    QSize m_size;
    std::vector<Coat> m_coats;
    std::vector<Point> m_points;
    std::vector<std::vector<int>> m_bands;
};

QMatrix4x4 cameraAt(float angle)
{
    return turned(turned({}, lookDown, xAxis), angle, yAxis);
}

/// What a camera sees of a sculpture and of the ground under it, with y down.
QRectF extentOf(const Sculpture &sculpture, const QMatrix4x4 &camera)
{
    const QMatrix4x4 view = scaled({}, {1, -1, 1}) * camera;
    const QRectF ground =
        boundsOf(sculpture, [&](QVector3D place) { return view.mapVector(place * QVector3D(0.8F, 0, 0.8F)); });
    return boundsOf(sculpture, [&](QVector3D place) { return view.mapVector(place); }) | ground;
}

} // namespace

void render(QPainter &painter, const QRectF &area, const Sculpture &sculpture, float pose, float turn)
{
    const QMatrix4x4 camera = cameraAt(pose + turn);
    const QRectF seen = extentOf(sculpture, camera);
    const QSizeF room = turn == 0 ? seen.size() : seen.size().expandedTo(extentOf(sculpture, cameraAt(pose)).size());
    const double fit = 0.97 * std::min(area.width() / room.width(), area.height() / room.height());
    const double side = std::max(seen.width(), seen.height());
    const double scale =
        std::min(fit * std::sqrt(std::abs(painter.deviceTransform().determinant())), largestSide / side);
    if (!(scale > 0))
        return;

    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(area.center());
    painter.scale(fit, fit);
    painter.translate(-seen.center());

    const QVector3D slant = turned({}, -pose - turn, yAxis).mapVector({0.02F, 0, 0.12F});
    const Shadows shadows(sculpture, {slant.x(), slant.z()});
    painter.save();
    painter.setTransform(QTransform(camera(0, 0), -camera(1, 0), camera(0, 2), -camera(1, 2), 0, 0), true);
    painter.drawImage(shadows.groundArea(), shadows.onGround());
    painter.restore();

    // The picture's pixels are lined up with the device's, so that placing it blurs nothing.
    const double outline = std::max(0.022, 0.95 / scale), margin = outline + 2 / scale;
    const QTransform toDevice = painter.deviceTransform();
    const QPointF corner =
        toDevice.inverted().map(QPointF(toDevice.map(seen.topLeft() - QPointF(margin, margin)).toPoint()));
    const QSize size = ((seen.size() + QSizeF(2 * margin, 2 * margin)) * scale).toSize();
    const Canvas canvas(sculpture, shadows, camera, corner, float(scale), float(outline), size);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, scale * side >= largestSide - 1);
    painter.drawImage(QRectF(corner, QSizeF(size) / scale), canvas.picture());
    painter.restore();
}

} // namespace stowpix::dog
