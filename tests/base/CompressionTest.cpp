#include "base/Compression.h"
#include "support/Test.h"

using namespace stowpix;

class CompressionTest : public QObject {
    Q_OBJECT

private slots:
    void expandsWithinItsCap()
    {
        for (const Packing packing : {Packing::Zlib, Packing::Gzip, Packing::Zstd}) {
            for (const int repeats : {0, 1, 100'000}) {
                const QByteArray bytes = QByteArray("tile").repeated(repeats), packed = compress(bytes, packing);
                QCOMPARE(expand(packed + QByteArray(9, 0), packing, bytes.size()).value(), bytes);
                VERIFY_REFUSED(expand(packed.chopped(1), packing), u"cut short");
                if (repeats > 0)
                    QCOMPARE(expand(packed, packing, bytes.size() - 1).error().cause, Error::TooLarge);
            }
        }
    }
};

STOWPIX_TEST(CompressionTest)
#include "CompressionTest.moc"
