#pragma once

#include "kinds/vehicle/code/Assembly.h"
#include "kinds/vehicle/code/OptionModel.h"

namespace stowpix::vehicle {

/// A place where an earlier block may come again: its mirror image, or the next of a pattern that is being repeated.
struct Echo {
    enum Reason { None = 0, Image = 1, Repeat = 2, MirroredRepeat = 4 };

    int reasons = None;
    Box box;
    const StockBlock *twin = nullptr; ///< For the image of a left block, the right one. Otherwise the part is the same.
    int source = 0;                   ///< The earlier block.
    int axis = 0;                     ///< Of the mirror.
    int run = 0;                      ///< How many blocks in a row have followed the pattern.
    Contact contact;
};

/// Codes whether a block is an echo, and which. About half of all blocks are.
class EchoModel {
public:
    EchoModel(Coder &coder, const Assembly &assembly);

    /// `box` and `part` are the block's. Gives null if it is no echo.
    const Echo *code(const Box &box, const Part &part);

    /// The echoes that were last offered.
    const std::vector<Echo> &offered() const { return m_echoes; }

    /// The reasons of the last few blocks, three bits each, the latest lowest.
    quint32 history() const { return m_history; }

private:
    void updateImages();
    void addRepeats();
    void addRepeat(int earlier, const Mirror *mirror);
    void describe(const Echo &echo, int rank);

    Coder &m_coder;
    const Assembly &m_assembly;
    OptionModel m_chooser;
    std::vector<Echo> m_images; ///< Those not yet built, oldest first.
    std::vector<Echo> m_echoes;
    quint32 m_history = 0;
    int m_lastSource = -1, m_lastStride = 0, m_lastAge = 0;
};

} // namespace stowpix::vehicle
