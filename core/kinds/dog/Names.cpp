#include "kinds/dog/Names.h"

#include "base/Text.h"

namespace stowpix::dog {
namespace {

/// The names are in the order of the enumeration.
template <typename Part>
QString pick(Part part, std::initializer_list<QString> names)
{
    return names.begin()[int(part)];
}

} // namespace

QString nameOf(Age age)
{
    return pick(age, {Text::tr("puppy"), Text::tr("juvenile"), Text::tr("teen"), Text::tr("young adult"),
                      Text::tr("adult"), Text::tr("ancient"), Text::tr("ageless")});
}

QString nameOf(Eyes eyes)
{
    return pick(eyes, {Text::tr("round eyes"), Text::tr("double eyes"), Text::tr("spider eyes"), Text::tr("hex eyes"),
                       Text::tr("slim eyes"), Text::tr("puck eyes"), Text::tr("mitosis eyes"), Text::tr("lidded eyes"),
                       Text::tr("oblong eyes"), Text::tr("concerned eyes"), Text::tr("triangle eyes"),
                       Text::tr("square eyes"), Text::tr("lashed eyes"), Text::tr("spiral eyes"),
                       Text::tr("pupilless eyes"), Text::tr("keyhole eyes")});
}

QString nameOf(Mouth mouth)
{
    return pick(mouth, {{},
                        Text::tr("grinning mouth"),
                        Text::tr("gaping mouth"),
                        Text::tr("diamond mouth"),
                        Text::tr("wiseguy mouth"),
                        Text::tr("wobbly mouth"),
                        Text::tr("boomerang mouth"),
                        Text::tr("smug mouth"),
                        Text::tr("toothy mouth"),
                        Text::tr("panting mouth"),
                        Text::tr("blank mouth"),
                        Text::tr("cheeky mouth"),
                        Text::tr("simple mouth"),
                        Text::tr("pointed mouth")});
}

QString nameOf(Nose nose)
{
    return pick(nose, {Text::tr("round nose"), Text::tr("wide nose"), Text::tr("square nose"), Text::tr("pug nose"),
                       Text::tr("mallow nose"), Text::tr("wedge nose"), Text::tr("greyhound nose"),
                       Text::tr("bulb nose"), Text::tr("half-mallow nose")});
}

QString nameOf(Ears ears)
{
    return pick(ears, {Text::tr("shepherd ears"), Text::tr("tilted ears"), Text::tr("blunt ears"),
                       Text::tr("capsule ears"), Text::tr("twisted ears"), Text::tr("bulbous ears"),
                       Text::tr("cross ears"), Text::tr("bent ears"), Text::tr("conical ears"), Text::tr("wavy ears")});
}

QString nameOf(Tail tail)
{
    return pick(tail, {{},
                       Text::tr("arced tail"),
                       Text::tr("curly tail"),
                       Text::tr("stiff tail"),
                       Text::tr("nub tail"),
                       Text::tr("flowy tail"),
                       Text::tr("upright tail"),
                       Text::tr("whip tail"),
                       Text::tr("fancy tail"),
                       Text::tr("bun tail"),
                       Text::tr("feral tail"),
                       Text::tr("three-pronged tail"),
                       Text::tr("bulbous tail"),
                       Text::tr("paddle tail"),
                       Text::tr("plume tail")});
}

QString nameOf(Wings wings)
{
    return pick(wings, {{},
                        Text::tr("bat wings"),
                        Text::tr("insect wings"),
                        Text::tr("paradise wings"),
                        Text::tr("angel wings"),
                        Text::tr("vulture wings")});
}

QString nameOf(Horns horns)
{
    return pick(horns,
                {{}, Text::tr("nub horns"), Text::tr("thick horns"), Text::tr("thin horns"), Text::tr("curled horns")});
}

QString nameOf(Pattern pattern)
{
    return pick(pattern, {{}, Text::tr("splotches"), Text::tr("stripes"), Text::tr("repeating pattern")});
}

QString nameOf(const QColor &colour)
{
    const int hue = colour.hsvHue(), saturation = colour.hsvSaturation(), value = colour.value();
    if (value < 60)
        return Text::tr("black");
    if (saturation < 36)
        return value > 215 ? Text::tr("white") : Text::tr("grey");
    if (hue < 15 || hue >= 345)
        return saturation < 130 && value > 180 ? Text::tr("pink") : Text::tr("red");
    if (hue < 45)
        return value < 180 ? Text::tr("brown") : Text::tr("orange");
    if (hue < 70)
        return Text::tr("yellow");
    if (hue < 160)
        return Text::tr("green");
    if (hue < 195)
        return Text::tr("turquoise");
    if (hue < 255)
        return Text::tr("blue");
    return hue < 290 || value < 170 ? Text::tr("purple") : Text::tr("pink");
}

QStringList temperament(const QString &digits)
{
    const std::vector<std::vector<QString>> words{
        {Text::tr("social"), {}, Text::tr("aloof")},
        {Text::tr("energetic"), {}, Text::tr("lazy")},
        {Text::tr("gluttonous"), {}, Text::tr("picky")},
        {Text::tr("polite"), {}, Text::tr("rude")},
        {Text::tr("peaceful"), {}, Text::tr("antagonistic")},
        {{}, Text::tr("unpettable"), {}},
        {{}, Text::tr("loud"), Text::tr("quiet")},
    };
    QStringList traits;
    for (qsizetype place = 0; place < digits.size(); ++place) {
        if (const int digit = digits[place].digitValue(); digit < 3)
            traits << words.at(place).at(digit);
    }
    traits.removeAll(QString());
    return traits;
}

namespace {

/// What a pair gives when both its alleles are recessive.
struct Effect {
    int pair;
    QString name;
};

std::vector<Effect> voices()
{
    return {{4, Text::tr("high voice")}, {5, Text::tr("low voice")}, {6, Text::tr("hoarse voice")}};
}

QStringList effectsWhere(const Genome &genome, Pair state, const std::vector<Effect> &effects)
{
    QStringList names;
    for (const Effect &effect : effects) {
        if (genome.pair(effect.pair) == state)
            names << effect.name;
    }
    names.removeDuplicates();
    return names;
}

} // namespace

QStringList voice(const Genome &genome)
{
    return effectsWhere(genome, Recessive, voices());
}

// Named in the singular, so that a search for "wings" finds dogs that have them and "wing gene" those that carry them.
QStringList carriedGenes(const Genome &genome)
{
    const QString missingLeg = Text::tr("missing leg"), triangleEye = Text::tr("triangle eye");
    const std::vector<Effect> effects{
        // clang-format off
        {21, Text::tr("wing")}, {22, Text::tr("missing wing")}, {24, Text::tr("evil wing")}, {25, Text::tr("feather")},
        {52, Text::tr("horn")}, {51, Text::tr("centre horn")}, {53, Text::tr("curled horn")},
        {54, Text::tr("nub horn")}, {57, Text::tr("thick horn")}, {58, Text::tr("thin horn")}, {0, missingLeg},
        {1, missingLeg}, {2, missingLeg}, {3, missingLeg}, {18, Text::tr("stripe")}, {19, Text::tr("spot")},
        {16, Text::tr("curled tail")}, {17, Text::tr("limp tail")}, {35, Text::tr("flat tail")},
        {36, Text::tr("rounded tail")}, {37, Text::tr("repeated tail")}, {38, Text::tr("thin tail")},
        {39, Text::tr("solid tail")}, {7, Text::tr("small pupil")}, {8, Text::tr("eyelid")},
        {9, Text::tr("oblong eye")}, {10, Text::tr("extra pupil")}, {26, Text::tr("long eye")},
        {27, Text::tr("horizontal eye")}, {28, triangleEye}, {33, triangleEye}, {29, Text::tr("missing pupil")},
        {30, Text::tr("decorative eye")}, {31, Text::tr("eyelash")}, {32, Text::tr("spiral eye")},
        {34, Text::tr("geometric eye")}, {41, Text::tr("stretched nose")}, {42, Text::tr("flat nose")},
        {43, Text::tr("repeated nose")}, {44, Text::tr("filled ear")}, {45, Text::tr("floppy ear")},
        {46, Text::tr("sharp ear")}, {48, Text::tr("conical ear")}, {49, Text::tr("uneven ear")},
        {11, Text::tr("tooth")}, {59, Text::tr("missing tooth")}, {12, Text::tr("V mouth")},
        {13, Text::tr("open mouth")}, {55, Text::tr("frown")}, {56, Text::tr("cheek")}, {60, Text::tr("pointed mouth")},
        {61, Text::tr("cut-off mouth")}, {62, Text::tr("wiggly mouth")},
        // clang-format on
    };
    return effectsWhere(genome, Mixed, effects) + effectsWhere(genome, Mixed, voices());
}

} // namespace stowpix::dog
