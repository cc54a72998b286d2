#include "code/Code.h"
#include "kinds/BuiltInKinds.h"
#include "support/Test.h"

using namespace stowpix;

/// The same creation gives the same code everywhere.
/// `compilers`, in this folder, runs it on other compilers and optimisation levels.
class PinnedTest : public QObject {
    Q_OBJECT

private slots:
    /// Each line of pinned.txt is a creation's id, its plain code and its dense code.
    void codesOpenAndAreMadeAgain()
    {
        const QString lines = QString::fromUtf8(test::contentOf(test::sourcePath(u"tests/code/pinned.txt"_s)));
        QSet<const Kind *> kinds;
        for (const QString &line : lines.split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList fields = line.split(u' ');
            const Result<Creation> creation = findCodes(builtInKinds(), fields.at(2)).at(0);
            VERIFY_OK(creation);
            const Codes codes = makeCodes(builtInKinds(), *creation).value();
            QCOMPARE((QStringList{creation->id(), codes.plain, codes.dense}), fields);
            kinds << creation->kind;
        }
        QCOMPARE(kinds.size(), 5);
    }
};

STOWPIX_TEST(PinnedTest)
#include "PinnedTest.moc"
