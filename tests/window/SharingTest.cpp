#include "base/Files.h"
#include "desktop/sharing/CardDialog.h"
#include "exchange/Reader.h"
#include "library/Database.h"
#include "window/OpenWindow.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QRandomGenerator>

using namespace stowpix;
using namespace stowpix::desktop;
using namespace stowpix::test;

class SharingTest : public QObject {
    Q_OBJECT

    static QString copiedBy(const OpenWindow &app, const char *action)
    {
        QApplication::clipboard()->clear();
        app.trigger(action);
        std::ignore = QTest::qWaitFor([] { return !QApplication::clipboard()->text().isEmpty(); });
        return QApplication::clipboard()->text();
    }

    static QStringList exported(const OpenWindow &app) { return QDir(app.watchedFolder()).entryList(QDir::Files); }

private slots:
    void sendsEachKindToASecondLibrary_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *name : {"Ember.txt", "Dune Hopper.rawtech", "Heron Bay.tmx"})
            QTest::newRow(name) << samplePath(QLatin1String(name));
    }

    void sendsEachKindToASecondLibrary()
    {
        QFETCH(QString, file);
        const QString id = idIn(contentOf(file));
        const OpenWindow sender;
        sender.window().open({file});
        QTRY_COMPARE(sender.selectedNames().size(), 1);
        for (const char *action : {"copyGameCode", "copyLink", "copyDense", "copyCode"})
            QCOMPARE(idIn(copiedBy(sender, action).toUtf8()), id);
        sender.press(Qt::CTRL | Qt::Key_E);
        QTRY_COMPARE(exported(sender), QStringList{sender.names().front() + u".png"_s});

        const OpenWindow receiver;
        receiver.press(QKeySequence::Paste);
        QTRY_COMPARE(receiver.names(), sender.names());
        receiver.window().open({sender.watchedFolder()});
        QTRY_VERIFY(receiver.message().endsWith(u"is already there."));
    }

    void copiesTheGamesCodeWithNothingAdded()
    {
        const OpenWindow app;
        const QString code = QString::fromUtf8(contentOf(samplePath(u"Ember.txt"_s)));
        app.paste(code + u"\r\n"_s);
        QTRY_COMPARE(app.selectedNames().size(), 1);
        QCOMPARE(copiedBy(app, "copyGameCode"), code);
    }

    void copiesTheCardAsItsFile()
    {
        const OpenWindow app;
        app.addLevels({u"Cave"_s});
        app.trigger("copyCard");
        QTRY_VERIFY(app.message().startsWith(u"Copied the card."));
        const QMimeData *data = QApplication::clipboard()->mimeData();
        const QString file = data->urls().at(0).toLocalFile();
        QCOMPARE(QFileInfo(file).fileName(), u"Cave.png"_s);
        QCOMPARE(data->data(u"image/png"_s), contentOf(file));
        QCOMPARE(idIn(contentOf(file)), idIn(levelCalled(u"Cave"_s)));
    }

    void sharesUnderTheNameJustGiven()
    {
        const OpenWindow app;
        app.addLevels({u"Secret"_s});
        Database busy(app.libraryFolder() + u"/library.sqlite"_s, Database::Access::ReadWrite);
        QApplication::clipboard()->clear();
        VERIFY_OK(busy.write([&] { // Another writer holds up the renaming.
            app.trigger("rename");
            app.answer(u"Cave"_s);
            app.trigger("copyCode");
            QTest::qWait(300);
        }));
        QTRY_VERIFY(!QApplication::clipboard()->text().isEmpty());
        QCOMPARE(readBytes(builtInKinds(), QApplication::clipboard()->text().toUtf8(), {}).front().value().name,
                 u"Cave"_s);
    }

    void exportsManyWithoutOverwriting()
    {
        const OpenWindow app;
        VERIFY_OK(writeNewFile(app.watchedFolder(), u"One"_s, u"png"_s, "mine"));
        app.addLevels({u"One"_s, u"Two"_s});
        app.press(Qt::CTRL | Qt::Key_E);
        QTRY_COMPARE(exported(app), QStringList({u"One 2.png"_s, u"One.png"_s, u"Two.png"_s}));
        QCOMPARE(contentOf(app.watchedFolder() + u"/One.png"_s), "mine");

        app.trigger("saveCodes");
        app.chooseFile(app.path(u"codes.txt"_s));
        QTRY_COMPARE(app.message(), u"Saved codes.txt."_s);
        QCOMPARE(idIn(contentOf(app.path(u"codes.txt"_s))), u"2 findings"_s);
    }

    void savesInAGameFormat()
    {
        const OpenWindow app;
        app.addLevels({u"Cave"_s});
        auto &menu = app.find<QMenu>("saveAs");
        menu.popup({});
        QTRY_VERIFY(menu.actions().size() > 2);
        menu.hide();
        menu.actions().front()->trigger();
        app.chooseFile(app.path(u"out"_s));
        QTRY_COMPARE(app.message(), u"Saved out.csv."_s);
        QCOMPARE(contentOf(app.path(u"out.csv"_s)), levelCalled(u"Cave"_s));
    }

    void measuresTheCodeAgainstTheSites()
    {
        const OpenWindow app;
        QRandomGenerator random(1);
        QByteArray noise;
        for (int cell = 1; cell <= 500; ++cell)
            noise += QByteArray::number(random.bounded(16)) + (cell % 25 ? ',' : '\n');
        app.paste(QString::fromLatin1(noise));
        const auto &advice = app.find<QLabel>("advice"), &x = app.find<QLabel>("X");
        QTRY_VERIFY(advice.text().endsWith(u"The dense code fits more sites."));
        QVERIFY(!x.isEnabled() && app.find<QLabel>("Discord").isEnabled());
        app.find<QComboBox>("spelling").setCurrentIndex(1);
        QVERIFY(x.isEnabled());
        QCOMPARE(idIn(app.find<QLineEdit>("code").text().toUtf8()), idIn(noise));

        for (int cell = 1; cell <= 1000; ++cell)
            noise += QByteArray::number(random.bounded(16)) + (cell % 25 ? ',' : '\n');
        app.paste(QString::fromLatin1(noise));
        QTRY_VERIFY(advice.text().contains(u"Share the card"));
    }

    void keepsThePlayersPictureInBothGalleries()
    {
        const auto tileColour = [](const OpenWindow &app) {
            const auto tile = app.gallery().model()->index(0, 0).data(Tile::role).value<Tile>();
            return tile.makePicture ? tile.makePicture({9, 9}).pixelColor(4, 4) : QColor();
        };
        const auto isRed = [](const QColor &colour) {
            return colour.red() > 170 && colour.green() < 70 && colour.blue() < 70;
        };
        const OpenWindow sender;
        sender.addLevels({u"Cave"_s});
        QVERIFY(!isRed(tileColour(sender)));
        QImage screenshot(640, 400, QImage::Format_RGB32);
        screenshot.fill(qRgb(200, 40, 40));
        QApplication::clipboard()->setImage(screenshot);
        sender.trigger("designCard");
        sender.click("pastePictureButton");
        QTRY_VERIFY(sender.find<QWidget>("framer").isVisible());
        QTRY_VERIFY(!sender.find<QLabel>("survival").text().isEmpty());
        sender.click("exportDesignedButton");
        QTRY_COMPARE(exported(sender), QStringList{u"Cave.png"_s});
        QTRY_VERIFY(isRed(tileColour(sender)));

        const OpenWindow receiver;
        receiver.window().open({sender.watchedFolder()});
        QTRY_COMPARE(receiver.names(), QStringList{u"Cave"_s});
        QVERIFY(isRed(tileColour(receiver)));
    }
};

STOWPIX_TEST(SharingTest)
#include "SharingTest.moc"
