#include "card/ExactLayer.h"
#include "card/Lattice.h"
#include "card/Layout.h"
#include "card/Specimens.h"
#include "card/SturdyLayer.h"
#include "pixels/LowBits.h"
#include "pixels/Luma.h"
#include "support/Test.h"

#include <QCryptographicHash>

#include <numeric>
#include <random>

using namespace stowpix;
using namespace stowpix::specimens;

/// Players keep their cards for ever: what these tests pin must never change.
class CardFormatTest : public QObject {
    Q_OBJECT

    NoiseKind m_kind;
    const Kinds m_kinds{{&m_kind}};

    /// A hash of the bits, and the gaps, in every band of a grey card that holds this many bytes.
    static QByteArray fingerprint(int bytes)
    {
        QByteArray envelope(bytes, '\0');
        for (int i = 0; i < bytes; ++i)
            envelope[i] = char(i * i / 7);
        QImage card(layout::side, layout::side, QImage::Format_RGB32);
        card.fill(qRgb(128, 128, 128));
        writeSturdyLayer(card, {envelope, true}, 100);

        std::vector<Band> bands;
        for (int band = 1; band < 16 * 16; ++band)
            bands.push_back({band / 16, band % 16});
        QByteArray signs;
        for (const Strengths &strengths : measureWaves(lumaOf(card), layout::frame, bands)) {
            const float squares = std::inner_product(strengths.begin(), strengths.end(), strengths.begin(), 0.F);
            for (const float strength : strengths)
                signs += squares < 36 * patchCount ? ' ' : strength > 0 ? '1' : '0';
        }
        return QCryptographicHash::hash(signs, QCryptographicHash::Md5).toHex().first(12);
    }

private slots:
    void exactLayerIsPinned()
    {
        QCOMPARE(exactLayerBytes({"abc", true}), "Stowpix" + QByteArray::fromHex("01 fe 01 03000000") + "abc");
    }

    void sturdyLayerIsPinned()
    {
        QCOMPARE(fingerprint(100), "77e40ff34ec8");
        QCOMPARE(fingerprint(1000), "0e030ae721f7");
        QCOMPARE(fingerprint(8000), "503105d2f47f");
    }

    void laterExactLayerAsksForAnUpdate()
    {
        QImage card = makeCard(m_kinds, m_kind.make(10)).value().picture;
        const auto readWith = [&](const char *version) {
            writeLowBits(card, RowOrder::TopDown, 0, "Stowpix" + QByteArray::fromHex(version));
            Input input(encodePicture(card, "bmp"));
            return readExactLayer(m_kinds, input, Covers::Skip);
        };
        VERIFY_REFUSED(readWith("02 fd"), u"update Stowpix"_s);
        VERIFY_REFUSED(readWith("02 fe"), u"damaged"_s);
    }

    void laterSturdyLayerAsksForAnUpdate()
    {
        QImage card = makeCard(m_kinds, m_kind.make(10), {.pictureOnly = true}).value().picture;
        std::vector<Strengths> label = measureWaves(lumaOf(card), layout::frame, {{1, 1}});
        std::mt19937_64 words;
        for (float &strength : label.front())
            strength = distanceToBit(strength, 60, words() >> 63);
        addWaves(card, {{1, 1}}, label);
        const auto read = readSturdyLayers(m_kinds, resaved(resized(card, 480), "jpeg", 70), Covers::Skip);
        VERIFY_REFUSED(read, u"update Stowpix"_s);
        QCOMPARE(read.error().cause, Error::TooNew);
    }
};

STOWPIX_TEST(CardFormatTest)
#include "CardFormatTest.moc"
