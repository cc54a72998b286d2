#include "dog/Dogs.h"
#include "kinds/dog/Account.h"
#include "kinds/dog/portrait/DogPortrait.h"
#include "support/Test.h"

#include <QFileInfo>
#include <QPainter>
#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::dog;
using namespace stowpix::dog::fixtures;

class PortraitTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Design &design, double turn = 0)
    {
        return makePortrait(design.record())->picture({128, 128}, {turn});
    }

    /// A dog with every part, so that each gene has something to change.
    static Design complete()
    {
        return Design()
            .pair(15, "00")
            .pair(21, "00")
            .pair(50, "00")
            .pair(52, "00")
            .pair(58, "00")
            .pair(20, "00")
            .pair(18, "00")
            .field(420, "11111")
            .field(365, "11111")
            .field(395, "11111");
    }

    /// The bounds of what is drawn solidly, when the area is the middle 100 pixels of 140.
    static QRect figureBounds(const Record &record, double turn)
    {
        QImage sheet(140, 140, QImage::Format_ARGB32_Premultiplied);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        makePortrait(record)->paint(painter, {20, 20, 100, 100}, {turn});
        QRect bounds;
        for (int y = 0; y < sheet.height(); ++y) {
            for (int x = 0; x < sheet.width(); ++x) {
                if (qAlpha(sheet.pixel(x, y)) > 200)
                    bounds |= QRect(x, y, 1, 1);
            }
        }
        return bounds;
    }

private slots:
    void showsEachGene()
    {
        const QImage plain = pictureOf(complete());
        QCOMPARE(pictureOf(complete()), plain);
        for (const int pair : {0, 1, 2, 3, 8, 16, 19, 24, 25, 39, 41, 54, 55})
            QVERIFY2(pictureOf(complete().pair(pair, pair == 19 ? "10" : "00")) != plain,
                     qPrintable(QString::number(pair)));
        for (const int offset : {65, 145, 220, 250, 260, 270, 280, 290, 300, 310, 320, 330, 340, 350, 445})
            QVERIFY2(pictureOf(complete().field(offset, "11111")) != plain, qPrintable(QString::number(offset)));
        for (const int segment : {0, 1, 3, 5, 7, 11, 13, 14, 15, 17, 19, 21, 23, 25, 27, 28})
            QVERIFY2(pictureOf(complete().segment(segment, std::string(16, '1'))) != plain,
                     qPrintable(QString::number(segment)));
    }

    void showsAge()
    {
        Record record = Design().record();
        QImage younger;
        for (size_t age = 0; age + 1 < ageWords.size(); ++age) {
            record.age = ageWords[age].toString();
            const QImage picture = makePortrait(record)->picture({64, 64});
            QVERIFY(picture != younger);
            younger = picture;
        }
    }

    void turnsFullCircle()
    {
        QVERIFY(pictureOf(complete(), 90) != pictureOf(complete()));
        QCOMPARE(figureBounds(complete().record(), 360), figureBounds(complete().record(), 0));
    }

    void fillsItsAreaWithAnyDog()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 24; ++round) {
            const Record record = round < 5 ? randomDog(random, Record::Layout(round)) : scrambledGenes(random);
            const QRect bounds = figureBounds(record, 0);
            QVERIFY2(std::max(bounds.width(), bounds.height()) > 75, qPrintable(record.text()));
            QVERIFY(QRect(19, 19, 102, 102).contains(bounds | figureBounds(record, 50.0 * round)));
        }
    }

    void drawsAtAnySize()
    {
        const std::unique_ptr<Portrait> portrait = makePortrait(complete().record());
        for (const QSize size : {QSize(1, 1), QSize(3, 400), QSize(400, 3)})
            QCOMPARE(portrait->picture(size).size(), size);
        QVERIFY(portrait->picture({40, 40}, {}, 500) != portrait->picture({40, 40}, {}, 0));
    }

    void samplesAreRegularDogs()
    {
        int dogs = 0;
        for (const QString &path : test::sampleFiles(u"txt"_s)) {
            for (const Creation &dog :
                 readDogs(QString::fromUtf8(test::contentOf(path))).value_or(std::vector<Creation>())) {
                QCOMPARE(dog.name, QFileInfo(path).baseName());
                QCOMPARE(descriptionOf(Record::of(dog)).notices, QStringList());
                ++dogs;
            }
        }
        QCOMPARE(dogs, 4);
    }
};

STOWPIX_TEST(PortraitTest)
#include "PortraitTest.moc"
