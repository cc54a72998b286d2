#pragma once

#include "code/TextModel.h"
#include "kinds/vehicle/code/Assembly.h"
#include "kinds/vehicle/code/OptionModel.h"

namespace stowpix::vehicle {

/// Codes which part a block is: one that the vehicle already has, a stock block, or a mod's by name and id.
class PartModel {
public:
    PartModel(Coder &coder, Assembly &assembly, int blockCount);

    /// Gives the part's place in the assembly, which gains it if it is new. `history` is the `EchoModel`'s.
    int code(const Part &part, quint32 history);

    /// The same for a stock block that needs no coding.
    int placeOf(const StockBlock &stock);

private:
    size_t find(const Part &part) const;
    int add(Part part);
    size_t codeKnown(size_t place, quint32 history);
    size_t codeShelf(size_t shelf);
    const StockBlock *codeStock(const StockBlock *stock);
    Part codeModPart(const Part &part);

    Coder &m_coder;
    Assembly &m_assembly;
    int m_blockCount;
    OptionModel m_known, m_shelves, m_stock;
    Predictor m_modIds;
    TextModel m_modNames;
    qint64 m_lastModId = 0;
};

} // namespace stowpix::vehicle
