#include "code/ContentModel.h"
#include "code/Envelope.h"
#include "dog/Dogs.h"
#include "kinds/dog/DogKind.h"
#include "kinds/dog/Packing.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::dog;
using namespace stowpix::dog::fixtures;

class CompressionTest : public QObject {
    Q_OBJECT

    static Node decoded(QByteArrayView bytes)
    {
        Coder decoder(bytes);
        return kind().model()->code(decoder, *kind().formats().front(), {});
    }

    /// The model alone, since an envelope would hide its failures behind the general one. Negative if not exact.
    static qsizetype modelledSize(const Record &record)
    {
        Coder encoder;
        const Node built = kind().model()->code(encoder, *kind().formats().front(), record.content());
        const QByteArray bytes = encoder.finish();
        return built == record.content() && decoded(bytes) == built ? bytes.size() : -1;
    }

private slots:
    void keepsEveryLayout()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            const Record record = randomDog(random, Record::Layout(round % 5));
            const qsizetype size = modelledSize(record);
            QVERIFY2(size > 0 && size < 150, qPrintable(record.text())); // Its random bits alone take up to 125.
        }
    }

    void keepsOddGenes()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 40; ++round) {
            const Record record = scrambledGenes(random);
            QVERIFY2(modelledSize(record) > 0, qPrintable(record.text()));
        }
    }

    void keepsOddSpellings()
    {
        for (const QString &record : {u"^^^9^0aa00z*^F^NONE^NaN^-1.5E-05^007,50^999999^ ^ Пёс 🐶"_s,
                                      u"|!-Infinity!a!b!0!1"_s, u"^^^0^a^a:^PUPPY^0^0^0^0000000^"_s})
            QVERIFY2(modelledSize(Record::parse(record).value_or(Record())) > 0, qPrintable(record));
    }

    void paysLittleForARepeatThatMutated()
    {
        QRandomGenerator random(3);
        Record record = randomDog(random);
        const qsizetype once = modelledSize(record);
        const std::string gene = unpack(record.gene);
        std::string copy = gene;
        for (size_t place = 30; place < 600; place += 30)
            copy[place] ^= 1;
        record.gene = pack(gene + '|' + copy);
        QVERIFY(modelledSize(record) > once && modelledSize(record) < once * 3 / 2);
    }

    void sealsTheLongestDog()
    {
        Record record = Design().record();
        record.gene += QString(longestCode - 200, u't');
        const Creation dog = creationOf(record);
        const Result<Creation> back = unseal(Kinds({&kind()}), *seal(dog, Effort::Shortest));
        VERIFY_OK(back);
        QVERIFY(*back->content == *dog.content);
    }

    void boundsForgedStreams()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 60; ++round) {
            QByteArray bytes(random.bounded(200), '\0');
            for (char &byte : bytes)
                byte = char(round % 10 == 0 ? 0xff : random.bounded(256));
            QVERIFY(decoded(bytes).text.size() < 1'000'000);
        }
    }

    void keepsEveryCorpusDog()
    {
        NEEDS_CORPUS();
        for (const QString &list : {u"dog-traits.jsonl"_s, u"dogs/manifest.jsonl"_s}) {
            for (const QJsonObject &row : corpusRows(list))
                QVERIFY(modelledSize(Record::parse(row[u"plain"].toString()).value_or(Record())) > 0);
        }
    }
};

STOWPIX_TEST(CompressionTest)
#include "CompressionTest.moc"
