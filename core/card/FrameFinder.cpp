#include "card/FrameFinder.h"

#include "card/Layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace stowpix {
namespace {

constexpr int scanSpacing = 8;     // Pixels between the rows that are searched.
constexpr int lightFrom = 116;     // The frame's line is lighter than this, and its ground darker.
constexpr int fewestCrossings = 6; // Rows that must cross a line.
constexpr double smallestFrame = 96;
constexpr double leastOfSide = 0.25;                // How much of a side must show in one piece.
constexpr double allOfOutline = 0.7;                // Round corners and a badge may take the rest.
constexpr double mostStretch = 0.04;                // How far from square a frame may be.
constexpr size_t mostLines = 200, mostFrames = 128; // These bound the work on a picture full of lines.

/// A picture as it is or with rows and columns swapped, so that one routine finds both uprights and crossbars.
struct Sight {
    const uchar *pixels;
    int width, height;
    qsizetype stepAcross, stepDown;

    int at(int x, int y) const { return pixels[x * stepAcross + y * stepDown]; }
    Sight swapped() const { return {pixels, height, width, stepDown, stepAcross}; }
};

/// A light line that runs down a `Sight`.
struct Line {
    double x = 0, thickness = 0;
    int top = 0, bottom = 0;
    int crossings = 0;

    int length() const { return bottom - top; }

    void extend(double atX, int y, int atThickness)
    {
        top = crossings++ == 0 ? y : top;
        bottom = y;
        x += (atX - x) / crossings;
        thickness += (atThickness - thickness) / crossings;
    }

    /// Could it be part of a frame's side that runs from `from` for `side` pixels?
    bool suits(double from, double side) const
    {
        const double wanted = side * layout::frameLineWidth / layout::frame.width(), slack = mostStretch * side;
        return length() >= leastOfSide * side && top >= from - slack && bottom <= from + side + slack &&
               thickness >= wanted / 2 - 1 && thickness <= 2 * wanted + 1;
    }
};

/// Calls `visit(x, thickness)` for each light run in a row that has as much darkness, nearly, on both sides.
template <typename Visit>
void visitLightRuns(const Sight &sight, int y, std::vector<int> &edges, Visit visit)
{
    int count = 1; // The first edge is the start of the row, which counts as dark.
    for (int x = 0, wasLight = 0; x < sight.width; ++x) {
        const int isLight = sight.at(x, y) >= lightFrom;
        edges[count] = x;
        count += isLight ^ wasLight;
        wasLight = isLight;
    }
    edges[count] = sight.width;
    for (int i = 1; i + 1 < count; i += 2) {
        const int thickness = edges[i + 1] - edges[i];
        if (2 * std::min(edges[i] - edges[i - 1], edges[i + 2] - edges[i + 1]) >= thickness)
            visit(edges[i] + thickness / 2.0, thickness);
    }
}

/// The longest first.
std::vector<Line> findLines(const Sight &sight)
{
    std::vector<Line> lines, growing(sight.width + 2);
    const auto finish = [&](Line &line) {
        if (line.crossings >= fewestCrossings)
            lines.push_back(line);
        line = {};
    };
    std::vector<int> edges(sight.width + 2);
    for (int y = scanSpacing / 2; y < sight.height; y += scanSpacing) {
        visitLightRuns(sight, y, edges, [&](double x, int thickness) {
            const auto reach = [&](const Line &line) { return line.bottom == y - scanSpacing ? line.crossings : 0; };
            Line *line = &growing[int(x) + 1];
            for (Line *beside : {line - 1, line + 1})
                line = reach(*beside) > reach(*line) ? beside : line;
            if (reach(*line) == 0)
                finish(*line);
            line->extend(x, y, thickness);
        });
    }
    std::for_each(growing.begin(), growing.end(), finish);
    std::stable_sort(lines.begin(), lines.end(), [](const Line &a, const Line &b) { return a.length() > b.length(); });
    lines.resize(std::min(lines.size(), mostLines));
    return lines;
}

/// The middle of a stretch of line, from the phase of one slow wave across it, which blur and gamma do not move.
double middleOf(const Sight &sight, double x, double reach, int top, int bottom)
{
    const int left = std::max(0, int(x - reach) - 1), right = std::min(sight.width, int(x + reach) + 3);
    std::vector<int> profile(right - left);
    for (int y = top; y < bottom; ++y) {
        for (int i = left; i < right; ++i)
            profile[i - left] += sight.at(i, y);
    }
    const int ground = *std::min_element(profile.begin(), profile.end());
    for (int round = 0; round < 3; ++round) {
        double odd = 0, even = 0;
        for (int i = left; i < right; ++i) {
            if (const double angle = std::numbers::pi * (i + 0.5 - x) / reach; std::abs(angle) < std::numbers::pi) {
                odd += (profile[i - left] - ground) * std::sin(angle);
                even += (profile[i - left] - ground) * std::cos(angle);
            }
        }
        x += reach / std::numbers::pi * std::atan2(odd, even);
    }
    return x;
}

/// The median of several stretches, since something may lie over one of them.
double exactPlace(const Sight &sight, const Line &line, double side)
{
    const double reach = std::max(1.5, 10 * side / layout::frame.width()); // Keeps within the dark ground.
    std::array<double, 5> places{};
    for (int i = 0, count = places.size(); i < count; ++i) {
        places[i] = middleOf(sight, line.x, reach, line.top + line.length() * i / count,
                             line.top + line.length() * (i + 1) / count);
    }
    std::sort(places.begin(), places.end());
    return places[places.size() / 2];
}

/// Two uprights and up to two crossbars, as seen in one of the two sights.
struct Square {
    const Line *left, *right, *top, *bottom;
    bool isSwapped;

