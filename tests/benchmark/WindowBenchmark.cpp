#include "base/Files.h"
#include "benchmark/Benchmark.h"
#include "desktop/MainWindow.h"
#include "desktop/gallery/TileView.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace stowpix;
using namespace stowpix::benchmark;
using namespace stowpix::desktop;

namespace {

constexpr double threeFrames = 50; // Milliseconds, at 60 a second.

QByteArray galleryLevel(QRandomGenerator &random)
{
    QByteArray csv;
    for (int cell = 1; cell <= 24 * 16; ++cell)
        csv += QByteArray::number(random.bounded(6)) + (cell % 24 ? ',' : '\n');
    return csv;
}

/// Small levels, and then the samples, which so come first on the screen.
void fillGallery(const QString &folder, int count)
{
    Library library = Library::open(builtInKinds(), folder).value();
    QRandomGenerator random(1);
    for (int done = int(test::sampleFiles().size()); done < count;) {
        std::vector<Source> sources;
        for (; done < count && sources.size() < 2000; ++done)
            sources.push_back(Source::ofBytes(galleryLevel(random), u"level %1.csv"_s.arg(done)));
        require(importSources(library, std::move(sources), {}, [](auto &&...) {}));
    }
    require(importSources(library, {Source::ofPath(test::samplePath({}))}, {}, [](auto &&...) {}));
}

/// The longest stall while `act` is called so many times, so many milliseconds apart.
double stallWhile(int times, int apart, const std::function<void(int)> &act)
{
    QElapsedTimer clock;
    clock.start();
    return longestStall([&, done = 0]() mutable {
        if (done < times && clock.elapsed() >= done * apart)
            act(done++);
        return done == times && clock.elapsed() > times * apart + 500;
    });
}

/// From making the window until it has painted tiles.
double firstPaint(const QString &library, const QString &watched)
{
    double best = 1e9;
    for (int run = 0; run < 7; ++run) {
        QElapsedTimer clock;
        clock.start();
        MainWindow window(builtInKinds(), library, watched);
        window.show();
        auto *view = window.findChild<TileView *>();
        longestStall([&] { return view->model()->rowCount() > 0; });
        view->viewport()->repaint();
        best = std::min(best, double(clock.nsecsElapsed()) / 1e6);
    }
    return best;
}

} // namespace

STOWPIX_BENCHMARK(window)
{
    const QTemporaryDir home;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const QString small = home.filePath(u"small"_s), large = home.filePath(u"large"_s),
                  watched = home.filePath(u"watched"_s);
    fillGallery(small, 100);
    fillGallery(large, 50'000);
    QRandomGenerator random(2);
    QDir(home.path()).mkdir(u"files"_s);
    for (int number = 0; number < 5000; ++number)
        require(writeFile(home.filePath(u"files/%1.csv"_s.arg(number)), galleryLevel(random)));

    applyTheme(Theme::Light);
    const double withHundred = firstPaint(small, watched);
    compare(u"first paint with 50,000"_s, firstPaint(large, watched), u"with 100"_s, withHundred, u"ms"_s);

    MainWindow window(builtInKinds(), large, watched);
    window.resize(1280, 800);
    window.show();
    auto *view = window.findChild<TileView *>();
    auto *search = window.findChild<QLineEdit *>(u"search"_s);
    longestStall([&] { return view->model()->rowCount() == 50'000; });
    const auto stall = [](const QString &what, double longest) {
        compare(u"longest stall: "_s + what, longest, u"three frames"_s, threeFrames, u"ms"_s);
    };
    QScrollBar *bar = view->verticalScrollBar();
    stall(u"scrolling"_s, stallWhile(600, 16, [&](int step) {
              bar->setValue(step % 50 ? bar->value() + 120 : random.bounded(bar->maximum()));
          }));
    const QByteArray typed = "level 1234\b\b\b\b\b\b\b\b\b\bwings\b\b\b\b\b";
    stall(u"typing a search"_s,
          stallWhile(int(typed.size()), 120, [&](int step) { QTest::keyClick(search, typed[step]); }));
    stall(u"selecting all"_s, stallWhile(2, 500, [&](int step) { step ? view->clearSelection() : view->selectAll(); }));

    QElapsedTimer clock;
    clock.start();
    window.open({home.filePath(u"files"_s)});
    stall(u"importing 5,000 files"_s, longestStall([&] { return view->selectionModel()->hasSelection(); }));
    report(u"importing 5,000 files"_s, double(clock.elapsed()), u"ms"_s);
    report(u"peak memory of this process"_s, peakMemory(), u"MB"_s);
}
