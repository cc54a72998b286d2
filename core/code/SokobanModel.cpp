#include "code/SokobanModel.h"

#include "code/Predictor.h"

#include <algorithm>

namespace stowpix {
namespace {

constexpr std::u32string_view sokobanSigns = U"# .$*@+";

/// What a square is, apart from what lies on it. `Beyond` is past the row's end or the grid's edge.
enum Ground : quint8 { Beyond, Wall, Outdoors, Floor };

struct Square {
    Ground ground = Beyond;
    bool hasGoal = false, hasBox = false, hasPlayer = false;

    int things() const { return ground + 4 * hasGoal + 8 * hasBox; }

    quint32 sign() const
    {
        if (ground == Beyond || ground == Wall)
            return ground == Wall ? '#' : 0;
        return hasPlayer ? (hasGoal ? '+' : '@') : hasBox ? (hasGoal ? '*' : '$') : hasGoal ? '.' : ' ';
    }
};

class SokobanWalker {
public:
    SokobanWalker(Coder &coder, int width, int height)
        : m_walls(coder, "general/sokoban-wall"), m_things(coder, "general/sokoban-thing"), m_width(width),
          m_height(height), m_squares(size_t(width) * height)
    {
    }

    /// The walls go first, so that each thing can be judged by the walls on all its sides.
    void codeGround(quint32 given, int x, int y)
    {
        const auto ground = [&](int dx, int dy) { return at(x + dx, y + dy).ground; };
        const int west = ground(-1, 0), north = ground(0, -1);
        if (x > 0 && west == Beyond)
            return;
        const int right = std::min(m_width - 1 - x, 2), bottom = std::min(m_height - 1 - y, 2);
        const quint32 near = hashOf(west, north, ground(-1, -1), ground(1, -1));
        const quint32 edges = hashOf(right, bottom, std::min(x, 2), std::min(y, 2));
        const int mirrored = 2 * x >= m_width ? 1 + (at(m_width - 1 - x, y).ground == Wall) : 0;
        const int upturned = 2 * y >= m_height ? 1 + (at(x, m_height - 1 - y).ground == Wall) : 0;
        const Contexts contexts{hashOf(west, north),
                                near,
                                hashOf(near, right == 0, bottom),
                                hashOf(west, north, edges),
                                hashOf(near, ground(-2, 0), ground(0, -2)),
                                hashOf(near, ground(2, -1), right, bottom == 0),
                                hashOf(near, ground(-2, 0), ground(2, -1), ground(0, -2), ground(1, -2), bottom == 0),
                                hashOf(mirrored, std::min(m_mirrorMisses, 2), west, north),
                                hashOf(upturned, std::min(m_upturnMisses, 2), west, north),
                                hashOf(west, ground(-2, 0), ground(-3, 0), ground(-4, 0), north),
                                hashOf(edges, m_hasFullRow, north)};
        const Situation situation{west * 4 + north, right * 3 + bottom};
        Square &square = m_squares[size_t(y) * m_width + x];
        if (m_walls.flag(given == '#', contexts, situation, Wall))
            square.ground = Wall;
        else if (!m_walls.flag(given == 0, contexts, {situation.first + 16, situation.second + 16}, Beyond))
            square.ground =
                west == Beyond || west == Outdoors || north == Beyond || north == Outdoors ? Outdoors : Floor;
        m_mirrorMisses += mirrored != 0 && mirrored != 1 + (square.ground == Wall);
        m_upturnMisses += upturned != 0 && upturned != 1 + (square.ground == Wall);
        m_floorsLeft += square.ground == Floor;
        m_hasFullRow |= right == 0 && square.ground == Wall;
    }

    quint32 codeThings(quint32 given, int x, int y)
    {
        Square &square = m_squares[size_t(y) * m_width + x];
        if (square.ground == Beyond || square.ground == Wall)
            return square.sign();
        const Square west = at(x - 1, y), north = at(x, y - 1);
        const int across = (west.ground == Wall) + (at(x + 1, y).ground == Wall);
        const int along = (north.ground == Wall) + (at(x, y + 1).ground == Wall);
        const int walls = square.ground == Outdoors ? 9 : std::min(across, along) * 3 + std::max(across, along);
        m_floorsLeft -= square.ground == Floor;
        const int left = square.ground == Outdoors ? -1 : sizeClass(m_floorsLeft) / 2,
                  surplus = std::clamp(m_boxes - m_goals, -3, 3);
        const auto ask = [&](bool value, int question, int known, bool Square::*thing) {
            const int neighbours = west.*thing + north.*thing,
                      diagonal = at(x - 1, y - 1).*thing + at(x + 1, y - 1).*thing;
            const int mirrored = 2 * x >= m_width ? 1 + at(m_width - 1 - x, y).*thing : 0;
            const int upturned = 2 * y >= m_height ? 1 + at(x, m_height - 1 - y).*thing : 0;
            return m_things.flag(value,
                                 {hashOf(known, walls), hashOf(known, west.things(), north.things()),
                                  hashOf(known, neighbours, diagonal), hashOf(known, surplus, left),
                                  hashOf(known, std::min(m_goals, 4), neighbours > 0), hashOf(left, m_hasPlayer),
                                  hashOf(mirrored, m_mirrorMisses == 0), hashOf(upturned, m_upturnMisses == 0),
                                  hashOf(known, surplus, neighbours),
                                  hashOf(west.*thing, at(x - 2, y).*thing, north.*thing, at(x, y - 2).*thing)},
                                 {question * 10 + walls, question}, question);
        };
        square.hasGoal = ask(given == '.' || given == '*' || given == '+', 0, 0, &Square::hasGoal);
        square.hasBox = ask(given == '$' || given == '*', 1, square.hasGoal, &Square::hasBox);
        square.hasPlayer =
            !square.hasBox && !m_hasPlayer && ask(given == '@' || given == '+', 2, square.hasGoal, &Square::hasBox);
        m_goals += square.hasGoal;
        m_boxes += square.hasBox;
        m_hasPlayer |= square.hasPlayer;
        return square.sign();
    }

private:
    Square at(int x, int y) const
    {
        return uint(x) < uint(m_width) && uint(y) < uint(m_height) ? m_squares[size_t(y) * m_width + x] : Square();
    }

    Predictor m_walls, m_things;
    int m_width, m_height;
    std::vector<Square> m_squares;
    int m_mirrorMisses = 0, m_upturnMisses = 0, m_floorsLeft = 0, m_goals = 0, m_boxes = 0;
    bool m_hasFullRow = false, m_hasPlayer = false;
};

} // namespace

bool isSokoban(const Grid &grid)
{
    return std::ranges::count_if(grid.cells, [](quint32 cell) { return cell == '@' || cell == '+'; }) == 1 &&
           std::ranges::all_of(grid.cells, [](quint32 cell) {
               return cell == 0 || sokobanSigns.find(cell) != std::u32string_view::npos;
           });
}

void codeSokoban(Coder &coder, const Grid *given, Grid &coded)
{
    SokobanWalker walker(coder, coded.width, coded.height);
    const auto forEachCell = [&](auto code) {
        for (size_t i = 0; i < coded.cells.size() && coder.ok(); ++i)
            code(given ? given->cells[i] : 0, int(i % coded.width), int(i / coded.width), coded.cells[i]);
    };
    forEachCell([&](quint32 sign, int x, int y, quint32 &) { walker.codeGround(sign, x, y); });
    forEachCell([&](quint32 sign, int x, int y, quint32 &cell) { cell = walker.codeThings(sign, x, y); });
}

} // namespace stowpix
