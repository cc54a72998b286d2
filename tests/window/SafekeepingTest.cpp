#include "base/Files.h"
#include "window/OpenWindow.h"

using namespace stowpix;
using namespace stowpix::desktop;
using namespace stowpix::test;

class SafekeepingTest : public QObject {
    Q_OBJECT

    static void backUp(const OpenWindow &app)
    {
        app.trigger("backups");
        app.click("backUpNow");
        QTRY_COMPARE(app.message(), u"The library is backed up."_s);
        QTRY_VERIFY(!app.window().findChild<QDialog *>());
    }

private slots:
    void restoresABackup()
    {
        const OpenWindow app;
        app.addLevels({u"Before"_s});
        backUp(app);
        app.addLevels({u"After"_s, u"Also"_s});
        app.trigger("backups");
        app.click("restoreBackup");
        QTRY_COMPARE(app.names(), QStringList{u"Before"_s});
        QCOMPARE(Library::backups(app.libraryFolder()).front().creations, 3);
    }

    void movesTheLibraryToAnotherMachine()
    {
        const OpenWindow here;
        here.addLevels({u"One"_s, u"Two"_s});
        here.press(Qt::CTRL | Qt::Key_D);
        QTRY_COMPARE(here.badge(u"Favourites"_s), u"2"_s);
        here.trigger("exportLibrary");
        here.chooseFile(here.path(u"all.stowpix"_s));
        QTRY_COMPARE(here.message(), u"Saved all.stowpix."_s);

        const OpenWindow there;
        there.trigger("mergeLibrary");
        there.chooseFile(here.path(u"all.stowpix"_s));
        QTRY_COMPARE(there.names(), here.names());
        QTRY_COMPARE(there.badge(u"Favourites"_s), u"2"_s);
    }

    void setsADamagedLibraryAsideAndOffersTheBackup()
    {
        const QByteArray rubbish = QByteArray("not a database ").repeated(600);
        OpenWindow app;
        app.addLevels({u"Kept"_s});
        backUp(app);
        app.reopen([&] {
            for (const QFileInfo &file : QDir(app.libraryFolder()).entryInfoList(QDir::Files))
                VERIFY_OK(writeFile(file.filePath(), rubbish));
        });
        QTRY_VERIFY2(app.message().contains(u"set aside"), qPrintable(app.message()));
        app.click("offer");
        QTRY_COMPARE(app.names(), QStringList{u"Kept"_s});

        const QStringList files = filesUnder(app.libraryFolder());
        QVERIFY(
            std::any_of(files.begin(), files.end(), [&](const QString &file) { return readFile(file) == rubbish; }));
    }

    void showsWhatTheCommandLineAdds()
    {
        const OpenWindow app;
        Library other = Library::open(builtInKinds(), app.libraryFolder()).value();
        const Arrival arrival(readBytes(builtInKinds(), levelCalled(u"Scripted"_s), u"Scripted"_s).at(0).value());
        VERIFY_OK(other.add({&arrival, 1}));
        QTRY_COMPARE(app.names(), QStringList{u"Scripted"_s});
    }
};

STOWPIX_TEST(SafekeepingTest)
#include "SafekeepingTest.moc"
