#pragma once

#include "code/Coder.h"
#include "model/Node.h"

namespace stowpix {

class Format;

/// How a kind compresses its content; `Kind::model` returns one. Stateless: `code` makes the `Predictor`s,
/// `WordModel`s and so on that it needs, and may hand any subtree to a `TreeModel`.
///
/// Name the predictors "<kind>/<something>"; `stowpix-train <kind>` then learns resources/models/<kind>.
class ContentModel {
public:
    virtual ~ContentModel() = default;

    /// Encodes `content`, or ignores it (it is then a `Null` node) and decodes. Either way it returns the tree that it
    /// built from the values coded. If an encoder's result differs from `content`, the general model of trees is used
    /// instead, so a model needs no escape for odd content: it may just return a `Null` node.
    virtual Node code(Coder &coder, const Format &format, const Node &content) const = 0;
};

} // namespace stowpix
