#include "desktop/details/CompareDialog.h"
#include "desktop/details/PortraitView.h"
#include "desktop/shell/HelpWindow.h"
#include "desktop/shell/SettingsDialog.h"
#include "window/OpenWindow.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace stowpix;
using namespace stowpix::desktop;
using namespace stowpix::test;

class GalleryTest : public QObject {
    Q_OBJECT

    const QStringList m_three{u"Château"_s, u"Desert"_s, u"Forest"_s};

private slots:
    void undoesAndRedoesEditsOfMany()
    {
        const OpenWindow app;
        app.addLevels(m_three);
        app.press(Qt::CTRL | Qt::Key_D);
        QTRY_COMPARE(app.badge(u"Favourites"_s), u"3"_s);
        app.press(Qt::CTRL | Qt::Key_T);
        app.answer(u"hard, <b>mine</b>"_s);
        QTRY_COMPARE(app.badge(u"<b>mine</b>"_s), u"3"_s);
        app.press(Qt::Key_F2);
        app.answer(u"Map"_s);
        const QStringList renamed{u"Map 1"_s, u"Map 2"_s, u"Map 3"_s};
        QTRY_COMPARE(app.names(), renamed);

        for (int step = 0; step < 3; ++step)
            app.press(QKeySequence::Undo);
        QTRY_COMPARE(app.badge(u"Favourites"_s), QString());
        QTRY_COMPARE(app.names(), m_three);
        QCOMPARE(app.badge(u"hard"_s), u"no such place"_s);
        for (int step = 0; step < 3; ++step)
            app.press(Qt::CTRL | Qt::Key_Y);
        QTRY_COMPARE(app.names(), renamed);
        QTRY_COMPARE(app.badge(u"hard"_s), u"3"_s);
        QCOMPARE(app.selectedNames(), renamed);
    }

    void deletesIntoTheTrash()
    {
        const OpenWindow app;
        app.addLevels(m_three);
        app.select(m_three.mid(1));
        app.press(QKeySequence::Delete);
        QTRY_COMPARE(app.names(), m_three.mid(0, 1));
        app.goTo(u"Trash"_s);
        QTRY_COMPARE(app.names(), m_three.mid(1));
        app.select({u"Desert"_s});
        app.click("restoreButton");
        QTRY_COMPARE(app.names(), QStringList{u"Forest"_s});
        app.click("emptyTrashButton");
        app.click("proceed");
        QTRY_COMPARE(app.names(), QStringList{});
        app.goTo(u"Everything"_s);
        QTRY_COMPARE(app.names(), m_three.mid(0, 2));
    }

    void searchesAsThePlayerTypes()
    {
        const OpenWindow app;
        app.addLevels(m_three);
        app.select({u"Forest"_s});
        app.press(Qt::CTRL | Qt::Key_N);
        app.answer(u"Sam's \"best\" one"_s);
        app.window().open(sampleFiles(u"txt"_s));
        QTRY_COMPARE(app.names().size(), 3 + sampleFiles(u"txt"_s).size());

        app.press(QKeySequence::Find);
        auto &search = app.find<QLineEdit>("search");
        QVERIFY(search.hasFocus());
        QTest::keyClicks(&search, u"CHATE"_s);
        QTRY_COMPARE(app.names(), QStringList{u"Château"_s});
        search.setText(u"\"best"_s);
        QTRY_COMPARE(app.names(), QStringList{u"Forest"_s});
        search.setText(u"wings"_s);
        QTRY_VERIFY(!app.names().isEmpty() && !app.names().contains(u"Forest"_s));
        app.press(Qt::Key_Escape);
        QTRY_COMPARE(app.names().size(), 3 + sampleFiles(u"txt"_s).size());
    }

    void keepsWhatIsTypedWhenTheSelectionMoves()
    {
        OpenWindow app;
        app.addLevels(m_three);
        app.select({u"Desert"_s});
        auto &name = app.find<QLineEdit>("name");
        QTRY_COMPARE(name.text(), u"Desert"_s);
        name.end(false);
        QTest::keyClicks(&name, u" <i>%1"_s);
        app.select({u"Forest"_s});
        QTRY_COMPARE(name.text(), u"Forest"_s);
        QTest::keyClicks(&app.find<QPlainTextEdit>("noteText"), u"unsaved"_s);
        app.reopen();
        QTRY_COMPARE(app.names(), QStringList({u"Château"_s, u"Desert <i>%1"_s, u"Forest"_s}));
        app.select({u"Forest"_s});
        QTRY_COMPARE(app.find<QPlainTextEdit>("noteText").toPlainText(), u"unsaved"_s);
    }

