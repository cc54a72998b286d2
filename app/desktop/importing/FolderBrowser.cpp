#include "desktop/importing/FolderBrowser.h"

#include "desktop/gallery/TileView.h"
#include "desktop/shell/Widgets.h"

#include <QCheckBox>
#include <QDeadlineTimer>
#include <QDialogButtonBox>
#include <QFileSystemModel>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeView>

namespace stowpix::desktop {

/// A creation seen in a file. Its content is kept only if the file holds others too.
struct Sighting {
    QString path;
    QString id;
    Creation creation;
    bool isInGallery;
};

namespace {

struct Sightings {
    std::vector<Sighting> found;
    qsizetype done;
};

/// Reads files from `done` on for a moment, so that tiles appear as they are found.
Result<Sightings> lookThrough(Library &library, const QStringList &paths, qsizetype done)
{
    std::vector<Sighting> found;
    for (const QDeadlineTimer moment(80); done < paths.size() && !moment.hasExpired(); ++done) {
        std::vector<Finding> findings = readPath(library.kinds(), paths[done]);
        for (Finding &finding : findings) {
            if (!finding)
                continue;
            const QString id = finding->id();
            TRY_LET(entries, library.entriesWithId(id));
            if (findings.size() == 1)
                finding->content.reset();
            found.push_back({paths[done], id, std::move(*finding), !entries.empty() && !entries.front().isTrashed});
        }
    }
    return Sightings{std::move(found), done};
}

} // namespace

class FolderBrowser::Model : public QAbstractListModel {
public:
    Model(const Kinds &kinds, QObject *parent) : QAbstractListModel(parent), m_kinds(kinds) {}

    const Sighting &at(int row) const { return m_sightings[row]; }
    int rowCount(const QModelIndex & = {}) const override { return int(m_sightings.size()); }

    void clear()
    {
        beginResetModel();
        m_sightings.clear();
        endResetModel();
    }

