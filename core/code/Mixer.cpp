#include "code/Mixer.h"

#include <numeric>

namespace stowpix::mixer {
namespace {

constexpr int pace = 8, leastEnergy = 200;

using Lanes = std::array<quint32, blockSize>;

quint32 totalOf(const Lanes &sums)
{
    return std::accumulate(sums.begin(), sums.end(), 0U);
}

quint32 energyOf(std::span<const qint16> inputs)
{
    Lanes sums{};
    for (size_t block = 0; block < inputs.size(); block += blockSize) {
        const qint16 *in = &inputs[block];
        for (int i = 0; i < blockSize; ++i)
            sums[i] += quint32(in[i] * in[i]);
    }
    return totalOf(sums);
}

} // namespace

int mix(std::span<const qint16> inputs, const Sets &sets)
{
    Lanes sums{};
    for (size_t block = 0; block < inputs.size(); block += blockSize) {
        const qint32 *a = sets[0] + block, *b = sets[1] + block, *c = sets[2] + block, *d = sets[3] + block,
                     *e = sets[4] + block;
        const qint16 *in = &inputs[block];
        for (int i = 0; i < blockSize; ++i) {
            const quint32 weight = quint32(a[i]) + quint32(b[i]) + quint32(c[i]) + quint32(d[i]) + quint32(e[i]);
            sums[i] += quint32(qint16(weight >> spareBits) * in[i]);
        }
    }
    return qint32(totalOf(sums)) >> (22 - spareBits);
}

void train(std::span<const qint16> inputs, const Sets &sets, int error)
{
    const auto step = qint16(error * pace / (int(energyOf(inputs) >> 16) + leastEnergy));
    for (size_t block = 0; block < inputs.size(); block += blockSize) {
        const qint16 *in = &inputs[block];
        Lanes changes{};
        for (int i = 0; i < blockSize; ++i)
            changes[i] = quint32((in[i] * step + 128) >> 8);
        for (qint32 *set : sets) {
            qint32 *weights = set + block;
            for (int i = 0; i < blockSize; ++i)
                weights[i] = qint32(quint32(weights[i]) + changes[i]);
        }
    }
}

} // namespace stowpix::mixer