    void sortsAndSelectsFromTheKeyboard()
    {
        const OpenWindow app;
        app.addLevels({u"c"_s, u"a"_s, u"d"_s, u"b"_s});
        auto &order = app.find<QComboBox>("order");
        order.setCurrentIndex(Query::ByName);
        const auto back = qScopeGuard([&] { order.setCurrentIndex(Query::Newest); });
        QTRY_COMPARE(app.gallery().model()->index(0, 0).data().toString(), u"a"_s);
        app.press(Qt::Key_End);
        QCOMPARE(app.selectedNames(), QStringList{u"d"_s});
        app.press(Qt::SHIFT | Qt::Key_Left);
        app.press(Qt::SHIFT | Qt::Key_Left);
        QCOMPARE(app.selectedNames(), QStringList({u"b"_s, u"c"_s, u"d"_s}));
        QTest::mouseClick(app.gallery().viewport(), Qt::LeftButton, {}, {30, app.gallery().height() - 5});
        QCOMPARE(app.selectedNames(), QStringList{});
    }

    void listsMoreThanAScreenful()
    {
        const OpenWindow app;
        QStringList names;
        for (int number = 100; number < 350; ++number)
            names << QString::number(number);
        app.addLevels(names);
        QTRY_COMPARE(app.names(), names);
    }

    void turnsVehiclesAndZoomsLevels()
    {
        const OpenWindow app;
        auto &portrait = app.find<PortraitView>();
        app.window().open({sampleFiles(u"rawtech"_s).front()});
        QTRY_COMPARE(portrait.toolTip(), u"Drag to turn"_s);
        QTest::mousePress(&portrait, Qt::LeftButton, {}, {20, 50});
        QTest::mouseMove(&portrait, {120, 50});
        QTest::mouseRelease(&portrait, Qt::LeftButton);
        QCOMPARE(portrait.view().turn, 70);

        app.window().open({sampleFiles(u"tmx"_s).front()});
        QTRY_VERIFY(portrait.toolTip().contains(u"zoom"));
        QTest::keyClick(&portrait, Qt::Key_Plus);
        QCOMPARE(portrait.zoom(), 1.5);
        portrait.findChild<QMenu *>()->actions().last()->trigger();
        QCOMPARE(portrait.view().hiddenLayers, QSet<int>{0});
    }

    void comparesTwo()
    {
        const OpenWindow app;
        app.window().open({samplePath(u"Ember.txt"_s), samplePath(u"Nimbus.txt"_s)});
        app.trigger("compare");
        const auto &table = app.find<QTreeWidget>("comparison");
        int differences = 0;
        for (int row = 0; row < table.topLevelItemCount(); ++row)
            differences += table.topLevelItem(row)->text(0) != table.topLevelItem(row)->text(2) ? 1 : 0;
        QVERIFY(differences > 5 && differences < table.topLevelItemCount());
    }

    void remembersItsLayoutAndTheme()
    {
        OpenWindow app;
        app.find<QSlider>("tileSize").setValue(200);
        app.window().resize(790, 560);
        app.trigger("settings");
        app.find<QComboBox>("theme").setCurrentIndex(int(Theme::Dark));
        QVERIFY(QApplication::palette().window().color().lightness() < 60);
        app.reopen();
        QCOMPARE(app.window().height(), 560);
        QCOMPARE(app.find<QSlider>("tileSize").value(), 200);
        QCOMPARE(Settings().theme.get(), int(Theme::Dark));
    }

    void namesEveryControl()
    {
        const OpenWindow app;
        app.window().open({sampleFiles(u"tmx"_s).front()});
        for (const char *action : {"designCard", "settings", "levelFromPicture", "browse", "backups", "manual"})
            app.trigger(action);
        app.find<QWidget>("cardPreview");
        for (QWidget *control : app.window().findChildren<QWidget *>()) {
            if (control->focusPolicy() & Qt::TabFocus && !control->focusProxy() && !control->inherits("QTabBar") &&
                !control->window()->windowFlags().testFlag(Qt::Popup))
                QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                         qPrintable(control->metaObject()->className() + u" "_s + control->objectName()));
        }
    }

    void showsEveryPageOfTheManual()
    {
        const OpenWindow app;
        app.press(QKeySequence::HelpContents);
        auto &topics = app.find<QListWidget>("topics");
        QCOMPARE(topics.count() + 1, QDir(u":/manual"_s, u"*.md"_s).count());
        for (int row = 0; row < topics.count(); ++row) {
            topics.setCurrentRow(row);
            const QString page = app.find<QTextBrowser>("page").toPlainText();
            QVERIFY2(page.startsWith(topics.currentItem()->text() + u'\n'), qPrintable(topics.currentItem()->text()));
        }
    }
};

STOWPIX_TEST(GalleryTest)
#include "GalleryTest.moc"
