#pragma once

#include "code/Predictor.h"
#include "kinds/vehicle/code/EchoModel.h"

namespace stowpix::vehicle {

/// Codes how a block is turned and where it goes, once its part is known.
class PlaceModel {
public:
    PlaceModel(Coder &coder, const Assembly &assembly, int blockCount);

    /// An echo's box is known, so only the rotation is coded.
    Block codeEcho(const Block &block, const Echo &echo);

    /// Any other block nearly always rests against an earlier one, and is in none of the places that `echoes` offered.
    Block codeFree(const Block &block, const EchoModel &echoes);

private:
    struct Place {
        Box box;
        int overlap = 0;
    };

    int codeRotation(const Block &block, const Echo *echo);
    void ruleOut(const EchoModel &echoes, int part, const Box &shape);
    int addPlacesAround(int neighbour, const Box &shape);
    void describePlaces(const Block &block);
    void describeElsewhere(const Block &block, int round, int blocksLeft);
    Cell codeAnywhere(const Cell &position);

    Coder &m_coder;
    const Assembly &m_assembly;
    OptionModel m_turns, m_spots;
    Predictor m_steps;
    int m_rounds; ///< Fewer for a large vehicle, to bound the time.
    std::vector<Place> m_places;
    std::vector<quint16> m_tried; ///< For each cell, the block whose corner was last tried there.
    std::vector<bool> m_isBuried;
};

} // namespace stowpix::vehicle
