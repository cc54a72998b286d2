#include "kinds/vehicle/portrait/Renderer.h"

#include "kinds/vehicle/portrait/Raster.h"

#include <cmath>

namespace stowpix::vehicle {
namespace {

using Sample = DepthBuffer::Sample;

/// Each pixel is the mean of two by two samples.
constexpr int samplesPerSide = 2;

/// Pieces are drawn nearest first, and no more once this many samples have been tested. Only heaps of blocks that
/// hide each other get that far.
constexpr qint64 mostSampleTests = 120'000'000;

/// Samples to a cell below which markings would only be noise.
constexpr float smallestMarkedScale = 9;

/// Draws the faces that the camera sees. `numberOf` is given each one's piece, face and normal in the scene.
template <typename Numbering>
DepthBuffer rasterise(const Scene &scene, const Camera &camera, QSize size, bool withMarkings, Numbering numberOf)
{
    std::vector<std::pair<float, int>> order;
    for (const Scene::Piece &piece : scene.pieces)
        order.emplace_back(-camera.turned(piece.position).z(), int(order.size()));
    std::sort(order.begin(), order.end());

    DepthBuffer buffer(size);
    std::array<QVector3D, Mesh::mostCorners> corners;
    qint64 tests = 0;
    for (size_t i = 0; i < order.size() && tests < mostSampleTests; ++i) {
        const Scene::Piece &piece = scene.pieces[order[i].second];
        const Rotation &rotation = rotations[piece.rotation];
        const Mesh &mesh = scene.shapes[piece.shape].mesh;
        const QVector3D origin = camera.project(piece.position), x = camera.turned(rotation(unit(X))),
                        y = camera.turned(rotation(unit(Y))), z = camera.turned(rotation(unit(Z)));
        const auto seen = [&](const QVector3D &v) { return x * v.x() + y * v.y() + z * v.z(); };
        for (const Mesh::Face &face : mesh.faces) {
            const QVector3D normal = seen(face.normal);
            if (normal.z() < 1e-3F || (face.isMarking && !withMarkings))
                continue;
            for (int corner = 0; corner < face.count; ++corner)
                corners[corner] = origin + seen(mesh.points[face.first + corner]) * camera.scale;
            const int number = numberOf(int(i), face, rotation(face.normal));
            tests += 50 + buffer.draw(std::span(corners).first(face.count), normal, number);
        }
    }
    return buffer;
}

/// How a face looks: its colour in the shade, and what full sunlight adds.
struct Surface {
    QVector3D shade, sunlight;
    QVector3D lift; ///< Moves its points clear of it, in the sun's view, so that it does not shadow itself.
    int piece = -1;
};

Surface surfaceOf(int piece, const Mesh::Face &face, const QVector3D &normal, const Camera &camera, const Camera &sun)
{
    const QVector3D colour(qRed(face.colour), qGreen(face.colour), qBlue(face.colour));
    if (qAlpha(face.colour))
        return {colour * 1.1F, {}, {}, piece};
    const float facing = std::max(0.F, QVector3D::dotProduct(normal, sun.outward));
    const float gleam = std::max(0.F, QVector3D::dotProduct(normal, (sun.outward + camera.outward).normalized()));
    const float gleam4 = gleam * gleam * gleam * gleam;
    const QVector3D sky = QVector3D(0.56F, 0.59F, 0.68F) + QVector3D(0.13F, 0.13F, 0.12F) * normal.y();
    return {colour * sky,
            colour * QVector3D(0.52F, 0.47F, 0.36F) * facing + QVector3D(56, 54, 48) * gleam4 * gleam4 * gleam4,
            sun.turned(normal) * 1.6F + unit(Z) * 0.7F, piece};
}

/// Tells how much of the sun reaches each point that the camera sees.
class Sunlight {
public:
    Sunlight(const Scene &scene, const Camera &camera, Camera sun, int side) : m_depths({side, side}, 0)
    {
        sun.fit(scene.seenBy(sun), QRectF(1, 1, side - 2, side - 2));
        const DepthBuffer buffer = rasterise(scene, sun, {side, side}, false, [](auto &&...) { return 1; });
        std::transform(buffer.samples().values.begin(), buffer.samples().values.end(), m_depths.values.begin(),
                       [](const Sample &sample) { return sample.depth; });
        m_origin = sun.project(camera.unproject({})) - QVector3D(0.5F, 0.5F, 0);
        const float ratio = sun.scale / camera.scale;
        m_axes = {sun.turned(camera.right) * ratio, sun.turned(camera.down) * ratio,
                  sun.turned(camera.outward) * ratio};
    }

