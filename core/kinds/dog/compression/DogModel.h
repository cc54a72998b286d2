#pragma once

#include "code/ContentModel.h"

namespace stowpix::dog {

/// Compresses a dog's record field by field. A field that is not spelled the game's way is spelled out as text.
class DogModel final : public ContentModel {
public:
    Node code(Coder &coder, const Format &format, const Node &content) const override;
};

} // namespace stowpix::dog
