#include "benchmark/Benchmark.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QTimer>

#include <cstdio>
#include <map>

namespace stowpix::benchmark {
namespace {

std::map<QString, void (*)()> &registeredBenchmarks()
{
    static std::map<QString, void (*)()> benchmarks;
    return benchmarks;
}

} // namespace

bool registerBenchmark(const char *name, void (*run)())
{
    return registeredBenchmarks().emplace(name, run).second;
}

void require(const Status &status)
{
    if (!status)
        qFatal("%s", qPrintable(status.error().message));
}

double bestTime(const std::function<void()> &job, int runs)
{
    qint64 best = std::numeric_limits<qint64>::max();
    for (QElapsedTimer timer; runs > 0; --runs) {
        timer.start();
        job();
        best = std::min(best, timer.nsecsElapsed());
    }
    return double(best) / 1e6;
}

double longestStall(const std::function<bool()> &step)
{
    QEventLoop loop;
    QTimer beat;
    QElapsedTimer gap;
    qint64 longest = 0;
    beat.setTimerType(Qt::PreciseTimer);
    beat.callOnTimeout([&] {
        longest = std::max(longest, gap.nsecsElapsed());
        gap.start();
        if (step())
            loop.quit();
    });
    gap.start();
    beat.start(1);
    QTimer::singleShot(60'000, &loop, [] { qFatal("The window did not get there"); });
    loop.exec();
    return double(longest) / 1e6;
}

void report(const QString &what, double value, const QString &unit)
{
    std::printf("  %-52s %11.2f %s\n", qPrintable(what), value, qPrintable(unit));
}

void compare(const QString &what, double ours, const QString &referenceName, double reference, const QString &unit)
{
    std::printf("  %-52s %11.2f %s = %.3f x %s (%.2f)\n", qPrintable(what), ours, qPrintable(unit), ours / reference,
                qPrintable(referenceName), reference);
}

double peakMemory()
{
    QFile status(u"/proc/self/status"_s);
    const QByteArray lines = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return lines.mid(lines.indexOf("VmHWM:")).simplified().split(' ').value(1).toDouble() / 1024;
}

} // namespace stowpix::benchmark

/// Runs the benchmarks named as arguments, or all of them.
int main(int argc, char **argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication app(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    int runs = 0;
    for (const auto &[name, run] : stowpix::benchmark::registeredBenchmarks()) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            std::printf("%s\n", qPrintable(name));
            run();
            ++runs;
        }
    }
    return runs > 0 ? 0 : 2;
}