    float at(float x, float y, float depth, const Surface &surface) const
    {
        const QVector3D point = m_origin + m_axes[X] * x + m_axes[Y] * y + m_axes[Z] * depth + surface.lift;
        const auto isLit = [&](float nearest) { return float(point.z() >= nearest); };
        return (interpolated(m_depths, point.x() - 0.5F, point.y() - 0.3F, isLit) +
                interpolated(m_depths, point.x() + 0.5F, point.y() + 0.3F, isLit)) /
               2;
    }

private:
    Plane<float> m_depths;
    QVector3D m_origin;
    std::array<QVector3D, 3> m_axes;
};

/// Darkens hollows: whatever lies deeper than the mean of what is around it.
class Hollows {
public:
    Hollows(const Plane<Sample> &samples, float scale)
        : m_step(std::max(2, int(scale / 6))), m_perCell(1 / scale),
          m_means({samples.width / m_step + 2, samples.height / m_step + 2}, 0)
    {
        Plane<float> cover = m_means;
        for (int y = 0; y * m_step < samples.height; ++y) {
            for (int x = 0; x * m_step < samples.width; ++x) {
                if (const Sample &sample = samples.row(y * m_step)[x * m_step]; sample.face) {
                    m_means.row(y)[x] = sample.depth;
                    cover.row(y)[x] = 1;
                }
            }
        }
        constexpr int radius = 3;
        blur(m_means, radius);
        blur(cover, radius);
        for (size_t i = 0; i < cover.values.size(); ++i)
            m_means.values[i] = cover.values[i] > 0.002F ? m_means.values[i] / cover.values[i] : Sample().depth;
    }

    float meanAt(float x, float y) const
    {
        return interpolated(m_means, x / float(m_step), y / float(m_step), std::identity());
    }

    float lightAt(float mean, float depth) const
    {
        const float cellsDeep = std::max(0.F, (mean - depth) * m_perCell - 0.1F);
        return 1 - 0.5F * cellsDeep / (cellsDeep + 0.8F);
    }

private:
    int m_step;
    float m_perCell;
    Plane<float> m_means;
};

/// Turns samples into pixels.
struct Shader {
    const Plane<Sample> &samples;
    const std::vector<Surface> &surfaces;
    Sunlight sunlight;
    Hollows hollows;
    float ink;  ///< What is left of a colour under an outline.
    float step; ///< The difference in depth that makes an outline within one piece.

    QVector3D colourAt(int x, int y, float mean) const
    {
        const Sample &sample = samples.row(y)[x];
        const Surface &surface = surfaces[sample.face];
        const float lit =
            surface.sunlight.x() > 0 ? sunlight.at(float(x) + 0.5F, float(y) + 0.5F, sample.depth, surface) : 0;
        return (surface.shade + surface.sunlight * lit) * hollows.lightAt(mean, sample.depth);
    }

    bool isOutline(const Sample *sample) const
    {
        const auto isApart = [&](const Sample &other) {
            return other.face != sample->face &&
                   (surfaces[other.face].piece != surfaces[sample->face].piece || other.depth < sample->depth - step);
        };
        return isApart(sample[-1]) || isApart(sample[1]) || isApart(sample[-samples.width]) ||
               isApart(sample[samples.width]);
    }

    QRgb pixelAt(int x, int y) const
    {
        const Sample *above = samples.row(y) + x, *below = above + samples.width;
        if ((above[0].face | above[1].face | below[0].face | below[1].face) == 0)
            return 0;
        const float mean = hollows.meanAt(float(x), float(y));
        QVector3D sum, colour;
        int covered = 0, face = 0;
        for (int i = 0; i < 4; ++i) {
            const Sample *sample = (i < 2 ? above : below) + i % 2;
            if (!sample->face)
                continue;
            if (std::exchange(face, sample->face) != sample->face)
                colour = colourAt(x + i % 2, y + i / 2, mean);
            sum += isOutline(sample) ? colour * ink : colour;
            ++covered;
        }
        const int alpha = 255 * covered / 4;
        const auto channel = [&](Axis axis) { return std::min(alpha, int(sum[axis] / 4)); };
        return qRgba(channel(X), channel(Y), channel(Z), alpha);
    }
};

} // namespace

QImage render(const Scene &scene, Camera camera, Camera sun, QSize size)
{
    // A border of one sample gives every sample four neighbours.
    camera.scale *= samplesPerSide;
    camera.shift = camera.shift * samplesPerSide + QVector3D(1, 1, 0);
    const int sunSide = std::clamp(std::max(size.width(), size.height()), 192, 900);
    std::vector<Surface> surfaces(1);
    const DepthBuffer buffer =
        rasterise(scene, camera, size * samplesPerSide + QSize(2, 2), camera.scale >= smallestMarkedScale,
                  [&](int piece, const Mesh::Face &face, const QVector3D &normal) {
                      surfaces.push_back(surfaceOf(piece, face, normal, camera, sun));
                      return int(surfaces.size()) - 1;
                  });
    const Shader shader{buffer.samples(),
                        surfaces,
                        {scene, camera, sun, sunSide},
                        {buffer.samples(), camera.scale},
                        1 - std::min(0.55F, 0.12F + camera.scale / 110),
                        std::max(4.F, camera.scale / 5)};

    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < size.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(picture.scanLine(y));
        for (int x = 0; x < size.width(); ++x)
            row[x] = shader.pixelAt(x * samplesPerSide + 1, y * samplesPerSide + 1);
    }
    return picture;
}

} // namespace stowpix::vehicle
