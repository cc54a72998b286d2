#include "base/Files.h"
#include "benchmark/Benchmark.h"
#include "desktop/MainWindow.h"
#include "desktop/gallery/TileView.h"
#include "desktop/importing/FolderBrowser.h"
#include "desktop/shell/Theme.h"
#include "kinds/BuiltInKinds.h"
#include "support/Program.h"

#include <QLabel>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cmath>

using namespace stowpix;
using namespace stowpix::benchmark;
using namespace stowpix::desktop;

namespace {

/// A square Tiled map of hills, with a little scatter.
QByteArray hillyMap(int side, int seed = 0)
{
    QRandomGenerator random(seed);
    QByteArrayList cells;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const double height = 5 + 2 * std::sin(x / 7.0 + seed) + 2 * std::cos(y / 5.0 + x / 19.0);
            cells << QByteArray::number(random.bounded(30) ? int(height) : 10 + random.bounded(6));
        }
    }
    const QByteArray size = "width=\"" + QByteArray::number(side) + "\" height=\"" + QByteArray::number(side) + '"';
    return "<map orientation=\"orthogonal\" tilewidth=\"16\" tileheight=\"16\" " + size + "><layer name=\"Ground\" " +
           size + "><data encoding=\"csv\">" + cells.join(',') + "</data></layer></map>";
}

/// Whole runs of the program, from its start to its end.
void timeCommands(const QTemporaryDir &home, const QString &size)
{
    for (const char *call : {"info map.tmx", "convert map.tmx -o map.tmj", "code map.tmx", "card map.tmx -o card.png",
                             "info card.png", "import map.tmx --library scripted"}) {
        const auto run = [&] {
            if (const test::Run ended = test::runCli(QString::fromLatin1(call).split(u' '), {}, home.path());
                ended.status != 0)
                qFatal("%s", qPrintable(ended.errors));
        };
        report(size + u": "_s + QLatin1String(call), bestTime(run), u"ms"_s);
    }
}

/// From the player's act until the window shows its result.
void timeAct(const QString &what, const std::function<void()> &act, const std::function<bool()> &isShown)
{
    double stall = 0;
    const auto whole = [&] {
        stall = bestTime(act, 1);
        stall = std::max(stall, longestStall(isShown));
    };
    const double time = bestTime(whole, 1);
    report(what, time, u"ms, with a longest stall of %1"_s.arg(qRound(stall)));
}

void timeWindow(const QTemporaryDir &home, const QString &size, int files)
{
    MainWindow window(builtInKinds(), home.filePath(u"library"_s), home.filePath(u"watched"_s));
    window.show();
    longestStall([&] { return window.findChild<QWidget *>(u"welcome"_s)->isVisible(); });
    auto *messages = window.findChild<MessageBar *>();
    const auto timeAction = [&](const QString &what, const QString &name) {
        messages->clear();
        timeAct(
            size + what, [&] { window.findChild<QAction *>(name)->trigger(); },
            [&] { return !messages->text().isEmpty(); });
    };

    timeAct(
        size + u": open a file, until its code shows"_s, [&] { window.open({home.filePath(u"map.tmx"_s)}); },
        [&] { return !window.findChild<QLabel *>(u"advice"_s)->text().isEmpty(); });
    timeAction(u": copy the code"_s, u"copyCode"_s);
    timeAction(u": paste it"_s, u"paste"_s);
    timeAction(u": export the card"_s, u"exportCard"_s);

    for (int number = 0; number < files; ++number)
        writeNewFile(home.filePath(u"shelf"_s), QString::number(number), u"tmx"_s, hillyMap(32, number)).value();
    window.findChild<QAction *>(u"browse"_s)->trigger();
    auto *browser = window.findChild<FolderBrowser *>();
    timeAct(
        u"browse a folder of %1 maps"_s.arg(files), [&] { browser->showFolder(home.filePath(u"shelf"_s)); },
        [&] { return browser->findChild<TileView *>()->model()->rowCount() == files; });
}

} // namespace

STOWPIX_BENCHMARK(features)
{
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    Settings().lastFolder.set(settings.path());
    applyTheme(Theme::Light);
    for (const auto &[side, files] : {std::pair{16, 10}, {100, 200}, {316, 2000}}) {
        const QTemporaryDir home;
        const QString size = u"%1 x %1"_s.arg(side);
        require(writeFile(home.filePath(u"map.tmx"_s), hillyMap(side)));
        timeCommands(home, size);
        timeWindow(home, size, files);
    }
}
