#include "social/Http.h"

#include "base/Compression.h"
#include "social/ScriptedServer.h"
#include "support/Test.h"

#include <QProcess>
#include <QSslKey>
#include <QTimer>

using namespace stowpix;
using namespace stowpix::test;
using namespace std::chrono_literals;

class HttpTest : public QObject {
    Q_OBJECT

    using Answer = ScriptedServer::Answer;

    static Answer redirectTo(const QUrl &url, int status = 302)
    {
        return {status, {}, {{"Location", url.toEncoded()}}};
    }

    /// A new self-signed certificate, or nothing if there is no openssl program.
    static std::optional<QSslConfiguration> certificateFor(const QString &host)
    {
        QProcess openssl;
        openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                                  "-keyout", "-", "-subj", "/CN=" + host, "-addext", "subjectAltName=DNS:" + host});
        if (!openssl.waitForFinished())
            return {};
        const QByteArray pem = openssl.readAllStandardOutput();
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(pem));
        tls.setPrivateKey(QSslKey(pem, QSsl::Ec));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        return tls;
    }

    static void trust(const QSslConfiguration &server)
    {
        QSslConfiguration client = QSslConfiguration::defaultConfiguration();
        client.setCaCertificates({server.localCertificate()});
        QSslConfiguration::setDefaultConfiguration(client);
    }

    const Reach m_loopback{true};
    RateLimits m_limits;
    Http m_http{m_loopback, m_limits};

