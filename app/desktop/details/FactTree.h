#pragma once

#include "model/Description.h"

#include <QTreeView>

namespace stowpix::desktop {

/// Facts as a tree of labels, values and, where they have them, types. Quick for any number of them.
class FactTree : public QTreeView {
    Q_OBJECT

public:
    FactTree();

    void setFacts(std::vector<Fact> facts);

private:
    class Model;
    Model *m_model;
};

} // namespace stowpix::desktop
