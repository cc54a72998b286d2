#include "code/Code.h"
#include "kinds/BuiltInKinds.h"
#include "support/Test.h"

#include <QCryptographicHash>
#include <QDirIterator>

using namespace stowpix;

/// Version 1 of the code format is frozen. If this fails, codes that players hold no longer open.
/// `compilers`, in this folder, runs it on other compilers and optimisation levels.
class PinnedTest : public QObject {
    Q_OBJECT

private slots:
    void theTablesAreUnchangedAndSmall()
    {
        QStringList paths;
        for (QDirIterator files(u":/models"_s, {u"*.bin"_s, u"*.txt"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        paths.sort();
        QByteArray all;
        for (const QString &path : paths)
            all += path.toUtf8() + test::contentOf(path);
        QVERIFY(all.size() < 2'000'000);
        QCOMPARE(QCryptographicHash::hash(all, QCryptographicHash::Md5).toHex(), "f3ba6ac06c6910db9871db28c944bf3f");
    }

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
