#include "code/Mixer.h"

namespace stowpix::mixer {

int mix(const qint16 *inputs, int count, const Sets &sets)
{
    std::array<quint32, blockSize> sums{};
    for (int block = 0; block < count; block += blockSize) {
        const qint32 *a = sets[0] + block, *b = sets[1] + block, *c = sets[2] + block, *d = sets[3] + block,
                     *e = sets[4] + block;
        const qint16 *in = inputs + block;
        for (int i = 0; i < blockSize; ++i) {
            const quint32 weight = quint32(a[i]) + quint32(b[i]) + quint32(c[i]) + quint32(d[i]) + quint32(e[i]);
            sums[i] += quint32(qint16(weight >> spareBits) * in[i]);
        }
    }
    quint32 total = 0;
    for (const quint32 sum : sums)
        total += sum;
    return qint32(total) >> (22 - spareBits);
}

void train(const qint16 *inputs, int count, const Sets &sets, qint16 step)
{
    for (int block = 0; block < count; block += blockSize) {
        const qint16 *in = inputs + block;
        std::array<quint32, blockSize> changes{};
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
