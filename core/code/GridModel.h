#pragma once

#include "code/Chooser.h"
#include "code/Facts.h"
#include "code/NumberModel.h"
#include "model/Node.h"

namespace stowpix {

/// Codes grids of tiles or characters, cell by cell, from the cells before and the layers below.
class GridModel {
public:
    GridModel(Coder &coder, Facts &facts);

    /// `given` is null when decoding. `field` says where in a tree the grid stands.
    std::shared_ptr<const Grid> grid(const Grid *given, quint32 field);

private:
    enum Style : quint8 { Tiles, Text, Sokoban, Blank };

    struct Surroundings;

    /// An earlier part of the grid that the present one may repeat.
    struct Echo {
        size_t distance = 0; ///< In cells; zero for none.
        quint32 record = 0;  ///< A bit for each cell, set where it was wrong.
        Memo<quint32> places;
    };

    /// A tile that the stream has used.
    struct KnownTile {
        quint32 tile = 0;
        int count = 0;
    };

    static Style styleOf(const Grid &grid);
    qint64 codeSide(qint64 given, qint64 expected, qint64 previous, int which, quint32 field);
    void codeCells(const Grid *given, Grid &coded);
    Surroundings surroundingsOf(const Grid &grid, int x, int y) const;
    quint32 codeCell(quint32 given, const Grid &grid, int x, int y);
    bool codeFlat(bool isSame, const Surroundings &around);
    quint32 codeByOffers(quint32 given, const Surroundings &around);
    Chooser::Clues cluesFor(const Surroundings &around) const;
    quint32 codeUnexpected(quint32 given, const Surroundings &around);
    void followEchoes(const Grid &grid, size_t place, Surroundings &around);
    void stack(const std::shared_ptr<const Grid> &layer);

    Coder &m_coder;
    Facts &m_facts;
    Predictor m_shapes, m_flats, m_flips;
    Chooser m_chooser;
    NumberModel m_sides, m_tiles;

    Style m_style = Tiles;
    quint32 m_gridCount = 0;
    std::shared_ptr<const Grid> m_below; ///< The last layer that was not blank.
    std::vector<quint32> m_seen;         ///< The topmost tile of all layers below.
    int m_lastWidth = 0, m_lastHeight = 0;
    std::array<Echo, 2> m_echoes;
    std::vector<KnownTile> m_known;
    std::vector<quint32> m_columnRuns, m_beforeColumnRuns;
    quint32 m_run = 0, m_beforeRun = 0; ///< How often the last cell has come in a row, and what came before.
    quint32 m_lastTile = 0, m_lastNewTile = 0, m_stride = 0;
};

} // namespace stowpix
