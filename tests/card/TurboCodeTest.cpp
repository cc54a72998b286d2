#include "card/TurboCode.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace stowpix;

class TurboCodeTest : public QObject {
    Q_OBJECT

    /// Sends a random message through noise that is nearly normal, with this deviation.
    static bool comesThrough(int bytes, int codedBits, double deviation)
    {
        QRandomGenerator random(bytes);
        QByteArray message(bytes, '\0');
        std::generate(message.begin(), message.end() - 1, [&] { return char(random.generate()); });
        const TurboCode code(bytes);
        std::vector<float> beliefs;
        for (const bool bit : code.encode(message, codedBits)) {
            double noise = -6;
            for (int i = 0; i < 12; ++i)
                noise += random.generateDouble();
            beliefs.push_back(float((bit ? 1 : -1) + deviation * noise));
        }
        const auto isRight = [&](const QByteArray &guess) { return guess.chopped(1) == message.chopped(1); };
        return code.decode(beliefs, isRight).has_value();
    }

private slots:
    // Each noise is within 2 dB of the most that any code of that rate can bear.
    void correctsAtEveryRate()
    {
        QVERIFY(comesThrough(1000, 12'000, 0.67));
        QVERIFY(comesThrough(1000, 24'000, 1.12));
        QVERIFY(comesThrough(200, 8000, 1.45));
        QVERIFY(comesThrough(100, 8000, 2.05));
    }

    void secondCodeGuardsEveryBit()
    {
        constexpr int bytes = 48, bits = 8 * bytes;
        for (int bit = 0; bit < bits; ++bit) {
            QByteArray message(bytes, '\0');
            message[bit / 8] = char(1 << bit % 8);
            const std::vector<bool> coded = TurboCode(bytes).encode(message, 3 * bits);
            int ones = 0;
            for (int i = bits + 1; i < 3 * bits; i += 2)
                ones += coded[i];
            QCOMPARE_GT(ones, 0);
        }
    }

    void givesUpOnTooMuchNoise() { QVERIFY(!comesThrough(100, 2400, 2)); }
};

STOWPIX_TEST(TurboCodeTest)
#include "TurboCodeTest.moc"
