#pragma once

#include "code/Coder.h"
#include "model/Node.h"

namespace stowpix {

/// The general model: codes any tree of JSON, XML and tile grids exactly, with its root's key.
/// Keep one for a stream, so that later trees gain from earlier ones.
class TreeModel {
public:
    explicit TreeModel(Coder &coder);
    ~TreeModel();

    /// `sort` tells apart trees that are used for different things.
    Node tree(const Node &value, quint32 sort = 0);

private:
    class Walker;
    std::unique_ptr<Walker> m_walker;
};

} // namespace stowpix
