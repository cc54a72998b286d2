#include "desktop/importing/Watching.h"

#include "desktop/shell/Widgets.h"
#include "exchange/FolderWatcher.h"

#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QUrl>

#include <array>

namespace stowpix::desktop {

Watching::Watching(const Desk &desk, Sidebar &sidebar) : m_desk(desk), m_sidebar(sidebar)
{
    connect(desk.actions.watchFolder, &QAction::triggered, this, [this] {
        choosePaths(m_desk.window, Choose::Folder, titleOf(m_desk.actions.watchFolder),
                    m_desk.settings.lastFolder.get(), {}, [this](const QStringList &paths) { watch(paths.front()); });
    });
    connect(&desk.settings, &Settings::changed, this, [this] {
        if (m_watcher)
            m_watcher->setFolders(m_desk.settings.watchedFolders());
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (m_watcher && state == Qt::ApplicationActive)
            m_watcher->rescan();
    });
    // The first folder is ours to make, so that the player can find it and save cards there.
    inBackground(
        this, [folder = desk.settings.watchedFolders().front()] { return QDir().mkpath(folder); },
        [this](bool) { start(); });
    offerGameFolders();
}

Watching::~Watching() = default;

void Watching::start()
{
    stop();
    m_watcher = std::make_unique<FolderWatcher>(m_desk.kinds, m_desk.store.door().folder());
    connect(m_watcher.get(), &FolderWatcher::imported, this, &Watching::announce);
    connect(m_watcher.get(), &FolderWatcher::foldersChanged, this, &Watching::showFolders);
    m_watcher->setFolders(m_desk.settings.watchedFolders());
    showFolders();
}

void Watching::stop()
{
    m_watcher.reset();
}

void Watching::watch(const QString &folder)
{
    m_desk.settings.setWatchedFolders(m_desk.settings.watchedFolders() << folder);
}

void Watching::offerGameFolders()
{
    const auto findAll = [&kinds = m_desk.kinds] {
        std::vector<GameFolder> all;
        for (const Kind *kind : kinds) {
            const std::vector<GameFolder> own = kind->gameFolders();
            all.insert(all.end(), own.begin(), own.end());
        }
        return all;
    };
    inBackground(this, findAll, [this](const std::vector<GameFolder> &folders) {
        for (const GameFolder &folder : folders) {
            auto *offer = new QAction(plainMenuText(Text::tr("Watch %1").arg(folder.title)), this);
            connect(offer, &QAction::triggered, this, [this, folder] { watch(folder.path); });
            m_desk.actions.fileMenu->insertAction(m_desk.actions.watchFolder, offer);
        }
    });
}

void Watching::announce(const std::vector<Outcome> &outcomes)
{
    m_desk.store.lookForChanges();
    if (outcomes.empty() || m_desk.messages.isWarning())
        return;
    Keys keys;
    for (const Outcome &outcome : outcomes)
        keys.push_back(outcome.stored->key);
    const QString title = Creation{.name = outcomes.front().name}.title();
    const QString text = outcomes.size() > 1
                             ? Text::tr("%n creations arrived in a watched folder.", nullptr, int(keys.size()))
                         : outcomes.front().stored->how == Stored::Updated
                             ? Text::tr("“%1” was saved again. Its earlier version is kept.").arg(title)
                             : Text::tr("“%1” arrived in a watched folder.").arg(title);
    m_desk.messages.tell(text, {{Text::tr("Show"), [this, keys] { emit showRequested(keys); }}});
}

void Watching::showFolders()
{
    std::vector<Sidebar::Row> rows;
    for (const WatchedFolder &folder : m_watcher->folders())
        rows.push_back(rowOf(folder));
    m_sidebar.setSection(Sidebar::Folders, Text::tr("Watched folders"), std::move(rows));
}

Sidebar::Row Watching::rowOf(const WatchedFolder &folder)
{
    const QString path = folder.path;
    const bool works = folder.state == WatchedFolder::Watched || folder.state == WatchedFolder::Polled;
    const std::array states = {Text::tr("watched"), Text::tr("polled"), Text::tr("missing"), Text::tr("failing")};
    Sidebar::Row row{u"folder:"_s + path,
                     works ? icon(u"folder"_s) : icon(u"warning"_s, QPalette::BrightText),
                     QDir(path).dirName(),
                     states[folder.state],
                     [this, path] { emit placeChosen({.folder = path}); },
                     (QDir::toNativeSeparators(path) + u'\n' + folder.failure).trimmed()};

    row.menu.push_back({Text::tr("Open Folder"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); }});
    if (!folder.refusals.isEmpty())
        row.menu.push_back(
            {Text::tr("Refused Files"), [this, refusals = folder.refusals] { m_desk.messages.sumUp({}, refusals); }});
    QStringList others = m_desk.settings.watchedFolders();
    const bool takesExports = others.front() == path;
    others.removeAll(path);
    if (!takesExports)
        row.menu.push_back({Text::tr("Export Cards Here"),
                            [=, this] { m_desk.settings.setWatchedFolders(QStringList{path} + others); }});
    if (!others.isEmpty())
        row.menu.push_back({Text::tr("Stop Watching"), [=, this] { m_desk.settings.setWatchedFolders(others); }});
    return row;
}

} // namespace stowpix::desktop
