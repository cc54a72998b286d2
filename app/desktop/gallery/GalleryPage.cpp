#include "desktop/gallery/GalleryPage.h"

#include "desktop/gallery/TileView.h"
#include "desktop/shell/Widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>
#include <QSlider>
#include <QToolButton>

#include <unordered_set>

namespace stowpix::desktop {

GalleryPage::GalleryPage(const Desk &desk)
    : m_desk(desk), m_model(desk), m_view(named(new TileView, "gallery", Text::tr("Gallery"))),
      m_search(named(new QLineEdit, "search", desk.actions.find->text())),
      m_order(named(new QComboBox, "order", Text::tr("Order"))),
      m_emptyTrash(button(desk.actions.emptyTrash, desk.actions.emptyTrash->text())), m_welcome(makeWelcome()),
      m_nothing(label({}, "quiet"))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setFocusProxy(m_view);
    m_nothing->setAlignment(Qt::AlignCenter);
    m_view->setModel(&m_model);
    m_view->setDragEnabled(true);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_view->setLayout(column({m_welcome, m_nothing}, 24)); // Over the grid, which so keeps the focus.
    m_welcome->hide();
    m_nothing->hide();
    setLayout(column({makeToolbar(), m_view}));
    layout()->setSpacing(0);

    connect(m_view, &TileView::dragStarted, this, &GalleryPage::dragStarted);
    connect(m_view, &TileView::doubleClicked, desk.actions.designCard, &QAction::trigger);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (!m_selection.empty())
            m_desk.actions.context->popup(m_view->mapToGlobal(point));
    });
    connect(desk.actions.selectAll, &QAction::triggered, m_view, &TileView::selectAll);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &GalleryPage::noteSelection);
    connect(&m_model, &GalleryModel::refreshed, this, &GalleryPage::settle);

    // The selection belongs to creations, not to rows.
    connect(&m_model, &GalleryModel::modelAboutToBeReset, this, [this] {
        m_currentRow = m_view->currentIndex().row();
        m_isResetting = true;
    });
    connect(&m_model, &GalleryModel::modelReset, this, [this] {
        m_view->setAutoScroll(false);
        select(m_selection);
        if (!m_view->currentIndex().isValid()) {
            m_view->selectionModel()->setCurrentIndex(m_model.index(std::min(m_currentRow, m_model.rowCount() - 1)),
                                                      QItemSelectionModel::NoUpdate);
        }
        m_view->setAutoScroll(true);
        m_isResetting = false;
        noteSelection();
    });
    noteSelection();
}

QLayout *GalleryPage::makeToolbar()
{
    m_search->setPlaceholderText(Text::tr("Search names, tags, notes and parts"));
    m_search->setClearButtonEnabled(true);
    m_search->setAcceptDrops(false);
    m_search->addAction(icon(u"search"_s, QPalette::Dark), QLineEdit::LeadingPosition);
    connect(m_search, &QLineEdit::textChanged, this, &GalleryPage::applyQuery);
    connect(m_search, &QLineEdit::returnPressed, m_view, [this] {
        m_view->setFocus();
        m_view->setCurrentIndex(m_model.index(0));
    });
    connect(m_desk.actions.find, &QAction::triggered, m_search, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, [this] {
        m_search->clear();
        m_view->setFocus();
    });

    m_order->addItems({Text::tr("Newest"), Text::tr("Oldest"), Text::tr("By name"), Text::tr("By kind")});
    m_order->setCurrentIndex(std::clamp<int>(m_desk.settings.order.get(), Query::Newest, Query::ByKind));
    connect(m_order, &QComboBox::currentIndexChanged, this, [this](int order) {
        m_desk.settings.order.set(order);
        applyQuery();
    });

    auto *size = named(new QSlider(Qt::Horizontal), "tileSize", Text::tr("Size of the tiles"));
    size->setToolTip(size->accessibleName());
    size->setRange(TileView::narrowestTile, TileView::widestTile);
    size->setSingleStep(10);
    size->setPageStep(40);
    size->setFixedWidth(90);
    const int remembered = m_desk.settings.tileWidth.get();
    size->setValue(remembered > 0 ? remembered : TileView::usualTile);
    m_view->setTileWidth(size->value());
    connect(size, &QSlider::valueChanged, this, [this](int width) {
        m_view->setTileWidth(width);
        m_desk.settings.tileWidth.set(width);
    });
    connect(m_desk.actions.larger, &QAction::triggered, size,
            [size] { size->triggerAction(QSlider::SliderPageStepAdd); });
    connect(m_desk.actions.smaller, &QAction::triggered, size,
            [size] { size->triggerAction(QSlider::SliderPageStepSub); });

    QBoxLayout *toolbar = row({iconButton(m_desk.actions.paste), iconButton(m_desk.actions.importFiles),
                               iconButton(m_desk.actions.browse), m_search, m_emptyTrash, m_order, size});
    toolbar->setContentsMargins(14, 12, 18, 2);
    return toolbar;
}

