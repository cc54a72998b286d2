#include "code/Code.h"
#include "window/OpenWindow.h"

#include <QLabel>
#include <QLineEdit>
#include <QTextDocumentFragment>

using namespace stowpix;
using namespace stowpix::desktop;
using namespace stowpix::test;

/// Whatever a player calls a creation stays text: in labels, tooltips, searches and file names.
class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void staysText_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("file");
        QTest::newRow("a path") << u"../x"_s << u"x.png"_s;
        QTest::newRow("a device") << u"CON"_s << u"_CON.png"_s;
        QTest::newRow("markup") << u"<b>x</b>"_s << u"b x b.png"_s;
        QTest::newRow("a placeholder") << u"%1 %n"_s << u"%1 %n.png"_s;
        QTest::newRow("a query") << u"x\" OR 'y'*"_s << u"x OR 'y'.png"_s;
        QTest::newRow("empty") << QString() << u"Unnamed.png"_s;
        QTest::newRow("emoji") << u"🐕🚜"_s << u"🐕🚜.png"_s;
        QTest::newRow("long") << QString(300, u'é') << QString(80, u'é') + u".png"_s;
    }

    void staysText()
    {
        QFETCH(QString, name);
        QFETCH(QString, file);
        Creation level = readBytes(builtInKinds(), levelCalled(u"Odd"_s), {}).at(0).value();
        level.name = name;
        const OpenWindow app;
        app.addLevels({u"Other"_s});
        app.paste(makeCodes(builtInKinds(), level)->plain);
        QTRY_COMPARE(app.selectedNames(), QStringList{level.title()});
        QCOMPARE(app.message(), u"Added “"_s + level.title() + u"”."_s);
        QTRY_COMPARE(app.find<QLineEdit>("name").text(), name);
        const QString toolTip = app.gallery().currentIndex().data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(toolTip).toPlainText(), level.title());
        for (const QLabel *shown : app.window().findChildren<QLabel *>())
            QVERIFY2(shown->text().isEmpty() || shown->textFormat() == Qt::PlainText, qPrintable(shown->text()));

        app.press(Qt::CTRL | Qt::Key_E);
        QTRY_COMPARE(filesUnder(app.watchedFolder()), QStringList{app.watchedFolder() + u'/' + file});
        QCOMPARE(readPath(builtInKinds(), app.watchedFolder() + u'/' + file).at(0)->name,
                 name.isEmpty() ? level.title() : name);

        app.find<QLineEdit>("search").setText(name);
        if (!name.isEmpty())
            QTRY_COMPARE(app.names(), QStringList{name});
    }
};

STOWPIX_TEST(NamesTest)
#include "NamesTest.moc"