private slots:
    void knowsWhichAddressesArePublic()
    {
        for (const char *address : {"0.0.0.0",
                                    "10.1.2.3",
                                    "100.64.0.1",
                                    "127.0.0.1",
                                    "127.9.9.9",
                                    "169.254.1.1",
                                    "172.16.0.1",
                                    "172.31.255.255",
                                    "192.168.1.1",
                                    "198.18.0.1",
                                    "224.0.0.1",
                                    "255.255.255.255",
                                    "::",
                                    "::1",
                                    "fe80::1",
                                    "fc00::1",
                                    "fd12::1",
                                    "ff02::1",
                                    "::ffff:10.0.0.1",
                                    "::10.0.0.1",
                                    "64:ff9b::192.168.0.1",
                                    "2002:a00:1::",
                                    "2001::1",
                                    ""})
            QVERIFY2(!isPublic(QHostAddress(address)), address);
        for (const char *address : {"1.2.3.4", "100.128.0.1", "172.15.0.1", "172.32.0.1", "223.1.1.1", "2a00::1",
                                    "::ffff:1.2.3.4", "64:ff9b::1.2.3.4"})
            QVERIFY2(isPublic(QHostAddress(address)), address);
    }

    void admitsOnlyHttps()
    {
        for (const char *url :
             {"http://example.org/", "file:///etc/hosts", "ftp://example.org/", "data:,a", "qrc:/a", "https:/a", ""})
            VERIFY_REFUSED(Reach().admit(QUrl(url)), "https://");
        QCOMPARE(Reach().admit(QUrl("https://me:secret@example.org/a?b#c")).value(), QUrl("https://example.org/a?b"));
    }

    void offersNoLinkIntoThePlayersNetwork()
    {
        for (const char *link :
             {"http://example.org/", "https://192.168.1.1/", "https://[::1]/", "https://2130706433/", "https://router/",
              "https://localhost./", "https://Printer.local/", "https://a.localhost/", "file:///a", ""})
            QVERIFY2(!Reach().mayOffer(QUrl(link)), link);
        for (const char *link : {"https://example.org/@a/1", "https://example.org./", "https://local.example/"})
            QVERIFY2(Reach().mayOffer(QUrl(link)), link);
    }

    void loopbackAdmitsNothingElse()
    {
        QVERIFY(Reach::fromEnvironment().loopbackOnly);
        VERIFY_REFUSED(m_loopback.admit(QUrl("https://example.org/")), "not contacted");
        VERIFY_REFUSED(m_loopback.admit(QUrl("http://10.0.0.1/")), "not contacted");
        const Reach reach{true, {{"example.org", QUrl("http://localhost:9")}}};
        QCOMPARE(reach.admit(QUrl("https://example.org/a?b")).value(), QUrl("http://localhost:9/a?b"));
    }

    void neverConnectsToThisMachineUnlessTold()
    {
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const Reach internet;
        Http http(internet, m_limits);
        for (const char *host : {"127.0.0.1", "localhost", "127.1", "2130706433", "0x7f.0.0.1", "[::ffff:127.0.0.1]"})
            VERIFY_REFUSED(http.download(u"https://%1:%2/"_s.arg(host).arg(listener.serverPort())), "private network");
        QVERIFY(!listener.waitForNewConnection(0));
    }

    void checksTheCertificateAgainstTheName()
    {
        const auto right = certificateFor("localhost"), wrong = certificateFor("other.test");
        if (!right || !wrong)
            QSKIP("There is no openssl program");
        ScriptedServer honest(right), impostor(wrong);
        honest.on("/", {200, "hello"});
        VERIFY_REFUSED(Http(m_loopback, m_limits).download(honest.url("/")), "not secure");
        trust(*wrong);
        VERIFY_REFUSED(Http(m_loopback, m_limits).download(impostor.url("/")), "not secure");
        QVERIFY(honest.heard().isEmpty() && impostor.heard().isEmpty());
        trust(*right);
        const auto trusted = Http(m_loopback, m_limits).download(honest.url("/"));
        VERIFY_OK(trusted);
        QCOMPARE(*trusted, "hello");
        QCOMPARE(honest.heard().first().headers["host"], honest.url().authority());
    }

    void aTokenStaysWithItsOrigin()
    {
        ScriptedServer own, other;
        own.on("/a", redirectTo(QUrl("/b")));
        own.on("/b", redirectTo(other.url("/c")));
        other.on("/c", redirectTo(own.url("/d")));
        own.on("/d", {200, "end"});
        QCOMPARE(m_http.fetch({.url = own.url("/a"), .token = "secret"}).value().body, "end");
        QCOMPARE(own.heard("/b").first().headers["authorization"], "Bearer secret");
        QVERIFY(!other.heard().first().headers.contains("authorization"));
        QVERIFY(!own.heard("/d").first().headers.contains("authorization"));
    }

    void redirectsAreCheckedAndCounted()
    {
        ScriptedServer server, other;
        server.on("/file", redirectTo(QUrl("file:///nowhere")));
        server.on("/loop", redirectTo(QUrl("/loop")));
        server.on("/post", redirectTo(other.url("/"), 307));
        VERIFY_REFUSED(m_http.download(server.url("/file")), "https://");
        VERIFY_REFUSED(m_http.download(server.url("/loop")), "302");
        QCOMPARE(server.heard("/loop").size(), 6);
        VERIFY_REFUSED(m_http.fetch(Request::posting(server.url("/post"), {{"password", "secret"}})), "307");
        QVERIFY(other.heard().isEmpty());
    }

    void keepsNoCookies()
    {
        ScriptedServer server;
        server.on("/", {200, {}, {{"Set-Cookie", "a=b"}}});
        VERIFY_OK(m_http.download(server.url("/")));
        VERIFY_OK(m_http.download(server.url("/")));
        QVERIFY(!server.heard().last().headers.contains("cookie"));
    }

    void capsTheSize()
    {
        ScriptedServer server;
        server.on("/exact", {200, QByteArray(1000, 'a')});
        server.on("/announced", {200, "a", {{"Content-Length", "99999999999"}}});
        server.on("/packed", {200, compress(QByteArray(200'000, 'a'), Packing::Gzip), {{"Content-Encoding", "gzip"}}});
        QCOMPARE(m_http.fetch({.url = server.url("/exact"), .mostBytes = 1000}).value().body.size(), 1000);
        VERIFY_REFUSED(m_http.fetch({.url = server.url("/exact"), .mostBytes = 999}), "limit");
        VERIFY_REFUSED(m_http.download(server.url("/announced")), "limit of 64 MB");
        VERIFY_REFUSED(m_http.fetch({.url = server.url("/packed"), .mostBytes = 1000}), "limit");
    }

    void givesUpOnSilence()
    {
        ScriptedServer server;
        server.on("/", {Answer::Silence});
        for (const Reach &reach : {Reach{true, {}, 50ms}, Reach{.loopbackOnly = true, .duration = 50ms}})
            VERIFY_REFUSED(Http(reach, m_limits).download(server.url("/")), "too long");
    }

    void aSilentServerHoldsUpDownloadsOnce()
    {
        ScriptedServer silent;
        silent.on("/a", {Answer::Silence});
        silent.on("/b", {200, "hello"});
        const Reach impatient{true, {}, 50ms};
        Http http(impatient, m_limits);
        for (const char *path : {"/a", "/b"})
            VERIFY_REFUSED(http.download(silent.url(path)), "too long");
        QCOMPARE(m_http.download(silent.url("/b")).value(), "hello");
        QCOMPARE(silent.heard("/b").size(), 1);
    }

    void stopsWhenAsked()
    {
        ScriptedServer server;
        std::stop_source stop;
        server.on("/", [&](const auto &) {
            stop.request_stop();
            return Answer{Answer::Silence};
        });
        Http http(m_loopback, m_limits, stop.get_token());
        QCOMPARE(http.download(server.url("/")).error().cause, Error::Cancelled);
        QCOMPARE(http.download(server.url("/")).error().cause, Error::Cancelled);
        QCOMPARE(server.heard().size(), 1);
    }

    void aCutReplyIsNoReply()
    {
        ScriptedServer server;
        server.on("/", {200, "half", {{"Content-Length", "8"}}});
        VERIFY_REFUSED(m_http.download(server.url("/")), "broke off");
    }

    void aCutPostIsNotSentAgain()
    {
        ScriptedServer server;
        server.on("/warm", Answer{});
        server.on("/post", {Answer::HangUp});
        for (const bool hasIdleConnection : {false, true}) {
            if (hasIdleConnection)
                VERIFY_OK(m_http.download(server.url("/warm")));
            VERIFY_REFUSED(m_http.fetch(Request::posting(server.url("/post"), {{"a", 1}})), "broke off");
        }
        QCOMPARE(server.heard("/post").size(), 2);
    }

    void saysWhenThereIsNoServer()
    {
        const QUrl gone = ScriptedServer().url("/");
        VERIFY_REFUSED(m_http.download(gone), "cannot be reached");
    }

    void waitsOutAShortRateLimit()
    {
        ScriptedServer server;
        server.on("/", [&](const auto &) {
            return server.heard().size() == 1 ? Answer{429, {}, {{"Retry-After", "1"}}} : Answer{200, "at last"};
        });
        QCOMPARE(m_http.download(server.url("/")).value(), "at last");
    }

    void respectsALongRateLimit_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("value");
        const QDateTime later = QDateTime::currentDateTimeUtc().addSecs(3600);
        const auto row = [](const char *name, int status, const QByteArray &header, const QString &value) {
            QTest::newRow(name) << status << header << value.toLatin1();
        };
        row("seconds", 429, "Retry-After", "3600");
        row("date", 429, "Retry-After", QLocale::c().toString(later, "ddd, dd MMM yyyy hh:mm:ss 'GMT'"));
        row("Bluesky", 429, "RateLimit-Reset", QString::number(later.toSecsSinceEpoch()));
        row("Mastodon", 429, "X-RateLimit-Reset", later.toString(Qt::ISODateWithMs));
        row("the last one allowed", 200, "X-RateLimit-Reset", later.toString(Qt::ISODateWithMs));
    }

    void respectsALongRateLimit()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, value);
        ScriptedServer server;
        RateLimits limits;
        server.on("/", {status, {}, {{header, value}, {"X-RateLimit-Remaining", "0"}}});
        QCOMPARE(Http(m_loopback, limits).download(server.url("/")).has_value(), status == 200);
        VERIFY_REFUSED(Http(m_loopback, limits).download(server.url("/other")), "Try again at");
        QCOMPARE(server.heard().size(), 1);
        QVERIFY(QDateTime::currentDateTime().secsTo(limits.notBefore({server.url()})) > 3000);
    }

    void textStaysTextInAddresses()
    {
        ScriptedServer server;
        const QString text = u"a&b=c+d #e/../é%20?"_s;
        VERIFY_OK(m_http.send({addressOn(server.url(), "/x/" + pathPart(text), {{"q", text}})}));
        QCOMPARE(server.heard().first().parameter("q"), text);
        QCOMPARE(server.heard().first().url.path(QUrl::FullyEncoded).count('/'), 2);
    }
};

STOWPIX_TEST(HttpTest)
#include "HttpTest.moc"