    bool isWhole() const { return top && bottom; }
    double side() const { return right->x - left->x; }

    /// The share of its outline that was seen. The lines of neighbouring cards also form squares, but with gaps.
    double seen() const
    {
        int length = 0;
        for (const Line *line : {left, right, top, bottom})
            length += line ? line->length() : 0;
        return std::min(length / (4 * side()), allOfOutline);
    }
};

void addSquares(const std::vector<Line> &uprights, const std::vector<Line> &crossbars, int height, bool isSwapped,
                std::vector<Square> &squares)
{
    for (const Line &left : uprights) {
        for (const Line &right : uprights) {
            const double side = right.x - left.x;
            const int top = std::min(left.top, right.top), bottom = std::max(left.bottom, right.bottom);
            if (side < smallestFrame || !left.suits(top, side) || !right.suits(top, side))
                continue;
            const auto crossbarWithin = [&](double from, double to) -> const Line * {
                const auto found = std::find_if(crossbars.begin(), crossbars.end(), [&](const Line &bar) {
                    return bar.x >= from && bar.x <= to && bar.suits(left.x, side);
                });
                return found == crossbars.end() ? nullptr : &*found;
            };
            // A bar at the uprights' ends goes before one further off, which may be a neighbouring card's.
            const double corner = mostStretch * side + scanSpacing, longest = (1 + mostStretch) * side;
            const Line *above = crossbarWithin(top - corner, top), *below = crossbarWithin(bottom, bottom + corner);
            Square square{&left, &right, above ? above : crossbarWithin(bottom - longest, top),
                          below ? below : crossbarWithin(bottom, top + longest), isSwapped};
            if (square.isWhole() && std::abs(square.bottom->x - square.top->x - side) > mostStretch * side)
                (square.top->length() < square.bottom->length() ? square.top : square.bottom) = nullptr;
            const bool runsOffBothEdges = top < scanSpacing && bottom >= height - scanSpacing;
            if (square.top || square.bottom || runsOffBothEdges)
                squares.push_back(square);
        }
    }
}

QRectF exactFrame(const Sight &picture, const Square &square)
{
    const Sight sight = square.isSwapped ? picture.swapped() : picture;
    const double left = exactPlace(sight, *square.left, square.side());
    const double width = exactPlace(sight, *square.right, square.side()) - left;
    const auto placeOf = [&](const Line *bar) { return exactPlace(sight.swapped(), *bar, square.side()); };
    double top = (sight.height - width) / 2; // Sites that crop a card to a wide shape keep its middle.
    if (square.top || square.bottom)
        top = square.top ? placeOf(square.top) : placeOf(square.bottom) - width;
    const double height = square.isWhole() ? placeOf(square.bottom) - top : width;
    return square.isSwapped ? QRectF(top, left, height, width) : QRectF(left, top, width, height);
}

} // namespace

std::vector<QRectF> findFrames(const QImage &luma)
{
    if (std::min(luma.width(), luma.height()) < smallestFrame / 2)
        return {};
    const Sight picture{luma.constBits(), luma.width(), luma.height(), 1, luma.bytesPerLine()};
    const std::vector<Line> uprights = findLines(picture), crossbars = findLines(picture.swapped());
    std::vector<Square> squares;
    addSquares(uprights, crossbars, picture.height, false, squares);
    addSquares(crossbars, uprights, picture.width, true, squares);
    std::stable_sort(squares.begin(), squares.end(), [](const Square &a, const Square &b) {
        return std::pair(a.seen(), a.side()) > std::pair(b.seen(), b.side());
    });
    squares.resize(std::min(squares.size(), mostFrames));

    std::vector<QRectF> frames;
    for (const Square &square : squares) {
        const QRectF frame = exactFrame(picture, square);
        const auto isSame = [&](const QRectF &other) {
            return (other.topLeft() - frame.topLeft()).manhattanLength() +
                       (other.bottomRight() - frame.bottomRight()).manhattanLength() <
                   0.5;
        };
        if (std::none_of(frames.begin(), frames.end(), isSame))
            frames.push_back(frame);
    }
    return frames;
}

} // namespace stowpix