    void append(const std::vector<Sighting> &more)
    {
        if (more.empty())
            return;
        beginInsertRows({}, rowCount(), rowCount() + int(more.size()) - 1);
        m_sightings.insert(m_sightings.end(), more.begin(), more.end());
        endInsertRows();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Sighting &seen = at(index.row());
        if (role == Qt::DisplayRole)
            return seen.creation.title();
        if (role == Qt::ToolTipRole)
            return plainToolTip(QDir::toNativeSeparators(seen.path));
        if (role != Tile::role)
            return {};
        const auto makePicture = [seen, &kinds = m_kinds](QSize size) {
            const Finding creation =
                seen.creation.content ? seen.creation : readPath(kinds, seen.path, {.withPictures = true}).front();
            return creation ? thumbnailOf(*creation, size) : QImage();
        };
        return QVariant::fromValue(
            Tile{seen.isInGallery ? Text::tr("In your gallery") : QFileInfo(seen.path).fileName(),
                 QColor(seen.creation.kind->info().colour), false, seen.id + seen.path, makePicture});
    }

private:
    const Kinds &m_kinds;
    std::vector<Sighting> m_sightings;
};

FolderBrowser::FolderBrowser(const Desk &desk, std::function<void(std::vector<Source>)> import)
    : QDialog(desk.window), m_desk(desk), m_model(new Model(desk.kinds, this)),
      m_view(named(new TileView, "found", Text::tr("Creations in the folder"))),
      m_goesDeep(new QCheckBox(Text::tr("Include subfolders"))), m_status(label({}, "quiet"))
{
    setWindowTitle(titleOf(desk.actions.browse));
    m_view->setModel(m_model);

    auto *folders = new QFileSystemModel(this);
    folders->setFilter(QDir::AllDirs | QDir::NoDotAndDotDot | QDir::Drives);
    folders->setRootPath({});
    auto *tree = named(new QTreeView, "folders", Text::tr("Folders"));
    tree->setModel(folders);
    tree->setHeaderHidden(true);
    tree->setIndentation(14);
    tree->setFrameShape(QFrame::NoFrame);
    for (int column = 1; column < folders->columnCount(); ++column)
        tree->hideColumn(column);
    auto *panes = new QSplitter;
    panes->addWidget(tree);
    panes->addWidget(m_view);
    panes->setHandleWidth(1);
    panes->setSizes({240, 760});

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *addAll = buttons->addButton(Text::tr("Add All"), QDialogButtonBox::ActionRole);
    QPushButton *addSelected = buttons->addButton(Text::tr("Add Selected"), QDialogButtonBox::AcceptRole);
    addSelected->setObjectName(u"addSelected"_s);
    addSelected->setDefault(true);
    QBoxLayout *foot = row({m_goesDeep, m_status, buttons});
    foot->setStretchFactor(m_status, 1);
    QBoxLayout *whole = column({panes, foot}, 12);
    whole->setStretchFactor(panes, 1);
    setLayout(whole);
    resize(1000, 620);

    const auto suitButtons = [=, this] {
        addAll->setEnabled(m_model->rowCount() > 0);
        addSelected->setEnabled(m_view->selectionModel()->hasSelection());
    };
    connect(m_model, &Model::rowsInserted, this, suitButtons);
    connect(m_model, &Model::modelReset, this, suitButtons);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, suitButtons);
    connect(addAll, &QPushButton::clicked, m_view, &TileView::selectAll);
    connect(addAll, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_view, &TileView::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this, import = std::move(import)] {
        m_desk.settings.lastFolder.set(m_folder);
        import(sourcesOf(m_view->selectedRows()));
    });
    connect(m_goesDeep, &QCheckBox::toggled, this, [this] { showFolder(m_folder); });
    connect(tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, folders](const QModelIndex &index) { showFolder(folders->filePath(index)); });
    const QModelIndex last = folders->index(desk.settings.lastFolder.get());
    tree->setCurrentIndex(last.isValid() ? last : folders->index(QDir::homePath()));
    const auto keepInSight = [tree] {
        if (!tree->underMouse())
            tree->scrollTo(tree->currentIndex(), QTreeView::PositionAtCenter);
    };
    // Folders above the chosen one load late, and push it out of sight.
    connect(tree->verticalScrollBar(), &QScrollBar::rangeChanged, tree, keepInSight, Qt::QueuedConnection);
    connect(folders, &QFileSystemModel::layoutChanged, tree, keepInSight, Qt::QueuedConnection);
}

FolderBrowser::~FolderBrowser()
{
    m_stopListing.request_stop();
}

void FolderBrowser::showFolder(const QString &folder)
{
    m_folder = folder;
    m_model->clear();
    m_status->clear();
    std::exchange(m_stopListing, {}).request_stop();
    m_reading.run(
        [folder, goesDeep = m_goesDeep->isChecked(), stop = m_stopListing.get_token()] {
            if (goesDeep)
                return filesUnder(folder, stop);
            QStringList paths;
            for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files))
                paths << file.filePath();
            return paths;
        },
        [this](const QStringList &paths) { readMore(paths, 0); });
}

void FolderBrowser::readMore(const QStringList &paths, qsizetype done)
{
    if (done == paths.size())
        return m_status->setText(Text::tr("%n creations", nullptr, m_model->rowCount()));
    m_status->setText(Text::tr("Looking at file %1 of %2…").arg(done + 1).arg(paths.size()));
    m_reading.run(
        m_desk.store.door().bound([paths, done](Library &library) { return lookThrough(library, paths, done); }),
        [this, paths](const Result<Sightings> &more) {
            if (!more)
                return m_status->setText(more.error().message);
            m_model->append(more->found);
            readMore(paths, more->done);
        });
}

std::vector<Source> FolderBrowser::sourcesOf(const QList<int> &rows) const
{
    std::vector<Source> sources;
    for (const int row : rows) {
        const Sighting &seen = m_model->at(row);
        sources.push_back(seen.creation.content ? Source::ofCreation(seen.creation, {Origin::File, seen.path})
                                                : Source::ofPath(seen.path));
    }
    return sources;
}

} // namespace stowpix::desktop
