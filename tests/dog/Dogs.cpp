#include "dog/Dogs.h"

#include "kinds/dog/DogKind.h"
#include "kinds/dog/Genome.h"
#include "kinds/dog/Packing.h"
#include "model/Input.h"
#include "support/Paths.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace stowpix::dog::fixtures {

Record randomDog(QRandomGenerator &random, Record::Layout layout)
{
    const auto bits = [&](int count) {
        std::string text;
        for (int i = 0; i < count; ++i)
            text += char('0' + random.bounded(2));
        return text;
    };
    const GeneLayout shape{layout == Record::WithVersion ? GeneLayout::newest : 0};
    std::string gene = bits(shape.fixedBits());
    for (int segment = 0; segment < GeneLayout::segmentCount; ++segment) {
        if (shape.segmentPlace(segment))
            gene += '|' + bits(GeneLayout::nominalLength(segment) + (random.bounded(6) == 0 ? random.bounded(4) : 0));
    }
    const Record full{layout,
                      u"3"_s,
                      pack(gene),
                      pack(bits(2 * shape.pairs())),
                      ageWords[random.bounded(6)].toString(),
                      QString::number(random.bounded(600.0), 'g', 7),
                      QString::number(random.bounded(1200.0) - 300, 'g', 7),
                      u"0"_s,
                      layout == Record::WithVersion ? u"1021102"_s : u"102110"_s,
                      u"Biscuit"_s,
                      u"2"_s,
                      u"1"_s};
    return Record::parse(full.text()).value_or(Record());
}

Record scrambledGenes(QRandomGenerator &random)
{
    Record record = randomDog(random, Record::Layout(random.bounded(int(Record::Early))));
    const int barsInHundred = random.bounded(12), onesInHundred = random.bounded(101);
    for (QString *packed : {&record.gene, &record.pairs}) {
        std::string gene;
        for (int size = random.bounded(2000); size > 0; --size)
            gene += random.bounded(100) < barsInHundred ? '|' : char('0' + (random.bounded(100) < onesInHundred));
        *packed = pack(gene + "00");
    }
    return record;
}

Design::Design() : m_fixed(GeneLayout().fixedBits(), '0')
{
    field(0, "0100100010");

    for (int index = 0; index < GeneLayout::pairCount; ++index)
        m_pairs += standardPair(index) == Mixed ? "10" : std::string(2, char('0' + (standardPair(index) == Dominant)));
    for (int index = 0; index < GeneLayout::segmentCount; ++index)
        m_segments.emplace_back(GeneLayout::nominalLength(index), '0');
}

Design &Design::field(int offset, std::string_view bits)
{
    m_fixed.replace(offset, bits.size(), bits);
    return *this;
}

Design &Design::segment(int index, std::string bits)
{
    m_segments[index] = std::move(bits);
    return *this;
}

Design &Design::pair(int index, std::string_view alleles)
{
    m_pairs.replace(2 * size_t(index), alleles.size(), alleles);
    return *this;
}

Record Design::record() const
{
    std::string gene = m_fixed;
    for (const std::string &segment : m_segments)
        gene += '|' + segment;
    return {Record::WithVersion, u"3"_s,      pack(gene), pack(m_pairs), u"ADULT"_s, u"0"_s, u"0"_s, u"0"_s,
            u"1111100"_s,        u"Biscuit"_s};
}

Result<std::vector<Creation>> readDogs(const QString &text)
{
    Input input(text.toUtf8());
    return kind().formats().front()->read(input, {});
}

Creation creationOf(const Record &record)
{
    return {&kind(), kind().formats().front(), tidyName(record.name), std::make_shared<const Node>(record.content())};
}

std::vector<QJsonObject> corpusRows(const QString &path)
{
    std::vector<QJsonObject> rows;
    for (const QByteArray &line : test::contentOf(test::corpusPath(path)).trimmed().split('\n'))
        rows.push_back(QJsonDocument::fromJson(line).object());
    return rows;
}

} // namespace stowpix::dog::fixtures
