#include "dog/Dogs.h"
#include "kinds/dog/Account.h"
#include "kinds/dog/Names.h"
#include "kinds/dog/Packing.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::dog;
using namespace stowpix::dog::fixtures;

class TraitsTest : public QObject {
    Q_OBJECT

    static QString valueOf(const std::vector<Fact> &facts, const QString &label)
    {
        const auto found =
            std::find_if(facts.begin(), facts.end(), [&](const Fact &fact) { return fact.label == label; });
        return found == facts.end() ? QString() : found->value;
    }

    /// The corpus's word for a part. The words are in the order of the enumeration.
    template <typename Part>
    static QString wordFor(Part part, const char *words)
    {
        return QString::fromLatin1(words).section(u',', int(part), int(part));
    }

    static QJsonObject asInCorpus(const Traits &dog)
    {
        QJsonObject traits{
            {u"heads"_s, dog.heads},
            {u"tails"_s, dog.tailsIfAny},
            {u"wings_per_side"_s, dog.wingsPerSide},
            {u"fpairs"_s, dog.front.pairs},
            {u"bpairs"_s, dog.back.pairs},
            {u"legs"_s, dog.legCount()},
            {u"size"_s, qRound(dog.size * 1000) / 1000.0},
            {u"tail"_s, wordFor(dog.tail, "none,stiff slightly curly,stiff curly,stiff,nub,flowy,lifted,whip,curl,"
                                          "double curl,feral,tri,bulbous,paddle,plume")},
            {u"wing"_s, wordFor(dog.wings, "none,bat,vestigial,paradise,angel,vulture")},
            {u"nose"_s, wordFor(dog.nose, "type a,wide,square,pug,mallow,triangle,greyhound,bulb,half mallow")},
            {u"ear"_s, wordFor(dog.ears, "shepherd,type b,blunt,type a,twisted,bulbous,cross,bent,horn,wavy")},
            {u"horn"_s, wordFor(dog.horns, "none,nub,thick,thin,curled")},
            {u"eye"_s, wordFor(dog.eyes, "standard,double,spider,hex,slim,puck,mitosis,lidded,oblong,concerned,"
                                         "triangle,square,lashes,spiral,pupilless,keyhole")},
            {u"mouth"_s, wordFor(dog.mouth, "none,standard,ah,diamond,wiseguy,wobbly,boomerang,smug,toothy,"
                                            "mouth breather,blank,cheeky,simple,pointed")},
            {u"pattern"_s, wordFor(dog.pattern, "none,splotches,stripes,repeating")}};
        for (const auto &[part, material] :
             {std::pair(u"body"_s, dog.body), {u"leg"_s, dog.limbs}, {u"nose"_s, dog.trim}, {u"pat"_s, dog.marks}}) {
            traits[part + u"_colour"_s] = material.base.name().toUpper();
            traits[part + u"_emission"_s] = material.glow.name().toUpper();
        }
        return traits;
    }

private slots:
    void readsTheStandardDog()
    {
        const Record record = Design().record();
        const Traits dog(record);
        QCOMPARE(dog.body.base, QColor(0xFD, 0x85, 0xFF));
        QCOMPARE(dog.limbs.base, QColor(0xAB, 0xFF, 0xFC));
        const Description description = descriptionOf(record);
        QCOMPARE(description.highlights, QStringList({u"adult"_s, u"round eyes"_s, u"capsule ears"_s}));
        QCOMPARE(valueOf(description.facts, u"Legs"_s), u"4"_s);
        QCOMPARE(valueOf(description.facts, u"Colour"_s), u"pink, turquoise"_s);
        QCOMPARE(valueOf(description.facts, u"Personality"_s), u"ordinary"_s);
        QCOMPARE(description.notices, QStringList());
    }

    void tellsWingsFromTheWingGene()
    {
        const QString winged = descriptionOf(Design().pair(21, "00").record()).keywords.join(u' ');
        const QString carrier = descriptionOf(Design().pair(21, "01").record()).keywords.join(u' ');
        QVERIFY(winged.contains(u"insect wings"));
        QVERIFY(carrier.contains(u"wing gene") && !carrier.contains(u"wings"));
        QVERIFY(carriedGenes(Genome(Design().pair(21, "01").record())).contains(u"wing"));
        QVERIFY(!carriedGenes(Genome(Design().pair(21, "00").record())).contains(u"wing"));
    }

    void readsPersonalityAndAge()
    {
        Record record = Design().record();
        record.personality = u"0219112"_s;
        record.progress = u"182,162"_s;
        const std::vector<Fact> details = detailsOf(record);
        QCOMPARE(valueOf(details, u"Personality"_s), u"social, lazy, unpettable, quiet"_s);
        QCOMPARE(valueOf(details.front().parts, u"Time at this age"_s), u"182 s"_s);
    }

    void warnsOfDogsThatSlowTheGame()
    {
        const Description description =
            descriptionOf(Design().pair(15, "00").segment(13, std::string(132, '1')).record());
        QVERIFY(description.highlights.contains(u"128 tails"));
        QVERIFY(description.notices.join(u' ').contains(u"slow the game"));
    }

    void warnsOfIrregularGenes()
    {
        Record record = Design().record();
        record.gene.remove(9, 1);
        QVERIFY(descriptionOf(record).notices.join(u' ').contains(u"cut or altered"));
    }

    void warnsOfDogsFromANewerGame()
    {
        Record record = Design().record();
        record.version = u"4"_s;
        record.gene += u":c"_s;
        QVERIFY(Record::parse(record.text()));
        const QStringList notices = descriptionOf(record).notices;
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices.front().contains(u"newer version of Wobbledogs"));
    }

    void claimsNoTraitsForEarlyDogs()
    {
        QRandomGenerator random(1);
        const Description description = descriptionOf(randomDog(random, Record::Early));
        QVERIFY(description.facts.empty());
        QVERIFY(description.notices.front().contains(u"before Wobbledogs was released"));
    }

    void describesAnyGene()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 200; ++round) {
            const Record record = scrambledGenes(random);
            const Traits dog(record);
            QVERIFY(dog.heads >= 1 && dog.heads <= 10 && dog.legCount() <= 60 && dog.size >= 0.5);
            QCOMPARE(descriptionOf(record).highlights.size(), 3);
            QCOMPARE(valueOf(detailsOf(record), u"Heads"_s), QString::number(dog.heads));
        }
    }

    void agreesWithTheCorpus()
    {
        NEEDS_CORPUS();
        int compared = 0;
        for (const QString &list : {u"dog-traits.jsonl"_s, u"dogs/manifest.jsonl"_s}) {
            for (const QJsonObject &row : corpusRows(list)) {
                const Record record = Record::parse(row[u"plain"].toString()).value_or(Record());
                QCOMPARE(record.name, row[u"name"].toString());
                QCOMPARE(int(record.layout), row[u"layout"].toInt());
                QCOMPARE(unpack(record.gene), row[u"gene"].toString().toStdString());
                const Traits dog(record);
                QCOMPARE(dog.genome.isWellFormed(), row[u"regular"].toBool());
                QJsonObject expected = row[u"traits"].toObject();
                if (expected.value(u"legs").toInt() > 60) { // The corpus counts legs before the game's limit.
                    expected[u"fpairs"] = 30 - expected[u"bpairs"].toInt();
                    expected[u"legs"] = 60;
                }
                if (!expected.isEmpty())
                    QCOMPARE(asInCorpus(dog), expected);
                compared += !expected.isEmpty();
            }
        }
        QVERIFY(compared > 0);
    }
};

STOWPIX_TEST(TraitsTest)
#include "TraitsTest.moc"
