#pragma once

#include "code/Predictor.h"

#include <functional>

namespace stowpix {

/// Codes an integer that may lie near any of several others. It narrows the integer down by asking "at least this?",
/// and judges each question by how far those landmarks are from it, and on which side.
class NumberModel {
public:
    /// Integers are smaller than this, and larger than its negative.
    static constexpr qint64 bound = qint64(1) << 30;

    /// One question: is the size in [low, middle) or in [middle, high)?
    struct Split {
        qint64 low = 0, middle = 0, high = 0;
    };

    /// Give as many of each every time.
    struct Clues {
        Contexts contexts;
        std::vector<qint64> landmarks;
        quint32 field = 0;                             ///< What the number is for.
        std::function<quint32(const Split &)> opinion; ///< A further context for each question, or none.
    };

    NumberModel(Coder &coder, std::string name) : m_questions(coder, std::move(name)) {}

    qint64 integer(qint64 value, const Clues &clues);

private:
    bool ask(bool answer, const Split &split, int sign, const Clues &clues);

    Predictor m_questions;
};

} // namespace stowpix
