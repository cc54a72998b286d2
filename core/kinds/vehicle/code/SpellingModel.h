#pragma once

#include "code/Predictor.h"
#include "code/TreeModel.h"
#include "kinds/vehicle/Vehicle.h"

namespace stowpix::vehicle {

/// Codes what is left of a block's JSON once its part, position and rotation are known: how those are spelled, and
/// any skin, settings or unknown members. That remainder is a form with blanks, and most blocks reuse an earlier one.
class SpellingModel {
public:
    SpellingModel(Coder &coder, TreeModel &trees, bool isSnapshot);

    Node code(const Node &json, const Block &block, const Part &part);

private:
    Node codeNewForm(const Node &form);

    Coder &m_coder;
    TreeModel &m_trees;
    Predictor m_offers, m_changes;
    std::vector<Node> m_forms;
    std::vector<size_t> m_latest; ///< Places in `m_forms`, the last used first.
    std::vector<size_t> m_formOfPart;
    bool m_hasNewForms = false;
};

} // namespace stowpix::vehicle
