#include "base/Files.h"
#include "base/Language.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace stowpix;
using namespace stowpix::test;

class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList forms;
        bool isFinished = false;
    };

    static QString catalogue(const QString &folder, const QString &code)
    {
        return folder + u"/stowpix_%1.ts"_s.arg(code);
    }

    static QList<Message> messagesIn(const QString &path)
    {
        QList<Message> messages;
        for (QXmlStreamReader xml(contentOf(path)); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source") {
                messages << Message{xml.readElementText()};
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                messages.last().isFinished = !xml.attributes().hasAttribute(u"type"_s);
                if (!messages.last().source.contains(u"%n"))
                    messages.last().forms << xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"numerusform") {
                messages.last().forms << xml.readElementText();
            }
        }
        return messages;
    }

    static QStringList placeholdersIn(const QString &text)
    {
        QStringList found;
        for (const auto &match : QRegularExpression(u"%\\d|--[a-z]+"_s).globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

    QTemporaryDir m_updated; ///< The catalogues, brought up to date with the source.

private slots:
    void initTestCase()
    {
        for (const Language &language : languages())
            QVERIFY(QFile::copy(catalogue(sourcePath(u"translations"_s), language.code),
                                catalogue(m_updated.path(), language.code)));
        qputenv("LUPDATE", LUPDATE);
        const Run update = runProgram(sourcePath(u"translations/update"_s), {m_updated.path()});
        QVERIFY2(update.status == 0, qPrintable(update.errors));
    }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyStringIsTranslated()
    {
        QFETCH(QString, code);
        const QList<Message> messages = messagesIn(catalogue(m_updated.path(), code));
        QVERIFY(!messages.isEmpty());
        for (const auto &[source, forms, isFinished] : messages) {
            QVERIFY2(isFinished && !forms.isEmpty() && !forms.contains(QString()), qPrintable(source));
            QVERIFY2(forms.last().contains(u"%n") == source.contains(u"%n"), qPrintable(source));
            for (const QString &form : forms)
                QVERIFY2(placeholdersIn(form) == placeholdersIn(source), qPrintable(source));
        }
        QCOMPARE(messagesIn(catalogue(sourcePath(u"translations"_s), code)).size(), messages.size());
    }

    void countsTakeTheirLanguagesForms()
    {
        const auto counted = [](const QString &code, int count) {
            QTranslator translator;
            return translator.load(u":/translations/stowpix_"_s + code)
                       ? translator.translate("Text", "%n creations", nullptr, count)
                       : QString();
        };
        QCOMPARE(Text::tr("%n creations", nullptr, 1), u"1 creation"_s);
        QCOMPARE(counted(u"de"_s, 1), u"%n Kreation"_s);
        QCOMPARE(counted(u"de"_s, 0), u"%n Kreationen"_s);
        QCOMPARE(counted(u"fr"_s, 0), u"%n création"_s);
    }

    void theCommandLineSpeaksTheSystemsLanguage()
    {
        qputenv("LANGUAGE", "es");
        qputenv("LC_ALL", "es_MX.UTF-8");
        const auto back = qScopeGuard([] {
            qunsetenv("LANGUAGE");
            qputenv("LC_ALL", "C.UTF-8");
        });
        QVERIFY(runCli({u"--help"_s}).output.startsWith("Uso: "));
    }
};

STOWPIX_TEST(TranslationsTest)
#include "TranslationsTest.moc"
