#include "kinds/dog/Traits.h"

#include <algorithm>
#include <cmath>

namespace stowpix::dog {
namespace {

constexpr int mostHeads = 10;
constexpr int mostLegPairs = 30;

struct Condition {
    Condition(int pair, int states = Recessive) : pair(pair), states(states) {} // NOLINT(google-explicit-constructor)

    int pair;
    int states;
};

template <typename Part>
struct PartRule {
    Part part;
    std::initializer_list<Condition> conditions;
};

/// The part of the first rule whose conditions all hold, or the type's first value.
template <typename Part>
Part choose(const Genome &genome, std::initializer_list<PartRule<Part>> rules)
{
    const auto holds = [&](Condition condition) { return (genome.pair(condition.pair) & condition.states) != 0; };
    for (const PartRule<Part> &rule : rules) {
        if (std::all_of(rule.conditions.begin(), rule.conditions.end(), holds))
            return rule.part;
    }
    return {};
}

using Channels = std::array<double, 3>;

struct MaterialDefaults {
    Channels base, glow;
    double metallic, gloss;
};

constexpr MaterialDefaults bodyDefaults{{0.9934, 0.5221, 1}, {0.4967, 0.2610, 0.5}, 0.083, 0.675};
constexpr MaterialDefaults limbDefaults{{0.6691, 1, 0.9875}, {0, 0.3966, 0.5}, 0.083, 0.675};
constexpr MaterialDefaults trimDefaults{{0.1294, 0.1294, 0.1294}, {0, 0, 0}, 0, 0};

/// Offsets in the fixed block.
struct MaterialPlaces {
    int finish, glow, base, redGlowPlus;
};

Material readMaterial(const Genome &genome, const MaterialDefaults &standard, MaterialPlaces at)
{
    constexpr double topGlow = 0.95;
    const auto level = [&](int plus, int minus, double start, double top) {
        return std::clamp(start + genome.fraction(plus) * (top - start) - genome.fraction(minus) * start, 0.0, 1.0);
    };
    const auto colour = [&](int offset, int redPlus, const Channels &start, double top) {
        return QColor(qRound(255 * level(redPlus, offset + 5, start[0], top)),
                      qRound(255 * level(offset + 10, offset + 15, start[1], top)),
                      qRound(255 * level(offset + 20, offset + 25, start[2], top)));
    };
    return {colour(at.base, at.base, standard.base, 1), colour(at.glow, at.redGlowPlus, standard.glow, topGlow),
            level(at.finish, at.finish + 5, standard.metallic, topGlow),
            level(at.finish + 10, at.finish + 15, standard.gloss, topGlow)};
}

/// Heads, tails or wings. Halves round to even, as in the game.
int partCount(const Genome &genome, int segment, int freeRange)
{
    const int surplus = genome.surplus(segment);
    return surplus < 0 ? 1 : int(std::nearbyint(1 + genome.segmentFraction(segment) * (freeRange + surplus)));
}

Legs readLegs(const Genome &genome, int end)
{
    const int range = 1 + std::max(0, genome.surplus(27 + end));
    return {int((1 + genome.segmentFraction(27 + end) * range) / 0.975),
            genome.pair(2 * end) != Recessive,
            genome.pair(2 * end + 1) != Recessive,
            1 + genome.segmentChange(15 + 2 * end, 0.55, 1, 0.1),
            1 + genome.segmentChange(19 + 4 * end, 0.15, 0.75, 0.1),
            1 + genome.segmentChange(21 + 4 * end, 0.25, 0.75, 0.1),
            1 + genome.change(340 + 10 * end, 1, 1)};
}

double earChange(const Genome &genome, Ears ears)
{
    constexpr int offset = 270;
    switch (ears) {
    case Ears::Capsule:
        return genome.change(offset, 0.4, 0.3);
    case Ears::Tilted:
        return genome.change(offset, 0.8, 0.5);
    case Ears::Bent:
        return genome.change(offset, 0.2, 0.2);
    case Ears::Cross:
    case Ears::Twisted:
        return genome.change(offset, 0.15, 0.225);
    case Ears::Wavy:
        return genome.change(offset, 0.2, 0.225);
    default:
        return 0;
    }
}

} // namespace

QColor Material::colour() const
{
    // The glow lifts the base towards white without clipping, so that the two still differ where both are bright.
    const auto channel = [](float lit, float own) { return 1 - (1 - 0.9F * lit) * (1 - own); };
    return QColor::fromRgbF(channel(base.redF(), glow.redF()), channel(base.greenF(), glow.greenF()),
                            channel(base.blueF(), glow.blueF()));
}

Traits::Traits(const Record &record)
    : genome(record), age(Age(std::find(ageWords.begin(), ageWords.end(), record.age) - ageWords.begin()))
{
    chooseParts();
    readColours();
    readBody();
    readHead();
}

double Traits::youth() const
{
    return (5 - int(age > Age::Ancient ? Age::Adult : age)) / 6.0;
}

void Traits::readColours()
{
    body = readMaterial(genome, bodyDefaults, {10, 30, 60, 40}); // The game takes the red glow from the green field.
    limbs = readMaterial(genome, limbDefaults, {90, 110, 140, 110});
    trim = readMaterial(genome, trimDefaults, {170, 190, 220, 190});
    marks = readMaterial(genome, bodyDefaults, {425, 390, 360, 390});
    patternOpacity = genome.fraction(420);
    patternDensity = genome.fraction(445);
    patternSeed = qRound(genome.fraction(0, 10) * 1023);
}

void Traits::readBody()
{
    length = 1 + genome.segmentChange(1, 0.75, 0.75, 0.1);
    height = 1 + genome.segmentChange(3, 0.5, 1, 0.1);
    width = 1 + genome.segmentChange(5, 0.5, 1, 0.1);
    girth = genome.segmentChange(7, 0.3, 0.3, 0.1);
    size = 1 + genome.segmentChange(9, 0.5, 0.5, 0.05);

    tailSize = 1 + genome.segmentChange(11, 0.5, 1.75, 0);
    tailsIfAny = partCount(genome, 13, 0);

    const bool mayLackWings = genome.pair(22) == Recessive;
    hasLeftWings = wings != Wings::None && !(mayLackWings && genome.pair(23) == Dominant);
    hasRightWings = wings != Wings::None && !(mayLackWings && genome.pair(23) == Recessive);
    wingsPerSide = partCount(genome, 14, 1);
    wingSize = 1 + genome.change(330, 0.75, 0.5);

    front = readLegs(genome, 0);
    back = readLegs(genome, 1);
    for (bool fromFront = true; front.pairs + back.pairs > mostLegPairs; fromFront = !fromFront) {
        int &pairs = fromFront ? front.pairs : back.pairs;
        pairs = std::max(1, pairs - 1);
    }
}

void Traits::readHead()
{
    heads = std::min(mostHeads, partCount(genome, 0, 0));
    noseSize = 1 + genome.change(250, 0.7, 0.6);
    hornSize = 1 + genome.change(260, 0.5, 0.5);
    earLength = 1 + earChange(genome, ears);
    leftEarCurl = genome.fraction(280);
    rightEarCurl = genome.pair(49) == Recessive ? genome.fraction(285) : leftEarCurl;
    snoutAngle = genome.change(290, 95, 65);
    snoutLength = 1 + genome.change(300, 0.25, 0.5);
    snoutSize = 1 + genome.change(310, 0.5, 1);
    headSize = 1 + genome.change(320, 0.4, 0.2);
}

// A bare number means that the pair is recessive.
void Traits::chooseParts()
{
    constexpr int notRecessive = Dominant | Mixed;
    // clang-format off
    eyes = choose<Eyes>(genome, {
        {Eyes::Double, {9, 10}}, {Eyes::Spider, {7, 10}}, {Eyes::Hex, {34, 32}}, {Eyes::Slim, {27, 26}},
        {Eyes::Puck, {27, 9}}, {Eyes::Mitosis, {29, 10}}, {Eyes::Lidded, {8}}, {Eyes::Oblong, {9}},
        {Eyes::Concerned, {7}}, {Eyes::Triangle, {28}}, {Eyes::Triangle, {33}}, {Eyes::Square, {34}},
        {Eyes::Lashes, {31}}, {Eyes::Spiral, {32}}, {Eyes::Pupilless, {29}}, {Eyes::Keyhole, {30}}});
    mouth = choose<Mouth>(genome, {
        {Mouth::Standard, {11, {55, Mixed}}}, {Mouth::Ah, {12, 13}}, {Mouth::Diamond, {11, 60}},
        {Mouth::Wiseguy, {11, 61}}, {Mouth::Wobbly, {11, 62}}, {Mouth::Boomerang, {11, 55}},
        {Mouth::Smug, {11, {55, Dominant}}}, {Mouth::Toothy, {59, 60}}, {Mouth::Breather, {59}},
        {Mouth::Blank, {{55, Mixed}, {13, notRecessive}}}, {Mouth::Cheeky, {56}}, {Mouth::Simple, {12}},
        {Mouth::Pointed, {55}}});
    nose = choose<Nose>(genome, {
        {Nose::Wide, {{40, Mixed}, 43, {41, Dominant}}}, {Nose::Square, {43, {41, Dominant}}},
        {Nose::Pug, {43, {40, Mixed}}}, {Nose::Mallow, {43, 42}}, {Nose::Wedge, {42, 41}}, {Nose::Greyhound, {41}},
        {Nose::Bulb, {{40, Mixed}}}, {Nose::HalfMallow, {42}}});
    ears = choose<Ears>(genome, {
        {Ears::Tilted, {44, {14, Mixed}}}, {Ears::Blunt, {44, {47, Mixed}}}, {Ears::Capsule, {44}},
        {Ears::Twisted, {46, 48, {47, Mixed}}}, {Ears::Bulbous, {46, {45, Mixed}}}, {Ears::Cross, {46}},
        {Ears::Bent, {{45, Mixed}}}, {Ears::Horn, {48}}, {Ears::Wavy, {45}}});
    const Condition stiff{17, notRecessive};
    tail = choose<Tail>(genome, {
        {Tail::None, {{15, Dominant}}},
        {Tail::Upright, {39, {15, Mixed}, {16, Mixed}}}, {Tail::Whip, {39, 38, stiff}},
        {Tail::Fancy, {39, 37, {16, Mixed}}}, {Tail::Bun, {39, 37, 16}}, {Tail::Feral, {39, 37, 35}},
        {Tail::Tri, {39, 36, 35}}, {Tail::Bulbous, {39, 36}}, {Tail::Paddle, {39, 35}}, {Tail::Plume, {39}},
        {Tail::Arced, {stiff, {16, Mixed}}}, {Tail::Curly, {stiff, 16}}, {Tail::Stiff, {stiff}},
        {Tail::Nub, {{15, Mixed}}}, {Tail::Flowy, {}}});
    wings = choose<Wings>(genome, {
        {Wings::None, {{21, notRecessive}}}, {Wings::Bat, {24, {25, notRecessive}}},
        {Wings::Insect, {{25, notRecessive}}}, {Wings::Paradise, {{24, Mixed}}}, {Wings::Angel, {{24, Dominant}}},
        {Wings::Vulture, {}}});
    horns = choose<Horns>(genome, {
        {Horns::None, {{52, notRecessive}}}, {Horns::None, {{50, Dominant}, {51, notRecessive}}},
        {Horns::Nub, {54}}, {Horns::Thick, {57}}, {Horns::Thin, {58}}, {Horns::Curled, {53}}});
    pattern = choose<Pattern>(genome, {
        {Pattern::None, {{20, Dominant}}}, {Pattern::Splotches, {{19, Mixed}}}, {Pattern::Stripes, {18}},
        {Pattern::Repeating, {19}}});
    // clang-format on
    hasSideHorns = genome.pair(50) != Dominant;
}

} // namespace stowpix::dog
