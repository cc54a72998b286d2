#include "exchange/Reader.h"
#include "fuzz/Targets.h"
#include "support/Test.h"

using namespace stowpix;
using namespace stowpix::fuzz;

/// Runs the fuzz targets without a fuzzer. A target stops the program when a promise is broken.
class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void survivesKeptInputs_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto &[name, target] : targets())
            QTest::newRow(qPrintable(name)) << name;
    }

    void survivesKeptInputs()
    {
        QFETCH(QString, name);
        const Target &target = targets().at(name);
        QByteArrayList inputs = seedsOf(target, ownFiles());
        for (const QString &path : filesUnder(test::sourcePath(u"tests/fuzz/inputs/"_s + name)))
            inputs << test::contentOf(path);
        QVERIFY(!inputs.isEmpty());
        for (const QByteArray &input : inputs)
            target.run(input);
    }
};

STOWPIX_TEST(FindingsTest)
#include "FindingsTest.moc"
