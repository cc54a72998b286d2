#include "base/Files.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace stowpix;

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void makesNamesSafe_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << u"Büggy Ω 2"_s << u"Büggy Ω 2"_s;
        QTest::newRow("path") << u"../x"_s << u"x"_s;
        QTest::newRow("device") << u"con"_s << u"_con"_s;
        QTest::newRow("device with suffix") << u"NUL.x"_s << u"_NUL.x"_s;
        QTest::newRow("markup") << u"<b>x</b>"_s << u"b x b"_s;
        QTest::newRow("placeholder") << u"%1"_s << u"%1"_s;
        QTest::newRow("option") << u"-rf"_s << u"rf"_s;
        QTest::newRow("final dot") << u"Mr. "_s << u"Mr"_s;
        QTest::newRow("empty") << QString() << u"Unnamed"_s;
        QTest::newRow("long emoji") << u"🐶"_s.repeated(300) << u"🐶"_s.repeated(40);
    }

    void makesNamesSafe()
    {
        QFETCH(QString, title);
        QFETCH(QString, name);
        QCOMPARE(safeFileName(title), name);
    }

    void neverOverwrites()
    {
        const QTemporaryDir folder;
        const QString inner = folder.filePath(u"new"_s);
        VERIFY_OK(writeNewFile(inner, u"Rex"_s, u"png"_s, "one"));
        VERIFY_OK(writeNewFile(inner, u"Rex"_s, u"png"_s, "two"));
        QCOMPARE(QDir(inner).entryList(QDir::Files | QDir::Hidden), QStringList({u"Rex 2.png"_s, u"Rex.png"_s}));
        QCOMPARE(test::contentOf(inner + u"/Rex.png"_s), "one");
    }

    void refusesLargeFilesUnread()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath(u"large"_s));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(65 << 20));
        VERIFY_REFUSED(readFile(file.fileName()), u"64 MB");
    }
};

STOWPIX_TEST(FilesTest)
#include "FilesTest.moc"
