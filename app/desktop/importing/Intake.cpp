#include "desktop/importing/Intake.h"

#include "base/Files.h"
#include "desktop/importing/FolderBrowser.h"
#include "desktop/importing/PictureLevelDialog.h"
#include "desktop/keeping/Editing.h"
#include "desktop/shell/Widgets.h"
#include "social/Collecting.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMetaMethod>
#include <QMimeData>

namespace stowpix::desktop {

struct Intake::Tally {
    Keys added, all;
    QString title; ///< Of the last creation.
    QStringList refusals;
    Status status;
    bool isRevealed = true;

    void count(const Outcome &outcome)
    {
        if (!outcome.stored) {
            refusals << explain(outcome.source, outcome.stored.error());
            return;
        }
        all.push_back(outcome.stored->key);
        if (outcome.stored->how == Stored::Added || outcome.stored->how == Stored::Restored)
            added.push_back(outcome.stored->key);
        title = Creation{.name = outcome.name}.title();
    }

    QString summary() const
    {
        if (all.size() == 1)
            return (added.empty() ? Text::tr("“%1” is already there.") : Text::tr("Added “%1”.")).arg(title);
        QStringList sentences;
        if (!added.empty())
            sentences << Text::tr("Added %n creations.", nullptr, int(added.size()));
        if (all.size() > added.size())
            sentences << Text::tr("%n were already there.", nullptr, int(all.size() - added.size()));
        return sentences.join(u' ');
    }
};

Intake::Intake(const Desk &desk, Editing &editing) : m_desk(desk), m_editing(editing)
{
    m_pool.setMaxThreadCount(4);
    const Actions &actions = desk.actions;
    const auto paste = [this](const Format *format) {
        const QMimeData *data = QApplication::clipboard()->mimeData();
        import(data ? Parcel(*data) : Parcel(), format);
    };
    connect(actions.paste, &QAction::triggered, this, [paste] { paste(nullptr); });
    connect(actions.importFiles, &QAction::triggered, this, [this] { chooseFiles(nullptr); });
    for (const Format *format : desk.kinds.formats()) {
        const Format::Info info = format->info();
        actions.importAs->addAction(info.title + u'…', this, [this, format] { chooseFiles(format); });
        if (info.isText)
            actions.pasteAs->addAction(info.title, this, [paste, format] { paste(format); });
    }
    connect(actions.addSamples, &QAction::triggered, this, &Intake::addSamples);
    connect(actions.browse, &QAction::triggered, this, [this] {
        present(new FolderBrowser(m_desk, [this](std::vector<Source> sources) { import(std::move(sources)); }));
    });
    connect(actions.levelFromPicture, &QAction::triggered, this, [this] {
        present(new PictureLevelDialog(m_desk, [this](const Creation &level) { import({Source::ofCreation(level)}); }));
    });
    connect(QApplication::clipboard(), &QClipboard::dataChanged, this, &Intake::offerClipboard);
}

void Intake::import(std::vector<Source> sources, const Format *format, const QStringList &refusals)
{
    start(std::move(sources), format, {.refusals = refusals});
}

void Intake::importInPlace(std::vector<Source> sources)
{
    start(std::move(sources), nullptr, {.isRevealed = false});
}

void Intake::start(std::vector<Source> sources, const Format *format, const Tally &opening)
{
    const auto job = [door = m_desk.store.door(), task = m_desk.messages.startTask(Text::tr("Importing…")),
                      companionPaths = m_desk.settings.companionPaths.get(), format, opening,
                      sources = std::make_shared<std::vector<Source>>(std::move(sources))] {
        Tally tally = opening;
        tally.status = door.use([&](Library &library) -> Status {
            TRY_LET(companions, readCompanions(companionPaths));
            return importSources(library, std::move(*sources), {format, companions, true, task->stopToken()},
                                 [&](const std::vector<Outcome> &outcomes, ImportProgress progress) {
                                     for (const Outcome &outcome : outcomes)
                                         tally.count(outcome);
                                     task->setProgress(progress.done, progress.total);
                                 });
        });
        return tally;
    };
    inBackground(this, job, std::bind_front(&Intake::conclude, this), m_pool);
}

void Intake::conclude(const Tally &tally)
{
    QString summary = tally.summary();
    std::vector<Offer> offers;
    if (!tally.added.empty())
        offers.push_back(m_editing.offerUndoOfAdding(tally.added, summary));
    if (!tally.all.empty() && tally.isRevealed)
        emit imported(tally.all);
    if (tally.status && tally.all.empty() && tally.refusals.isEmpty())
        summary = Text::tr("The folder holds no creation.");
    m_desk.messages.sumUp(summary, tally.refusals, tally.status, offers);
}

void Intake::import(const Parcel &parcel, const Format *format)
{
    if (parcel.pictureFile.isEmpty() && !parcel.paths.isEmpty())
        return importPaths(parcel.paths, format);
    const auto read = [parcel, format, &kinds = m_desk.kinds, paths = m_desk.settings.companionPaths.get(),
                       task = m_desk.messages.startTask(Text::tr("Importing…"), Task::RunsToTheEnd)] {
        const Result<Companions> companions = readCompanions(paths);
        return companions ? parcel.read(kinds, {format, *companions, true})
                          : std::vector<Finding>{fail(companions.error())};
    };
    inBackground(
        this, read,
        [this, format, paths = parcel.paths, link = parcel.link](const std::vector<Finding> &findings) {
            const bool foundNothing = findings.size() == 1 && !findings.front();
            if (foundNothing && !paths.isEmpty())
                importPaths(paths, format);
            else if (foundNothing && link.isValid() && isSignalConnected(QMetaMethod::fromSignal(&Intake::linkGiven)))
                emit linkGiven(link);
            else
                importFindings(findings);
        },
        m_pool);
}

void Intake::importPaths(const QStringList &paths, const Format *format)
{
    std::vector<Source> sources;
    for (const QString &path : paths)
        sources.push_back(Source::ofPath(path));
    import(std::move(sources), format);
}

void Intake::importFindings(const std::vector<Finding> &findings)
{
    std::vector<Source> sources;
    QStringList refusals;
    for (const Finding &finding : findings) {
        if (finding)
            sources.push_back(Source::ofCreation(*finding, {Origin::Clipboard}));
        else
            refusals << finding.error().message;
    }
    import(std::move(sources), nullptr, refusals);
}

void Intake::open(const QStringList &inputs)
{
    std::vector<Source> sources;
    for (const QString &input : inputs) {
        if (const std::optional<QUrl> link = linkToFetch(m_desk.kinds, input))
            emit linkGiven(*link);
        else
            sources.push_back(QDir::isAbsolutePath(input) ? Source::ofPath(input) : Source::ofBytes(input.toUtf8()));
    }
    if (!sources.empty())
        import(std::move(sources));
}

void Intake::chooseFiles(const Format *format)
{
    choosePaths(m_desk.window, Choose::Files, titleOf(m_desk.actions.importFiles), m_desk.settings.lastFolder.get(), {},
                [this, format](const QStringList &paths) {
                    m_desk.settings.lastFolder.set(QFileInfo(paths.front()).path());
                    importPaths(paths, format);
                });
}

void Intake::addSamples()
{
    std::vector<Source> sources;
    for (const QFileInfo &sample : QDir(u":/samples"_s).entryInfoList())
        sources.push_back(Source::ofBytes(readFile(sample.filePath()).value(), sample.fileName()));
    import(std::move(sources));
}

void Intake::offerClipboard()
{
    const QClipboard *clipboard = QApplication::clipboard();
    if (!m_desk.settings.watchesClipboard.get() || clipboard->ownsClipboard())
        return;
    const QMimeData *data = clipboard->mimeData();
    if (!data || Parcel::isSecret(*data))
        return;
    const auto findNew = [parcel = Parcel(*data)](Library &library) -> Result<std::vector<Finding>> {
        std::vector<Finding> findings = parcel.read(library.kinds(), {.withPictures = true});
        std::erase_if(findings, [&](const Finding &finding) {
            return !finding || !library.entriesWithId(finding->id()).value_or(std::vector<Entry>()).empty();
        });
        return findings;
    };
    m_clipboardCheck.run(m_desk.store.door().bound(findNew), [this](const Result<std::vector<Finding>> &findings) {
        if (!findings || findings->empty())
            return;
        const QString text = findings->size() == 1
                                 ? Text::tr("You copied “%1”.").arg(findings->front()->title())
                                 : Text::tr("You copied %n creations.", nullptr, int(findings->size()));
        m_desk.messages.tell(text, {{Text::tr("Add"), [this, findings] { importFindings(*findings); }}});
        QApplication::alert(m_desk.window);
    });
}

} // namespace stowpix::desktop
