#include "base/Files.h"
#include "base/Picture.h"
#include "card/Card.h"
#include "code/Code.h"
#include "desktop/importing/FolderBrowser.h"
#include "desktop/importing/PictureLevelDialog.h"
#include "support/Program.h"
#include "window/OpenWindow.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>

using namespace stowpix;
using namespace stowpix::desktop;
using namespace stowpix::test;

class ImportingTest : public QObject {
    Q_OBJECT

    static Creation level(const QString &name)
    {
        return readBytes(builtInKinds(), levelCalled(name), name).at(0).value();
    }
    static QString codeOf(const QString &name) { return makeCodes(builtInKinds(), level(name))->plain; }
    static Card cardOf(const QString &name) { return makeCard(builtInKinds(), level(name)).value(); }

private slots:
    void greetsWithTheWaysInAndSamples()
    {
        const OpenWindow app;
        QTRY_VERIFY(app.find<QWidget>("welcome").isVisible());
        app.click("addSamplesButton");
        QTRY_COMPARE(app.names().size(), sampleFiles().size());
        QVERIFY(app.names().size() >= 12);
        QTRY_VERIFY(!app.find<QWidget>("welcome").isVisible());
    }

    void pastesSelectsAndOffersUndo()
    {
        const OpenWindow app;
        const QString name = u"Ember"_s, file = samplePath(u"Ember.txt"_s);
        app.paste(QString::fromUtf8(contentOf(file)));
        QTRY_COMPARE(app.selectedNames(), QStringList{name});
        QCOMPARE(app.message(), u"Added “%1”."_s.arg(name));
        app.click("offer");
        QTRY_COMPARE(app.names(), QStringList{});
        app.press(QKeySequence::Paste);
        QTRY_COMPARE(app.selectedNames(), QStringList{name});
        app.press(QKeySequence::Paste);
        QTRY_COMPARE(app.message(), u"“%1” is already there."_s.arg(name));
    }

    void pastesPicturesAsBytesOrBitmaps()
    {
        const OpenWindow app;
        auto *data = new QMimeData;
        data->setData(u"image/png"_s, cardOf(u"Bytes"_s).png);
        QApplication::clipboard()->setMimeData(data);
        app.press(QKeySequence::Paste);
        QApplication::clipboard()->setImage(cardOf(u"Bitmap"_s).picture);
        app.press(QKeySequence::Paste);
        QTRY_COMPARE(app.names(), QStringList({u"Bitmap"_s, u"Bytes"_s}));
    }

    void takesTheFormThatHoldsTheCreation()
    {
        const OpenWindow app;
        QImage photo(64, 64, QImage::Format_RGB32);
        photo.fill(Qt::darkGreen);
        auto *data = new QMimeData;
        data->setData(u"image/png"_s, encodePicture(photo, "png"));
        data->setText(codeOf(u"Cells"_s));
        QApplication::clipboard()->setMimeData(data);
        app.press(QKeySequence::Paste);
        QTRY_COMPARE(app.names(), QStringList{u"Cells"_s});
    }

