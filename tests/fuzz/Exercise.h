#pragma once

#include "model/Format.h"

namespace stowpix::fuzz {

/// Stops the program, as a sanitizer would, when a promise is broken.
void require(bool promise, const QString &what);

/// Where a creation came from.
struct Source {
    bool isGameFile = false; ///< Anyone can forge a code. What it holds must do no harm, but need not convert.
    Companions companions;
};

/// Does with a creation what the programs do: describes, stores, draws, converts and reads back.
void exercise(const Creation &creation, const Source &source = {});

} // namespace stowpix::fuzz
