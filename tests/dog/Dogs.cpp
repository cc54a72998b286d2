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
