#include "base/Language.h"
#include "support/Test.h"

#include <QApplication>
#include <QTemporaryDir>

#include <map>
#include <memory>

namespace {

std::map<QString, QObject *(*)()> &registeredTests()
{
    static std::map<QString, QObject *(*)()> tests;
    return tests;
}

} // namespace

bool stowpix::test::registerTest(const char *name, QObject *(*make)())
{
    return registeredTests().emplace(name, make).second;
}

int main(int argc, char **argv)
{
    // No test may touch the real library, settings or pictures.
    const QTemporaryDir home;
    qputenv("HOME", home.path().toLocal8Bit());
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qunsetenv(variable);
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    // Nor may one reach the real keychain, or any other machine.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("STOWPIX_LOOPBACK", "1");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // The debugger that Qt Test attaches after a crash can hang.
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("STOWPIX_TEST_PLATFORM", "offscreen").toLocal8Bit());

    const QApplication app(argc, argv);
    stowpix::useLanguage(QStringLiteral("en"));
    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int failures = 0, runs = 0;
    for (const auto &[name, make] : registeredTests()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments);
            ++runs;
        }
    }
    return failures > 0 || runs == 0 ? 1 : 0;
}