    void takesAPictureFileThatItsBrowserDeletesAtOnce()
    {
        const OpenWindow app;
        VERIFY_OK(writeFile(app.path(u"drag.BMP"_s), encodePicture(cardOf(u"Brief"_s).picture, "bmp")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path(u"drag.BMP"_s))});
        app.drop(data, app.gallery());
        QVERIFY(QFile::remove(app.path(u"drag.BMP"_s)));
        QTRY_COMPARE(app.names(), QStringList{u"Brief"_s});
    }

    void saysWhyAPasteWasRefused()
    {
        const OpenWindow app;
        app.paste(codeOf(u"A long enough name"_s).chopped(4));
        QTRY_VERIFY2(app.message().contains(u"cut short"), qPrintable(app.message()));
        QCOMPARE(app.names(), QStringList{});
    }

    void showsWhatWasPastedWhereverThePlayerWas()
    {
        const OpenWindow app;
        app.goTo(u"Trash"_s);
        app.find<QLineEdit>("search").setText(u"nothing"_s);
        app.paste(codeOf(u"Cave"_s));
        QTRY_COMPARE(app.selectedNames(), QStringList{u"Cave"_s});
    }

    void takesDropsAnywhereAsCopies()
    {
        const OpenWindow app;
        app.addLevels({u"First"_s});
        QTRY_VERIFY(app.find<QWidget>("name").isVisible());
        QStringList expected{u"First"_s};
        for (const char *target : {"gallery", "sidebar", "search", "name", "portrait", "code"}) {
            expected << QLatin1String(target);
            QMimeData data;
            data.setText(codeOf(expected.last()));
            QCOMPARE(app.drop(data, app.find<QWidget>(target)), Qt::CopyAction);
        }
        expected.sort();
        QTRY_COMPARE(app.names(), expected);
    }

    void reportsEveryInputOfADroppedFolder()
    {
        const OpenWindow app;
        app.addLevels({u"Old"_s});
        const QString folder = app.path(u"levels"_s);
        VERIFY_OK(writeNewFile(folder + u"/deeper"_s, u"New"_s, u"csv"_s, levelCalled(u"New"_s)));
        VERIFY_OK(writeNewFile(folder, u"Card"_s, u"PNG"_s, cardOf(u"Card"_s).png));
        VERIFY_OK(writeNewFile(folder, u"Broken"_s, u"tmx"_s, "<map><layer"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder), QUrl::fromLocalFile(app.path(u"gone.png"_s))});
        app.drop(data, app.gallery());
        QTRY_COMPARE(app.names(), QStringList({u"Card"_s, u"New"_s, u"Old"_s}));
        QTRY_VERIFY(app.message().startsWith(u"Added 2 creations. 1 w") && app.message().endsWith(u"2 were refused."));
        app.window().findChildren<QPushButton *>(u"offer"_s).last()->click();
        const QString report = app.find<QPlainTextEdit>("refusals").toPlainText();
        QVERIFY2(report.contains(u"Broken.tmx: The XML is cut short") &&
                     report.contains(u"gone.png: It cannot be read"),
                 qPrintable(report));
    }

    void importsAsANamedFormat()
    {
        const OpenWindow app;
        VERIFY_OK(writeFile(app.path(u"Tweet.txt"_s), "3ABC@ZA"));
        const QString title = builtInKinds().format(u"tweet-tiles"_s)->info().title + u'…';
        for (QAction *action : app.window().findChildren<QAction *>()) {
            if (action->text() == title)
                action->trigger();
        }
        app.chooseFile(app.path(u"Tweet.txt"_s));
        QTRY_COMPARE(app.names(), QStringList{u"Tweet"_s});
    }

    void browsesAFolderAndAddsWhatIsPicked()
    {
        const OpenWindow app;
        for (const QString &name : {u"One"_s, u"Two"_s})
            VERIFY_OK(writeNewFile(app.path(u"shelf"_s), name, u"csv"_s, levelCalled(name)));
        VERIFY_OK(writeNewFile(app.path(u"shelf"_s), u"Shopping"_s, u"txt"_s, "Buy some milk."));
        app.press(Qt::CTRL | Qt::Key_B);
        app.find<FolderBrowser>().showFolder(app.path(u"shelf"_s));
        auto &found = app.find<TileView>("found");
        QTRY_COMPARE(found.model()->rowCount(), 2);
        const QModelIndex second = found.model()->index(1, 0);
        QCOMPARE(second.data(Tile::role).value<Tile>().makePicture({60, 50}).size(), QSize(60, 50));
        QTest::mouseClick(found.viewport(), Qt::LeftButton, {}, found.visualRect(second).center());
        app.click("addSelected");
        QTRY_COMPARE(app.names(), QStringList{u"Two"_s});
    }

    void makesALevelFromAPicture()
    {
        const OpenWindow app;
        VERIFY_OK(writeFile(app.path(u"Cat.png"_s), cardOf(u"Any picture"_s).png));
        app.trigger("levelFromPicture");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.path(u"Cat.png"_s))});
        app.drop(data, app.find<PictureLevelDialog>());
        QTRY_COMPARE(app.find<QSpinBox>("levelHeight").value(), 48);
        app.find<QSpinBox>("levelWidth").setValue(20);
        QCOMPARE(app.find<QSpinBox>("levelHeight").value(), 20);
        app.click("keep");
        QTRY_COMPARE(app.names(), QStringList{u"Cat"_s});
    }

    void showsWhatArrivesInTheWatchedFolder()
    {
        OpenWindow app;
        QTRY_COMPARE(app.badge(u"watched"_s), u"watched"_s);
        VERIFY_OK(writeFile(app.watchedFolder() + u"/download.png"_s, cardOf(u"Live"_s).png));
        QTRY_COMPARE(app.names(), QStringList{u"Live"_s});
        app.select({u"Live"_s});
        app.press(QKeySequence::Delete);
        QTRY_COMPARE(app.names(), QStringList{});
        app.reopen([&] { VERIFY_OK(writeFile(app.watchedFolder() + u"/later.png"_s, cardOf(u"Later"_s).png)); });
        QTRY_COMPARE(app.names(), QStringList{u"Later"_s});
        QDir(app.watchedFolder()).removeRecursively();
        QTRY_COMPARE(app.badge(u"watched"_s), u"missing"_s);
    }

    void watchesTheClipboardOnlyWhenAsked()
    {
        const OpenWindow app;
        QApplication::clipboard()->setText(codeOf(u"Unasked"_s));
        Settings().watchesClipboard.set(true);
        const auto switchOff = qScopeGuard([] { Settings().watchesClipboard.set(false); });
        auto *secret = new QMimeData;
        secret->setText(codeOf(u"Secret"_s));
        secret->setData(u"x-kde-passwordManagerHint"_s, "secret");
        QVERIFY(Parcel::isSecret(*secret));
        QApplication::clipboard()->setMimeData(secret);
        QVERIFY(!QTest::qWaitFor([&] { return !app.message().isEmpty(); }, 300));

        QApplication::clipboard()->setText(u"try "_s + codeOf(u"Copied"_s));
        QTRY_COMPARE(app.message(), u"You copied “Copied”."_s);
        QCOMPARE(app.names(), QStringList{});
        app.click("offer");
        QTRY_COMPARE(app.names(), QStringList{u"Copied"_s});
    }

    void aSecondStartHandsOverItsInputs()
    {
        const QTemporaryDir home;
        const QString program = builtProgram(u"stowpix"_s);
        const QStringList place{u"--library"_s, home.filePath(u"library"_s), u"--folder"_s, home.filePath(u"cards"_s)};
        Library library = Library::open(builtInKinds(), place[1]).value();
        QProcess first, second;
        const auto stop = qScopeGuard([&] {
            first.kill();
            first.waitForFinished();
        });
        first.start(program, place + QStringList{u"stowpix:"_s + codeOf(u"First"_s)});
        QTRY_COMPARE_WITH_TIMEOUT(library.counts()->all, 1, 30'000);

        VERIFY_OK(writeFile(home.filePath(u"Second.csv"_s), levelCalled(u"Second"_s)));
        second.setWorkingDirectory(home.path());
        second.start(program, place + QStringList{u"Second.csv"_s});
        QVERIFY(second.waitForFinished() && second.exitCode() == 0);
        QTRY_COMPARE(library.counts()->all, 2);
    }
};

STOWPIX_TEST(ImportingTest)
#include "ImportingTest.moc"
