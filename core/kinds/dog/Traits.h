#pragma once

#include "kinds/dog/Genome.h"

#include <QColor>

namespace stowpix::dog {

enum class Age { Puppy, Child, Teen, YoungAdult, Adult, Ancient, None };
enum class Eyes {
    Standard,
    Double,
    Spider,
    Hex,
    Slim,
    Puck,
    Mitosis,
    Lidded,
    Oblong,
    Concerned,
    Triangle,
    Square,
    Lashes,
    Spiral,
    Pupilless,
    Keyhole
};
enum class Mouth {
    None,
    Standard,
    Ah,
    Diamond,
    Wiseguy,
    Wobbly,
    Boomerang,
    Smug,
    Toothy,
    Breather,
    Blank,
    Cheeky,
    Simple,
    Pointed
};
enum class Nose { Sphere, Wide, Square, Pug, Mallow, Wedge, Greyhound, Bulb, HalfMallow };
enum class Ears { Shepherd, Tilted, Blunt, Capsule, Twisted, Bulbous, Cross, Bent, Horn, Wavy };
enum class Tail {
    None,
    Arced,
    Curly,
    Stiff,
    Nub,
    Flowy,
    Upright,
    Whip,
    Fancy,
    Bun,
    Feral,
    Tri,
    Bulbous,
    Paddle,
    Plume
};
enum class Wings { None, Bat, Insect, Paradise, Angel, Vulture };
enum class Horns { None, Nub, Thick, Thin, Curled };
enum class Pattern { None, Splotches, Stripes, Repeating };

/// What a part of the dog is made of.
struct Material {
    QColor base, glow;
    double metallic = 0, gloss = 0;

    /// Base and glow together, as they look in daylight.
    QColor colour() const;
};

/// The legs at one end of the body.
struct Legs {
    int pairs = 1;
    bool hasLeft = true, hasRight = true;
    double thickness = 1, upperLength = 1, lowerLength = 1, stance = 1;

    int count() const { return pairs * (int(hasLeft) + int(hasRight)); }
};

/// What a released dog's genes mean. Sizes are multiples of the standard dog's, before age changes them.
struct Traits {
    explicit Traits(const Record &record);

    Genome genome;
    Age age = Age::Adult;

    Material body;  ///< Also tails and wings.
    Material limbs; ///< Legs and heads.
    Material trim;  ///< Nose, ears and horns.
    Material marks; ///< The pattern.

    double size = 1, length = 1, height = 1, width = 1;
    double girth = 0; ///< Added to both height and width.
    Legs front, back;

    int heads = 1;
    double headSize = 1, snoutSize = 1, snoutLength = 1, noseSize = 1, earLength = 1, hornSize = 1;
    double snoutAngle = 0;                    ///< Degrees.
    double leftEarCurl = 0, rightEarCurl = 0; ///< From 0 to 1.
    Eyes eyes = {};
    Mouth mouth = {};
    Nose nose = {};
    Ears ears = {};
    Horns horns = {};
    bool hasSideHorns = false; ///< If not, any horn is in the centre.

    Tail tail = {};
    int tailsIfAny = 1;
    double tailSize = 1;

    Wings wings = {};
    int wingsPerSide = 1;
    bool hasLeftWings = false, hasRightWings = false;
    double wingSize = 1;

    Pattern pattern = {};
    double patternOpacity = 0, patternDensity = 0; ///< From 0 to 1.
    int patternSeed = 0;

    int legCount() const { return front.count() + back.count(); }
    int tailCount() const { return tail == Tail::None ? 0 : tailsIfAny; }
    int wingCount() const { return wingsPerSide * (int(hasLeftWings) + int(hasRightWings)); }
    int hornCount() const { return horns == Horns::None ? 0 : heads * (1 + int(hasSideHorns)); }

    /// 5/6 for a puppy, falling to 0 for an ancient dog.
    double youth() const;

private:
    void readColours();
    void readBody();
    void readHead();
    void chooseParts();
};

} // namespace stowpix::dog
