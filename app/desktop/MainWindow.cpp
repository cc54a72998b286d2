#include "desktop/MainWindow.h"

#include "desktop/details/CompareDialog.h"
#include "desktop/details/DetailsPane.h"
#include "desktop/details/PortraitView.h"
#include "desktop/gallery/GalleryPage.h"
#include "desktop/sharing/CardDialog.h"
#include "desktop/sharing/SharePanel.h"
#include "desktop/shell/HelpWindow.h"
#include "desktop/shell/SettingsDialog.h"
#include "desktop/shell/Widgets.h"

#include <QApplication>
#include <QDropEvent>
#include <QMessageBox>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace stowpix::desktop {

MainWindow::MainWindow(const Kinds &kinds, const QString &libraryFolder, const QString &watchedFolder)
    : m_settings(watchedFolder), m_store(kinds, libraryFolder), m_actions(menuBar()),
      m_messages(new MessageBar), m_desk{kinds, m_store, m_settings, m_actions, *m_messages, this}, m_editing(m_desk),
      m_intake(m_desk, m_editing), m_sharing(m_desk), m_safekeeping(m_desk), m_sidebar(new Sidebar),
      m_gallery(new GalleryPage(m_desk)), m_details(new DetailsPane(m_desk, m_editing)), m_pages(new QStackedWidget),
      m_panes(new QSplitter), m_places(m_desk, *m_sidebar), m_watching(m_desk, *m_sidebar),
      m_networking(m_desk, *m_sidebar, m_intake, m_sharing)
{
    setWindowTitle(u"Stowpix"_s);
    setWindowIcon(QIcon(u":/icons/stowpix.svg"_s));
    setAcceptDrops(true);
    layOut();
    connectParts();
    connectDialogs();
    showPlace({});
    m_gallery->setFocus();
}

MainWindow::~MainWindow()
{
    // Widgets and dialogs use the members, so they must go first.
    m_messages->cancelTasks();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete m_details;
    delete m_pages;
}

void MainWindow::layOut()
{
    for (QWidget *pane : std::initializer_list<QWidget *>{m_sidebar, m_pages, m_details})
        m_panes->addWidget(pane);
    m_panes->setStretchFactor(1, 1);
    m_panes->setChildrenCollapsible(false);
    m_panes->setSizes({210, 700, 350});
    m_panes->restoreState(m_settings.panes.get());
    m_panes->setHandleWidth(1);

    QBoxLayout *whole = column({m_panes, m_messages});
    whole->setSpacing(0);
    setCentralWidget(panel(whole));
    if (!restoreGeometry(m_settings.geometry.get()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.94));
}

void MainWindow::connectParts()
{
    connect(&m_places, &Places::chosen, this, &MainWindow::showPlace);
    connect(&m_watching, &Watching::placeChosen, this, &MainWindow::showPlace);
    connect(&m_watching, &Watching::showRequested, this, &MainWindow::reveal);
    connect(&m_networking, &Networking::pageChosen, this, &MainWindow::showPage);
    connect(&m_networking, &Networking::showRequested, this, &MainWindow::reveal);
    connect(&m_intake, &Intake::imported, this, &MainWindow::reveal);
    connect(m_gallery, &GalleryPage::wholeGalleryNeeded, m_sidebar, &Sidebar::goHome);
    connect(m_gallery, &GalleryPage::dragStarted, &m_sharing, &Sharing::dragCards);
    connect(m_gallery, &GalleryPage::selectionChanged, this, [this](const Keys &keys) {
        m_details->setSelection(keys);
        m_editing.setSelection(keys);
        m_sharing.setSelection(keys);
    });
    connect(m_details, &DetailsPane::earlierVersionChosen, this,
            [this](const Creation &creation) { m_intake.import({Source::ofCreation(creation)}); });
    connect(&m_details->sharePanel(), &SharePanel::coded, &m_sharing, &Sharing::remember);
    connect(&m_safekeeping, &Safekeeping::replacing, &m_watching, &Watching::stop);
    connect(&m_safekeeping, &Safekeeping::replaced, &m_watching, &Watching::start);
    connect(&m_safekeeping, &Safekeeping::replaced, &m_editing, &Editing::forgetHistory);
    connect(m_actions.quit, &QAction::triggered, this, &QWidget::close);
}

void MainWindow::connectDialogs()
{
    connect(m_actions.designCard, &QAction::triggered, this, [this] {
        const EntryKey key = m_gallery->selection().front();
        inBackground(this, m_store.door().bound([key](Library &library) { return loadEntry(library, key); }),
                     [this, key, view = m_details->portrait().view()](const Result<Creation> &creation) {
                         if (m_messages->check(creation))
                             present(new CardDialog(m_desk, m_sharing, m_editing, key, *creation, view));
                     });
    });
    m_details->sharePanel().addButton(m_actions.post);
    connect(m_actions.post, &QAction::triggered, this,
            [this] { m_networking.compose(m_gallery->selection().front(), m_details->portrait().view()); });
    connect(m_actions.compare, &QAction::triggered, this, [this] {
        const auto inspectBoth = [keys =
                                      m_gallery->selection()](Library &library) -> Result<std::array<Inspection, 2>> {
            TRY_LET(left, inspect(library, keys.front()));
            TRY_LET(right, inspect(library, keys.back()));
            return std::array{std::move(left), std::move(right)};
        };
        inBackground(this, m_store.door().bound(inspectBoth), [this](const auto &both) {
            if (m_messages->check(both))
                present(new CompareDialog(this, both->front(), both->back()));
        });
    });
    connect(m_actions.settings, &QAction::triggered, this, [this] { present(new SettingsDialog(m_desk)); });
    connect(m_actions.manual, &QAction::triggered, this, [this] {
        auto *help = findChild<HelpWindow *>();
        (help ? help : new HelpWindow(this))->show();
    });
    connect(m_actions.about, &QAction::triggered, this, [this] {
        auto *about = new QMessageBox(QMessageBox::NoIcon, m_actions.about->text(),
                                      u"Stowpix "_s + QApplication::applicationVersion(), QMessageBox::Close, this);
        about->setIconPixmap(windowIcon().pixmap(64));
        about->setInformativeText(Text::tr("Share game creations as short codes and sturdy picture cards."));
        present(about);
    });
}

void MainWindow::showPage(QWidget *page)
{
    if (page != m_gallery)
        m_gallery->clearSelection();
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    m_details->setVisible(page == m_gallery);
}

void MainWindow::showPlace(const Query &place)
{
    showPage(m_gallery);
    m_gallery->showPlace(place);
}

void MainWindow::reveal(const Keys &keys)
{
    if (m_pages->currentWidget() != m_gallery)
        m_sidebar->goHome();
    m_gallery->reveal(keys);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange && Theme(m_settings.theme.get()) == Theme::System)
        QMetaObject::invokeMethod(
            this, [] { applyTheme(Theme::System); }, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    Parcel::acceptAsCopy(*event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent *event)
{
    Parcel::acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    if (Parcel::acceptAsCopy(*event))
        m_intake.import(Parcel(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent *)
{
    m_details->commitTyping();
    m_settings.geometry.set(saveGeometry());
    if (m_details->isVisible())
        m_settings.panes.set(m_panes->saveState());
}

} // namespace stowpix::desktop
