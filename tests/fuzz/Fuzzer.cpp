#include "base/Files.h"
#include "fuzz/Exercise.h"
#include "fuzz/Targets.h"
#include "support/Paths.h"

#include <QDir>
#include <QGuiApplication>

#include <csignal>
#include <ctime>

// What libFuzzer calls. tests/fuzz/run sets the variables. Time is the processor's, so a busy machine changes nothing.

namespace {

using namespace stowpix;

/// A forged code may lawfully take a second or two, and the sanitizers make that some twenty times as long.
constexpr std::clock_t slowestRun = 60 * CLOCKS_PER_SEC;

const fuzz::Target *chosenTarget = nullptr;
std::clock_t endOfFuzzing = 0;

void writeSeeds(const QString &folder)
{
    QByteArrayList seeds = fuzz::seedsOf(*chosenTarget, fuzz::ownFiles());
    for (const QString &kind : {u"dogs"_s, u"vehicles"_s, u"levels"_s}) {
        if (test::hasCorpus())
            seeds << fuzz::seedsOf(*chosenTarget, test::corpusFiles(kind));
    }
    int number = 0;
    for (const QByteArray &seed : seeds)
        fuzz::require(writeFile(folder + u"/seed-"_s + QString::number(++number), seed).has_value(),
                      u"A seed cannot be written"_s);
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    new QGuiApplication(*argc, *argv); // Lives as long as the program.
    const auto named = fuzz::targets().find(qEnvironmentVariable("FUZZ_TARGET"));
    fuzz::require(named != fuzz::targets().end(), u"FUZZ_TARGET names no target"_s);
    chosenTarget = &named->second;
    if (const QString folder = qEnvironmentVariable("FUZZ_INPUTS"); !folder.isEmpty() && QDir(folder).isEmpty())
        writeSeeds(folder);
    if (const int seconds = qEnvironmentVariableIntValue("FUZZ_SECONDS"))
        endOfFuzzing = std::clock() + seconds * CLOCKS_PER_SEC;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const std::clock_t start = std::clock();
    chosenTarget->run(QByteArray(data, qsizetype(size)));
    fuzz::require(std::clock() - start < slowestRun, u"A small input took too long"_s);
    if (endOfFuzzing > 0 && start > endOfFuzzing)
        std::raise(SIGUSR1); // Asks libFuzzer to finish.
    return 0;
}
