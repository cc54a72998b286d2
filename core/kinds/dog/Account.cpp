#include "kinds/dog/Account.h"

#include "base/Text.h"
#include "kinds/dog/Names.h"

#include <QLocale>

namespace stowpix::dog {
namespace {

QString listOf(QStringList items)
{
    items.removeAll(QString());
    return items.isEmpty() ? Text::tr("none") : items.join(u", "_s);
}

QString percent(double share)
{
    return Text::tr("%1%").arg(qRound(100 * share));
}

QString counted(int count, const QString &part)
{
    return count == 0 ? listOf({}) : u"%1 (%2)"_s.arg(QString::number(count), part);
}

QString colourValue(const QColor &colour)
{
    return u"%1 (%2)"_s.arg(nameOf(colour), colour.name().toUpper());
}

/// The record's own spelling is shown when it is no ordinary number.
QString secondsOf(const QString &spelling)
{
    const double seconds = QString(spelling).replace(u',', u'.').toDouble();
    return qIsFinite(seconds) ? Text::tr("%1 s").arg(QLocale().toString(seconds, 'f', 0)) : spelling;
}

QStringList noticesOf(const Record &record, const Traits &dog)
{
    constexpr int manyParts = 30; // The standard dog has 5 or 6.
    QStringList notices;
    if (const int parts = dog.heads + dog.legCount() + dog.tailCount() + dog.wingCount(); parts > manyParts)
        notices << Text::tr("With %n heads, legs, tails and wings, this dog is likely to slow the game down.", nullptr,
                            parts);
    if (record.version.toInt() > GeneLayout::newest)
        notices << Text::tr("A newer version of Wobbledogs made this dog, so its traits may be shown wrongly.");
    else if (soundnessOf(record) != Soundness::Regular)
        notices << Text::tr("This dog's genes are irregular. It may be a true oddity, or its code may have been cut "
                            "or altered on the way: the game's codes cannot show which.");
    return notices;
}

/// Its age, then whatever is rarest about it.
QStringList highlightsOf(const Traits &dog)
{
    QStringList phrases{nameOf(dog.age)};
    if (dog.heads > 1)
        phrases << Text::tr("%n heads", nullptr, dog.heads);
    if (dog.legCount() != 4)
        phrases << Text::tr("%n legs", nullptr, dog.legCount());
    if (dog.tailCount() > 1)
        phrases << Text::tr("%n tails", nullptr, dog.tailCount());
    phrases << nameOf(dog.wings) << nameOf(dog.horns) << nameOf(dog.pattern) << nameOf(dog.eyes) << nameOf(dog.tail)
            << nameOf(dog.ears);
    phrases.removeAll(QString());
    return phrases;
}

Fact materialFact(const QString &label, const Material &material)
{
    return {label,
            colourValue(material.colour()),
            {{Text::tr("Base"), colourValue(material.base)},
             {Text::tr("Glow"), colourValue(material.glow)},
             {Text::tr("Metallic"), percent(material.metallic)},
             {Text::tr("Gloss"), percent(material.gloss)}}};
}

Fact legsFact(const QString &label, const Legs &legs)
{
    return {label,
            QString::number(legs.count()),
            {{Text::tr("Left"), QString::number(legs.hasLeft ? legs.pairs : 0)},
             {Text::tr("Right"), QString::number(legs.hasRight ? legs.pairs : 0)},
             {Text::tr("Thickness"), percent(legs.thickness)},
             {Text::tr("Upper length"), percent(legs.upperLength)},
             {Text::tr("Lower length"), percent(legs.lowerLength)},
             {Text::tr("Stance"), percent(legs.stance)}}};
}

/// A part's size is given only if the dog has the part.
Fact partFact(const QString &label, int count, const QString &name, double size)
{
    Fact fact{label, counted(count, name)};
    if (count > 0)
        fact.parts.push_back({Text::tr("Size"), percent(size)});
    return fact;
}

Fact headFact(const Traits &dog)
{
    const Fact size{Text::tr("Size"), percent(dog.headSize)};
    return {Text::tr("Heads"),
            QString::number(dog.heads),
            {size,
             {Text::tr("Eyes"), nameOf(dog.eyes)},
             {Text::tr("Mouth"), listOf({nameOf(dog.mouth)})},
             {Text::tr("Nose"), nameOf(dog.nose), {{size.label, percent(dog.noseSize)}}},
             {Text::tr("Snout"),
              {},
              {{size.label, percent(dog.snoutSize)},
               {Text::tr("Length"), percent(dog.snoutLength)},
               {Text::tr("Angle"), u"%1°"_s.arg(qRound(dog.snoutAngle))}}},
             {Text::tr("Ears"),
              nameOf(dog.ears),
              {{Text::tr("Length"), percent(dog.earLength)},
               {Text::tr("Curl"), listOf({percent(dog.leftEarCurl), percent(dog.rightEarCurl)})}}},
             partFact(Text::tr("Horns"), dog.hornCount(), nameOf(dog.horns), dog.hornSize),
             {Text::tr("Voice"), voice(dog.genome).isEmpty() ? Text::tr("ordinary") : listOf(voice(dog.genome))}}};
}

Fact patternFact(const Traits &dog)
{
    Fact fact{Text::tr("Pattern"), listOf({nameOf(dog.pattern)})};
    if (dog.pattern != Pattern::None)
        fact.parts = {materialFact(Text::tr("Colour"), dog.marks),
                      {Text::tr("Opacity"), percent(dog.patternOpacity)},
                      {Text::tr("Density"), percent(dog.patternDensity)}};
    return fact;
}

Fact ageFact(const Record &record, Age age)
{
    Fact fact{Text::tr("Age"), nameOf(age), {{Text::tr("Time at this age"), secondsOf(record.progress)}}};
    if (!record.lifespan.isEmpty()) {
        fact.parts.push_back({Text::tr("Extra life from birth"), secondsOf(record.lifespan)});
        fact.parts.push_back({Text::tr("Extra life earned"), secondsOf(record.extension)});
    }
    return fact;
}

/// The oldest layout has no personality.
void addPersonality(std::vector<Fact> &facts, const Record &record)
{
    const QStringList traits = temperament(record.personality);
    if (!record.personality.isEmpty())
        facts.push_back({Text::tr("Personality"), traits.isEmpty() ? Text::tr("ordinary") : listOf(traits)});
}

} // namespace

Description descriptionOf(const Record &record)
{
    if (record.layout == Record::Early) {
        const QStringList phrases{Text::tr("early format"), Text::tr("looks unknown")};
        return {.highlights = phrases,
                .notices = {Text::tr("This code is from before Wobbledogs was released. The game no longer reads it, "
                                     "and what its genes mean is not known.")},
                .keywords = {phrases.front()}};
    }
    const Traits dog(record);
    const QStringList colours{nameOf(dog.body.colour()), nameOf(dog.limbs.colour())};
    const QStringList face{nameOf(dog.eyes), nameOf(dog.ears), nameOf(dog.nose), nameOf(dog.mouth)};
    const QStringList carried = carriedGenes(dog.genome), phrases = highlightsOf(dog);

    Description description{.highlights = phrases.mid(0, 3), .notices = noticesOf(record, dog)};
    description.facts = {{Text::tr("Age"), nameOf(dog.age)},
                         {Text::tr("Size"), percent(dog.size)},
                         {Text::tr("Colour"), listOf(colours.front() == colours.back() ? colours.first(1) : colours)},
                         {Text::tr("Pattern"), listOf({nameOf(dog.pattern)})},
                         {Text::tr("Heads"), QString::number(dog.heads)},
                         {Text::tr("Legs"), QString::number(dog.legCount())},
                         {Text::tr("Tails"), counted(dog.tailCount(), nameOf(dog.tail))},
                         {Text::tr("Wings"), counted(dog.wingCount(), nameOf(dog.wings))},
                         {Text::tr("Horns"), counted(dog.hornCount(), nameOf(dog.horns))},
                         {Text::tr("Face"), listOf(face)}};
    addPersonality(description.facts, record);
    description.facts.push_back({Text::tr("Carried genes"), listOf(carried)});

    QStringList &keywords = description.keywords;
    keywords << phrases << colours << face << temperament(record.personality) << voice(dog.genome)
             << Text::tr("%n legs", nullptr, dog.legCount());
    for (const QString &gene : carried)
        keywords << Text::tr("%1 gene").arg(gene);
    keywords.removeAll(QString());
    keywords.removeDuplicates();
    return description;
}

std::vector<Fact> detailsOf(const Record &record)
{
    if (record.layout == Record::Early)
        return {};
    const Traits dog(record);
    std::vector<Fact> facts{ageFact(record, dog.age),
                            {Text::tr("Body"),
                             {},
                             {{Text::tr("Size"), percent(dog.size)},
                              {Text::tr("Length"), percent(dog.length)},
                              {Text::tr("Height"), percent(dog.height + dog.girth)},
                              {Text::tr("Width"), percent(dog.width + dog.girth)}}},
                            headFact(dog),
                            legsFact(Text::tr("Front legs"), dog.front),
                            legsFact(Text::tr("Back legs"), dog.back),
                            partFact(Text::tr("Tails"), dog.tailCount(), nameOf(dog.tail), dog.tailSize),
                            partFact(Text::tr("Wings"), dog.wingCount(), nameOf(dog.wings), dog.wingSize),
                            {Text::tr("Colour"),
                             {},
                             {materialFact(Text::tr("Body, tails and wings"), dog.body),
                              materialFact(Text::tr("Heads and legs"), dog.limbs),
                              materialFact(Text::tr("Nose, ears and horns"), dog.trim)}},
                            patternFact(dog)};
    addPersonality(facts, record);
    Fact carried{Text::tr("Carried genes")};
    for (const QString &gene : carriedGenes(dog.genome))
        carried.parts.push_back({gene});
    carried.value = QString::number(carried.parts.size());
    facts.push_back(std::move(carried));
    facts.push_back({Text::tr("Gene version"), QString::number(record.version.toInt())});
    return facts;
}

} // namespace stowpix::dog
