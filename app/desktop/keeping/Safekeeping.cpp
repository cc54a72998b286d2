#include "desktop/keeping/Safekeeping.h"

#include "desktop/shell/Widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>

using namespace std::chrono_literals;

namespace stowpix::desktop {
namespace {

QString timeOf(const Backup &backup)
{
    return QLocale().toString(backup.made.toLocalTime(), QLocale::ShortFormat);
}

QString libraryFilter()
{
    return Text::tr("Stowpix libraries") + u" (*.stowpix)"_s;
}

} // namespace

Safekeeping::Safekeeping(const Desk &desk) : m_desk(desk)
{
    connect(desk.actions.backups, &QAction::triggered, this, &Safekeeping::showBackups);
    connect(desk.actions.exportLibrary, &QAction::triggered, this, &Safekeeping::exportLibrary);
    connect(desk.actions.mergeLibrary, &QAction::triggered, this, &Safekeeping::mergeLibrary);
    connect(&desk.store, &Store::failed, this, &Safekeeping::dealWith);
    m_backupTimer.callOnTimeout(this, &Safekeeping::backUpIfDue);
    m_backupTimer.start(5s); // Once the window is up and idle.
}

template <typename Job, typename Done>
void Safekeeping::runTask(const QString &title, Job job, Done done)
{
    inBackground(this, m_desk.store.door().bound(std::move(job)),
                 [this, task = m_desk.messages.startTask(title, Task::RunsToTheEnd), done](const auto &result) {
                     m_desk.store.lookForChanges();
                     if (m_desk.messages.check(result))
                         done(result);
                 });
}

void Safekeeping::backUpIfDue()
{
    m_backupTimer.start(10min);
    inBackground(this, m_desk.store.door().bound([](Library &library) { return library.backUpIfDue(); }),
                 [this](const Status &status) {
                     if (!status)
                         m_desk.store.reportFailure(status.error());
                 });
}

void Safekeeping::showBackups()
{
    auto *dialog = new QDialog(m_desk.window);
    dialog->setWindowTitle(titleOf(m_desk.actions.backups));
    auto *list = named(new QListWidget, "backupList", dialog->windowTitle());
    list->setSpacing(3);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *backUp = buttons->addButton(Text::tr("Back Up Now"), QDialogButtonBox::ActionRole);
    QPushButton *chosen = buttons->addButton(m_desk.actions.restore->text(), QDialogButtonBox::AcceptRole);
    backUp->setObjectName(u"backUpNow"_s);
    chosen->setObjectName(u"restoreBackup"_s);
    chosen->setEnabled(false);
    dialog->setLayout(column({label(Text::tr("Stowpix backs up your library by itself. Restoring a backup first "
                                             "backs up what you have now.")),
                              list, buttons},
                             16));
    dialog->resize(460, 380);

    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(backUp, &QPushButton::clicked, dialog, [this, dialog] {
        dialog->reject();
        runTask(
            Text::tr("Backing up…"), [](Library &library) { return library.backUp(); },
            [this](const auto &) { m_desk.messages.tell(Text::tr("The library is backed up.")); });
    });
    inBackground(
        dialog, [folder = m_desk.store.door().folder()] { return Library::backups(folder); },
        [=, this](const std::vector<Backup> &backups) {
            for (const Backup &backup : backups)
                list->addItem(timeOf(backup) + u"  ·  "_s + Text::tr("%n creations", nullptr, backup.creations));
            list->setCurrentRow(0);
            chosen->setEnabled(!backups.empty());
            connect(dialog, &QDialog::accepted, this, [=, this] { restore(backups.at(list->currentRow())); });
        });
    present(dialog);
}

void Safekeeping::restore(const Backup &backup)
{
    runTask(
        Text::tr("Restoring…"), [backup](Library &library) { return library.restore(backup.path); },
        [this, backup](const auto &) {
            emit replaced();
            m_desk.messages.tell(Text::tr("Restored the backup of %1.").arg(timeOf(backup)));
        });
}

void Safekeeping::exportLibrary()
{
    const QString start = QDir(m_desk.settings.lastFolder.get()).filePath(u"Stowpix.stowpix"_s);
    choosePaths(m_desk.window, Choose::NewFile, titleOf(m_desk.actions.exportLibrary), start, libraryFilter(),
                [this](const QStringList &paths) {
                    runTask(
                        Text::tr("Saving…"), [paths](Library &library) { return library.exportTo(paths.front()); },
                        [this, paths](const auto &) {
                            m_desk.messages.tell(Text::tr("Saved %1.").arg(QFileInfo(paths.front()).fileName()));
                        });
                });
}

void Safekeeping::mergeLibrary()
{
    const auto tell = [this](const Result<Merged> &merged) {
        m_desk.store.lookForChanges();
        if (m_desk.messages.check(merged)) {
            m_desk.messages.sumUp(Text::tr("Added %n creations.", nullptr, merged->added) + u' ' +
                                      Text::tr("%n were already there.", nullptr, merged->alreadyThere),
                                  merged->refusals, merged->ending);
        }
    };
    const auto start = [this, tell](const QStringList &paths) {
        const auto merge = [paths, task = m_desk.messages.startTask(Text::tr("Importing…"))](Library &library) {
            return library.merge(paths.front(), [&](qint64 done, qint64 total) {
                task->setProgress(done, total);
                return !task->isCancelled();
            });
        };
        inBackground(this, m_desk.store.door().bound(merge), tell);
    };
    choosePaths(m_desk.window, Choose::File, titleOf(m_desk.actions.mergeLibrary), m_desk.settings.lastFolder.get(),
                libraryFilter(), start);
}

void Safekeeping::dealWith(const Error &error)
{
    if (error.cause != Error::Invalid)
        return m_desk.messages.warn(error.message);
    emit replacing();
    m_desk.store.setAside([this](const Result<QString> &place) {
        if (!m_desk.messages.check(place))
            return;
        emit replaced();
        inBackground(
            this, [folder = m_desk.store.door().folder()] { return Library::backups(folder); },
            [this, place](const std::vector<Backup> &backups) {
                std::vector<Offer> offers;
                if (!backups.empty()) {
                    offers.push_back({Text::tr("Restore the backup of %1").arg(timeOf(backups.front())),
                                      [this, latest = backups.front()] { restore(latest); }});
                }
                m_desk.messages.warn(Text::tr("The library was damaged. It has been set aside in %1.")
                                         .arg(QDir::toNativeSeparators(*place)),
                                     offers);
            });
    });
}

} // namespace stowpix::desktop
