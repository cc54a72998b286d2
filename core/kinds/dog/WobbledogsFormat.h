#pragma once

#include "model/Format.h"

namespace stowpix::dog {

/// The game's own dog codes, in any text.
class WobbledogsFormat final : public Format {
public:
    Info info() const override;
    Match recognise(Input &input) const override;
    Result<std::vector<Creation>> read(Input &input, const Companions &companions) const override;
    Result<GameFile> write(const Creation &dog, const Companions &companions) const override;
};

} // namespace stowpix::dog
