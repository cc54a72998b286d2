#pragma once

#include "kinds/dog/Record.h"

namespace stowpix::dog {

/// What a text holds of the game's dog codes.
struct Findings {
    std::vector<Record> dogs;
    std::vector<qsizetype> damagedLines; ///< A line, counted from 1, of each lookalike that could not be read.
    bool hasLookalike = false;           ///< Some of the text is made like a dog code, whether or not it could be read.
    bool gaveUp = false;                 ///< So much of it is unreadable that the search stopped early.

    bool isEmpty() const { return dogs.empty() && !hasLookalike; }
};

/// Finds codes among other words, in quotes and wrapped over lines, in time proportional to the text's length.
Findings findDogs(QStringView text);

/// Whether `findDogs` would find a dog or a lookalike. It stops at the first.
bool hasDogCode(QStringView text);

} // namespace stowpix::dog
