#include "code/NumberModel.h"

namespace stowpix {

qint64 NumberModel::integer(qint64 value, const Clues &clues)
{
    const int sign = ask(value >= 0, {-bound, 0, bound}, 1, clues) ? 1 : -1;
    const qint64 size = std::abs(value);
    Split split{sign < 0, 0, bound};
    while (split.high - split.low > 1) {
        // Sizes go up by fours until there is a ceiling; then the range is halved.
        const qint64 half = split.low + (split.high - split.low) / 2;
        split.middle = split.high == bound          ? std::min(std::max<qint64>(4 * split.low, 1), half)
                       : split.high > 2 * split.low ? 2 * split.low
                                                    : half;
        (ask(size >= split.middle, split, sign, clues) ? split.low : split.high) = split.middle;
    }
    return sign * split.low;
}

bool NumberModel::ask(bool answer, const Split &split, int sign, const Clues &clues)
{
    const int scale = int(std::bit_width(quint64(split.high - split.middle)));
    const quint32 question = hashOf(split.low, split.middle, sign);
    Contexts contexts;
    for (const quint32 context : clues.contexts)
        contexts.add(hashOf(context, question));
    int nearness = 0; // Of the first two landmarks.
    for (size_t i = 0; i < clues.landmarks.size(); ++i) {
        const qint64 landmark = sign * clues.landmarks[i], offset = landmark - split.middle;
        const int side = offset >= 0, distance = int(std::bit_width(quint64(side ? offset : -offset - 1)));
        const bool isInside = landmark >= split.low && landmark < split.high;
        contexts.add(hashOf(side, distance, std::min(scale, 12)));
        contexts.add(hashOf(clues.field, side, isInside ? distance : -1 - (distance > scale + 1), scale <= 1));
        if (i < 2)
            nearness = nearness * 3 + (isInside ? 0 : distance <= scale + 1 ? 1 : 2);
    }
    contexts.add(hashOf(clues.field, scale));
    contexts.add(clues.opinion ? hashOf(clues.opinion(split), scale <= 1) : 0);
    return m_questions.flag(answer, contexts, {scale, nearness});
}

} // namespace stowpix
