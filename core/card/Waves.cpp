#include "card/Waves.h"

#include "card/Layout.h"
#include "pixels/Luma.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace stowpix {
namespace {

constexpr double patchStep = layout::frame.width() / (patchesAcross + 1);
constexpr int lanes = 32; // Columns that are summed at once, in registers.

/// Rows of numbers, padded to whole lanes.
class Plane {
public:
    Plane(int width, int height)
        : m_width(width), m_height(height), m_stride((width + lanes - 1) / lanes * lanes),
          m_values(size_t(m_stride) * height)
    {
    }

    int width() const { return m_width; }
    int height() const { return m_height; }
    int stride() const { return m_stride; }
    float *row(int y) { return m_values.data() + size_t(y) * m_stride; }
    const float *row(int y) const { return m_values.data() + size_t(y) * m_stride; }

    Plane transposed() const
    {
        Plane turned(m_height, m_width);
        for (int x = 0; x < m_width; ++x) {
            for (int y = 0; y < m_height; ++y)
                turned.row(x)[y] = row(y)[x];
        }
        return turned;
    }

private:
    int m_width, m_height, m_stride;
    std::vector<float> m_values;
};

/// Sets `out` to the sum of `count` rows from `first` on, each times its weight.
void mixRows(const Plane &plane, int first, int count, const float *weights, float *out)
{
    for (int x = 0; x < plane.stride(); x += lanes) {
        std::array<float, lanes> sums{};
        const float *in = plane.row(first) + x;
        for (int i = 0; i < count; ++i) {
            const float *values = in + size_t(i) * plane.stride();
            for (int lane = 0; lane < lanes; ++lane)
                sums[lane] += weights[i] * values[lane];
        }
        std::copy(sums.begin(), sums.end(), out + x);
    }
}

/// The waves along one side of the frame, as they fall on the pixels of a picture.
struct Axis {
    double start, length; ///< Of the frame, in pixels.
    int pixels;           ///< In the picture.
    int waves;            ///< In each patch.

    double scale() const { return length / layout::frame.width(); }

    /// Patch `p` covers the pixels from `edge(p)` up to `edge(p + 2)`.
    int edge(int patch) const { return std::clamp(int(std::lround(start + patch * patchStep * scale())), 0, pixels); }

    /// Writes the height of each of a patch's waves at the middle of a pixel, times `gain`, `spacing` floats apart.
    void sample(int patch, int pixel, double gain, float *out, int spacing) const
    {
        const double place = (pixel + 0.5 - start) / scale() / patchStep - patch; // From 0 to 2.
        const double window = gain * std::sqrt(2 / patchStep) * std::sin(std::numbers::pi / 2 * place);
        double height = std::cos(std::numbers::pi / 2 * (place + 0.5)), before = height;
        const double turn = 4 * height * height - 2; // Each cosine follows from the two before it.
        for (int wave = 0; wave < waves; ++wave) {
            out[wave * spacing] = float(window * height);
            before = std::exchange(height, turn * height - before);
        }
    }
};

/// One row for each wave of each patch. `rowAt(y)` points at `width` values.
template <typename RowAt>
Plane measureDown(const Axis &axis, int width, RowAt rowAt)
{
    Plane out(width, patchesAcross * axis.waves);
    Plane rows(width, int(2 * patchStep * axis.scale()) + 2), weights(rows.height(), axis.waves);
    for (int patch = 0; patch < patchesAcross; ++patch) {
        const int first = axis.edge(patch), count = axis.edge(patch + 2) - first;
        for (int i = 0; i < count; ++i) {
            std::copy_n(rowAt(first + i), width, rows.row(i));
            axis.sample(patch, first + i, 1 / axis.scale(), weights.row(0) + i, weights.stride());
        }
        for (int wave = 0; wave < axis.waves; ++wave)
            mixRows(rows, 0, count, weights.row(wave), out.row(patch * axis.waves + wave));
    }
    return out;
}

/// The reverse: calls `takeRow(y, values)` for each row of pixels within the frame.
template <typename TakeRow>
void drawDown(const Axis &axis, const Plane &strengths, TakeRow takeRow)
{
    std::vector<float> weights(2 * axis.waves), values(strengths.stride());
    for (int step = 0; step <= patchesAcross; ++step) {
        const int firstPatch = std::max(step - 1, 0), patches = std::min(step + 1, patchesAcross) - firstPatch;
        for (int y = axis.edge(step); y < axis.edge(step + 1); ++y) {
            for (int i = 0; i < patches; ++i)
                axis.sample(firstPatch + i, y, 1, &weights[i * axis.waves], 1);
            mixRows(strengths, firstPatch * axis.waves, patches * axis.waves, weights.data(), values.data());
            takeRow(y, values.data());
        }
    }
}

int wavesFor(const std::vector<Band> &bands)
{
    int waves = 0;
    for (const Band &band : bands)
        waves = std::max({waves, band.across + 1, band.down + 1});
    return waves;
}

/// `plane` has a row for each wave across and a column for each wave down.
float &strengthIn(Plane &plane, const Band &band, int patch)
{
    const int waves = plane.width() / patchesAcross;
    return plane.row(patch % patchesAcross * waves + band.across)[patch / patchesAcross * waves + band.down];
}

} // namespace

std::vector<Strengths> measureWaves(const QImage &luma, const QRectF &frame, const std::vector<Band> &bands)
{
    const int waves = wavesFor(bands);
    const Axis across{frame.left(), frame.width(), luma.width(), waves};
    const Axis down{frame.top(), frame.height(), luma.height(), waves};
    const int left = across.edge(0), width = across.edge(patchesAcross + 1) - left;
    const Plane columns = measureDown(down, width, [&](int y) { return luma.constScanLine(y) + left; }).transposed();
    Plane both = measureDown(across, columns.width(), [&](int x) { return columns.row(x - left); });

    std::vector<Strengths> strengths(bands.size());
    for (size_t i = 0; i < bands.size(); ++i) {
        for (int patch = 0; patch < patchCount; ++patch)
            strengths[i][patch] = strengthIn(both, bands[i], patch);
    }
    return strengths;
}

void addWaves(QImage &card, const std::vector<Band> &bands, const std::vector<Strengths> &strengths)
{
    const QRectF frame = layout::frameOfCard(card.width());
    const Axis axis{frame.left(), frame.width(), card.width(), wavesFor(bands)};
    Plane both(patchesAcross * axis.waves, patchesAcross * axis.waves);
    for (size_t i = 0; i < bands.size(); ++i) {
        for (int patch = 0; patch < patchCount; ++patch)
            strengthIn(both, bands[i], patch) = strengths[i][patch];
    }

    Plane columns(both.width(), axis.pixels);
    drawDown(axis, both, [&](int x, const float *values) { std::copy_n(values, columns.width(), columns.row(x)); });
    drawDown(axis, columns.transposed(), [&, width = axis.pixels](int y, const float *values) {
        auto *line = reinterpret_cast<QRgb *>(card.scanLine(y));
        for (int x = 0; x < width; ++x) {
            const int change = 2 * int(values[x] / 2 + 128.5F) - 256; // Rounds, as the sum is positive.
            line[x] = brightened(line[x], change);
        }
    });
}

} // namespace stowpix
