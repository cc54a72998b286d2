#include "base/Files.h"
#include "kinds/BuiltInKinds.h"
#include "social/Players.h"
#include "support/Test.h"

#include <QDirIterator>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace stowpix;
using namespace stowpix::test;

/// stowpix-cli on the real servers, with and without a real keychain. Erin posts and Frank follows her.
class CommandLineTest : public QObject {
    Q_OBJECT

    struct Run {
        int status;
        QString out, err;
    };

    /// `network` and `player` say who answers if it asks for a password or a browser.
    Run run(const QStringList &arguments, const QString &network = {}, const QString &player = {})
    {
        const Credentials credentials = credentialsOf(network, player);
        QProcess cli;
        cli.start(QCoreApplication::applicationDirPath() + "/stowpix-cli", arguments);
        cli.write(credentials.password.toUtf8() + "\r\n");
        cli.closeWriteChannel();
        QString err;
        connect(&cli, &QProcess::readyReadStandardError, [&] {
            for (const QByteArray &line : cli.readAllStandardError().split('\n')) {
                err += line;
                if (line.contains("/oauth/authorize"))
                    credentials.openBrowser(QUrl::fromEncoded(line));
            }
        });
        const bool hasEnded = QTest::qWaitFor([&] { return cli.state() == QProcess::NotRunning; }, patience);
        return {hasEnded ? cli.exitCode() : -1, cli.readAllStandardOutput().trimmed(), err};
    }

    QString fileOf(const Creation &creation)
    {
        const QString code = makeCodes(builtInKinds(), creation).value().plain;
        return writeNewFile(m_folder.path(), "code", "txt", code.toLatin1()).value();
    }

    QTemporaryDir m_folder;

private slots:
    void init() { NEEDS_TESTNET(); }

    void wrongCallsAndXContactNothing()
    {
        const QString file = fileOf(freshCreation("dog"));
        for (const QStringList &call : {QStringList{"post", file},
                                        {"sign-in", "x", "ann"},
                                        {"pull", "tag", "--network", "x"},
                                        {"pull", "nonsense"},
                                        {"post", file, "--network", "bluesky", "--audience", "private"}})
            QCOMPARE(run(call).status, 2);
        QVERIFY(run({"post", file, "--network", "bluesky"}).err.contains("Sign in to Bluesky"));
        QVERIFY(run({"post", file, "--network", "x", "--text", "Hi"})
                    .out.startsWith("https://x.com/intent/tweet?text=Hi%20%23stowpix"));
    }

    void withoutAKeychainASignInLastsOneRun()
    {
        const Run refused = run({"sign-in", "bluesky", "erin.test"}, "bluesky", "erin");
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("no keychain"), qPrintable(refused.err));
        QVERIFY(run({"sign-in", "bluesky", "frank.test"}, "bluesky", "erin").err.contains("not an app password"));

        const Creation creation = freshCreation("dog");
        const Run posted =
            run({"post", fileOf(creation), "--network", "bluesky", "--sign-in", "erin.test"}, "bluesky", "erin");
        QVERIFY2(posted.status == 0, qPrintable(posted.err));
        QCOMPARE(run({"accounts"}).out, "");
        VERIFY_SOON(run({"pull", posted.out}).out.contains(creation.id()));
        QVERIFY(run({"pull", "@erin.test", "--json"}).out.contains(creation.id()));
        QVERIFY(run({"list", "--json"}).out.contains("@erin.test"));
    }

    void aKeychainKeepsPlayersSignedIn()
    {
        if (QStandardPaths::findExecutable("gnome-keyring-daemon").isEmpty())
            QSKIP("GNOME Keyring is not installed");
        // A bus of its own that starts no services, so that only this keyring can answer.
        const QString address = "unix:path=" + m_folder.filePath("bus"), settings = m_folder.filePath("bus.conf");
        VERIFY_OK(writeFile(
            settings,
            "<busconfig><listen>" + address.toUtf8() +
                "</listen><policy context='default'>"
                "<allow own='*'/><allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"));
        QProcess bus, keyring;
        const auto stopBoth = qScopeGuard([&] {
            qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
            for (QProcess *process : {&keyring, &bus}) {
                process->kill();
                process->waitForFinished();
            }
        });
        bus.start("dbus-daemon", {"--nofork", "--print-address", "--config-file", settings});
        QVERIFY(bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        keyring.start("gnome-keyring-daemon", {"--foreground", "--unlock", "--components=secrets"});
        keyring.write("password");
        keyring.closeWriteChannel();
        COMPARE_SOON(run({"sign-in", "bluesky", "erin.test"}, "bluesky", "erin").status, 0);

        for (const QString network : {"bluesky", "mastodon"}) {
            QStringList handles;
            for (const char *player : {"erin", "frank"})
                handles += run({"sign-in", network, credentialsOf(network, player).name}, network, player).out;
            QCOMPARE(run({"accounts"}).out.count(network), 2);
            const Creation creation = freshCreation("level");
            const Run posted = run({"post", fileOf(creation), "--account", handles[0], "--no-code"});
            QVERIFY2(posted.status == 0, qPrintable(posted.err));
            VERIFY_SOON(run({"pull", "home", "--account", handles[1]}).out.contains(creation.id()));

            for (QDirIterator files(QDir::homePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QByteArray content = contentOf(files.next());
                QVERIFY2(!content.contains("Jwt") && !content.contains("client_secret"), qPrintable(files.filePath()));
            }
            for (const QString &handle : handles)
                QCOMPARE(run({"sign-out", handle}).status, 0);
            QCOMPARE(run({"accounts"}).out, "");
        }
    }
};

STOWPIX_TEST(CommandLineTest)
#include "CommandLineTest.moc"