QWidget *GalleryPage::makeWelcome()
{
    const auto centred = [](QLabel *label) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        return label;
    };
    const auto picture = [&](const QIcon &icon, int side) {
        QToolButton *shown = new QToolButton;
        shown->setIcon(icon);
        shown->setIconSize({side, side});
        shown->setAutoRaise(true);
        shown->setFocusPolicy(Qt::NoFocus);
        shown->setAttribute(Qt::WA_TransparentForMouseEvents);
        return row({Stretch(), shown, Stretch()});
    };
    const auto way = [&](const QString &iconName, const QString &title, const QString &text) {
        QWidget *box = panel(column({picture(icon(iconName, QPalette::Link), 30), centred(heading(title, 1.1)),
                                     centred(label(text, "quiet")), Stretch()},
                                    10));
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return box;
    };
    const Actions &actions = m_desk.actions;
    const auto keyOf = [](const QAction *action) { return action->shortcut().toString(QKeySequence::NativeText); };
    QWidget *welcome = panel(column({
        Stretch(),
        picture(QIcon(u":/icons/stowpix.svg"_s), 84),
        centred(heading(Text::tr("Your dogs, vehicles and levels live here"), 1.6)),
        row({way(u"paste"_s, Text::tr("Paste"),
                 Text::tr("Copy a code or a card anywhere, then press %1.").arg(keyOf(actions.paste))),
             way(u"import"_s, Text::tr("Drop"), Text::tr("Drag files, folders or pictures onto this window.")),
             way(u"folder"_s, Text::tr("Browse"),
                 Text::tr("Press %1 to look through a folder and pick.").arg(keyOf(actions.browse)))},
            12),
        row({Stretch(), button(actions.addSamples, actions.addSamples->text(), "primary"),
             button(actions.browse, actions.browse->text()), Stretch()}),
        Stretch(),
    }));
    welcome->setObjectName(u"welcome"_s);
    return welcome;
}

void GalleryPage::showPlace(const Query &place)
{
    m_place = place;
    m_emptyTrash->setVisible(place.inTrash);
    applyQuery();
}

void GalleryPage::applyQuery()
{
    Query query = m_place;
    query.search = m_search->text();
    query.order = Query::Order(m_order->currentIndex());
    m_model.setQuery(query);
    m_view->scrollToTop();
}

void GalleryPage::reveal(const Keys &keys)
{
    m_awaited = keys;
    m_model.refresh();
}

void GalleryPage::settle()
{
    const Query &query = m_model.query();
    const bool isSearch = !query.search.trimmed().isEmpty();
    const bool isAll =
        !query.kind && !query.onlyFavourites && !query.inTrash && query.tag.isEmpty() && query.folder.isEmpty();
    if (!m_awaited.empty()) {
        select(m_awaited);
        if (m_selection.size() < m_awaited.size() && (isSearch || !isAll)) {
            m_search->clear();
            return emit wholeGalleryNeeded();
        }
        m_awaited.clear();
        m_view->scrollTo(m_view->currentIndex());
    }

    const bool isEmpty = m_model.rowCount() == 0;
    m_welcome->setVisible(isEmpty && isAll && !isSearch);
    m_nothing->setVisible(isEmpty && m_welcome->isHidden());
    m_nothing->setText(isSearch ? Text::tr("Nothing here matches your search.") : Text::tr("There is nothing here."));
    m_desk.actions.suit(int(m_selection.size()), query.inTrash);
}

void GalleryPage::select(const Keys &keys)
{
    const std::unordered_set<EntryKey> wanted(keys.begin(), keys.end());
    const Keys &rows = m_model.keys();
    const auto isWanted = [&](EntryKey key) { return wanted.contains(key); };
    QItemSelection ranges;
    for (auto end = rows.begin(); !wanted.empty() && end != rows.end();) {
        const auto start = std::find_if(end, rows.end(), isWanted);
        end = std::find_if_not(start, rows.end(), isWanted);
        if (start != end)
            ranges.select(m_model.index(int(start - rows.begin())), m_model.index(int(end - rows.begin()) - 1));
    }
    if (!ranges.isEmpty())
        m_view->selectionModel()->setCurrentIndex(ranges.front().topLeft(), QItemSelectionModel::NoUpdate);
    m_view->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

void GalleryPage::noteSelection()
{
    if (m_isResetting)
        return;
    Keys keys;
    for (const int row : m_view->selectedRows())
        keys.push_back(m_model.keys()[row]);
    m_desk.actions.suit(int(keys.size()), m_model.query().inTrash);
    if (keys != m_selection) {
        m_selection = std::move(keys);
        emit selectionChanged(m_selection);
    }
}

} // namespace stowpix::desktop
