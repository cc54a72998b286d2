#include "desktop/details/DetailsPane.h"

#include "desktop/details/FactTree.h"
#include "desktop/details/PortraitView.h"
#include "desktop/keeping/Editing.h"
#include "desktop/sharing/SharePanel.h"
#include "desktop/shell/Widgets.h"

#include <QEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QToolButton>

namespace stowpix::desktop {
namespace {

/// Where it came from and what else it has been called.
std::vector<Fact> provenanceOf(const Entry &entry)
{
    const Origin &origin = entry.origin;
    std::vector<Fact> history;
    const auto add = [&](const QString &label, const QString &value) {
        if (!value.isEmpty())
            history.push_back({label, value});
    };
    add(Text::tr("Date added"), QLocale().toString(entry.added.toLocalTime(), QLocale::ShortFormat));
    add(Text::tr("From"), origin.way == Origin::Clipboard ? Text::tr("Pasted or dropped")
                          : origin.way == Origin::File    ? QDir::toNativeSeparators(origin.place)
                                                          : origin.place);
    add(Text::tr("Author"), origin.author);
    add(Text::tr("Other names"), entry.otherNames.join(u", "));
    return history;
}

QString subtitleOf(const Entry &entry, const Creation &creation)
{
    const Origin &origin = entry.origin;
    const QString source = origin.way == Origin::File ? QFileInfo(origin.place).fileName() : origin.author;
    return creation.format->info().title + (source.isEmpty() ? source : u" · "_s + source);
}

} // namespace

Result<Inspection> inspect(Library &library, EntryKey key)
{
    TRY_LET(creation, loadEntry(library, key));
    TRY_LET(entries, library.entries({&key, 1}));
    TRY_LET(versions, library.earlierVersions(key));
    const Kind &kind = *creation.kind;
    Inspection inspection{entries.empty() ? Entry() : entries.front(),
                          creation,
                          kind.describe(creation),
                          kind.details(creation),
                          kind.portrait(creation),
                          versions};
    const std::vector<Fact> &facts = inspection.description.facts;
    inspection.facts.insert(inspection.facts.begin(), facts.begin(), facts.end());
    return inspection;
}

DetailsPane::DetailsPane(const Desk &desk, Editing &editing)
    : m_desk(desk), m_editing(editing), m_count(heading({}, 1.15)), m_subtitle(label({}, "quiet")),
      m_notices(label({}, "notice")), m_portrait(new PortraitView),
      m_name(named(new QLineEdit, "name", Text::tr("Name"))),
      m_versions(new QPushButton(Text::tr("Add an Earlier Version"))), m_facts(new FactTree), m_history(new FactTree),
      m_share(new SharePanel(desk))
{
    const Actions &actions = desk.actions;
    m_name->setProperty("role", "title");
    m_name->setFont(scaledFont(font(), 1.35, QFont::DemiBold));
    m_name->setPlaceholderText(Creation().title());
    m_name->setMaxLength(longestName);
    m_subtitle->setWordWrap(false);
    m_subtitle->setIndent(5);
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_notices->setObjectName(u"notices"_s);
    m_notices->setFont(scaledFont(font(), 0.9));
    m_count->setAlignment(Qt::AlignCenter);

    m_versions->setMenu(new QMenu(this));
    m_history->setObjectName(u"history"_s);

    auto *tabs = named(new QTabWidget, "detailTabs", Text::tr("Details"));
    tabs->addTab(m_facts, Text::tr("Facts"));
    tabs->addTab(makeNotesTab(), Text::tr("Notes"));
    tabs->addTab(panel(column({m_history, m_versions})), Text::tr("History"));
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    tabs->setMinimumHeight(110);
    m_portrait->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    QBoxLayout *title = column({row({m_name, iconButton(actions.favourite)}), m_subtitle});
    title->setSpacing(0);
    QBoxLayout *single = column({m_portrait, title, m_notices, tabs});
    single->setSpacing(6);
    single->setStretchFactor(m_portrait, 10);
    single->setStretchFactor(tabs, 9);
    m_single = panel(single);

    m_manyButtons = panel(column(
        {button(actions.compare, actions.compare->text()), button(actions.tag, actions.tag->text()),
         button(actions.favourite, actions.favourite->text()), button(actions.exportCard, actions.exportCard->text()),
         button(actions.saveCodes, actions.saveCodes->text())}));
    m_many = panel(column({Stretch(), m_count, m_manyButtons, Stretch()}, 16));
    m_restore = button(actions.restore, actions.restore->text());
    connect(actions.restore, &QAction::changed, this, [this] {
        m_restore->setVisible(m_desk.actions.restore->isVisible() && m_desk.actions.restore->isEnabled());
    });

    QBoxLayout *whole = column({m_single, m_many, m_restore, m_share}, 12);
    whole->setStretchFactor(m_single, 1);
    whole->setStretchFactor(m_many, 1);
    setLayout(whole);
    m_restore->hide();

    for (QWidget *field : std::initializer_list<QWidget *>{m_name, m_tags, m_note}) {
        field->setAcceptDrops(false); // A drop anywhere imports.
        field->installEventFilter(this);
    }
    connect(m_name, &QLineEdit::returnPressed, this, &DetailsPane::commitTyping);
    connect(m_tags, &QLineEdit::returnPressed, this, &DetailsPane::commitTyping);
    connect(&desk.store, &Store::changed, this, &DetailsPane::reload);
    setSelection({});
}

QWidget *DetailsPane::makeNotesTab()
{
    m_tags = named(new QLineEdit, "tags", titleOf(m_desk.actions.tag));
    m_tags->setPlaceholderText(Text::tr("Tags, parted by commas"));
    m_note = named(new QPlainTextEdit, "noteText", titleOf(m_desk.actions.note));
    m_note->setPlaceholderText(Text::tr("A note, which stays in your library"));
    m_note->setTabChangesFocus(true);
    m_note->viewport()->setAcceptDrops(false);
    m_note->setMinimumHeight(30);
    QBoxLayout *fields = column({m_tags, m_note});
    fields->setContentsMargins(0, 4, 0, 0);
    return panel(fields);
}

bool DetailsPane::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::FocusOut)
        commitTyping();
    return false;
}

void DetailsPane::commitTyping()
{
    if (m_entry.key == 0)
        return;
    if (m_name->isModified() && m_name->text() != m_entry.name)
        m_editing.change({m_entry.key}, {.name = m_name->text()});
    if (m_tags->isModified() && splitTags(m_tags->text()) != m_entry.tags)
        m_editing.change({m_entry.key}, {.tags = splitTags(m_tags->text())});
    if (m_note->document()->isModified() && m_note->toPlainText() != m_entry.note)
        m_editing.change({m_entry.key}, {.note = m_note->toPlainText()});
    m_name->setModified(false);
    m_tags->setModified(false);
    m_note->document()->setModified(false);
}

void DetailsPane::setSelection(const Keys &keys)
{
    commitTyping();
    m_selection = keys;
    m_loading.cancel();
    m_share->setVisible(!keys.empty());
    if (keys.size() == 1)
        return reload();

    m_entry = {};
    m_creation = {};
    m_desk.actions.favourite->setIcon(icon(u"star"_s));
    m_single->hide();
    m_many->show();
    m_portrait->setPortrait(nullptr);
    m_share->setCreation(nullptr);
    m_manyButtons->setVisible(!keys.empty());
    m_count->setEnabled(!keys.empty());
    m_count->setText(keys.empty() ? Text::tr("Select a creation to see it and share it")
                                  : Text::tr("%n creations", nullptr, int(keys.size())));
}

void DetailsPane::reload()
{
    if (m_selection.size() != 1)
        return;
    // Only the entry is read again unless its content or picture has changed, which also keeps the portrait's pose.
    const auto load = [key = m_selection.front(), shown = m_entry](Library &library) -> Result<Inspection> {
        TRY_LET(entries, library.entries({&key, 1}));
        const bool isSame = !entries.empty() && key == shown.key && entries.front().id == shown.id &&
                            entries.front().revision == shown.revision;
        return isSame ? Inspection{entries.front()} : inspect(library, key);
    };
    m_loading.run(m_desk.store.door().bound(load), [this](Result<Inspection> inspection) {
        if (!inspection) {
            if (inspection.error().cause != Error::Unrecognised)
                m_desk.messages.warn(inspection.error().message);
            return setSelection({});
        }
        const Entry entry = inspection->entry;
        if (entry.key != m_entry.key)
            commitTyping();
        if (inspection->portrait)
            display(std::move(*inspection));
        displayEntry(entry);
    });
}

void DetailsPane::display(Inspection inspection)
{
    m_many->hide();
    m_single->show();
    m_creation = inspection.creation;
    m_portrait->setPortrait(inspection.portrait, inspection.description.layers);
    m_facts->setFacts(std::move(inspection.facts));
    const QString notices = inspection.description.notices.join(u' ');
    m_notices->setText(m_notices->fontMetrics().elidedText(notices, Qt::ElideRight, 5 * (width() - 40) / 2));
    m_notices->setToolTip(plainToolTip(notices));
    m_notices->setVisible(!notices.isEmpty());
    listVersions(inspection.versions);
}

void DetailsPane::displayEntry(const Entry &entry)
{
    const bool isOther = entry.key != m_entry.key;
    m_entry = entry;
    m_creation.name = entry.name;
    m_share->setCreation(&m_creation);
    m_subtitle->setText(subtitleOf(entry, m_creation));
    m_history->setFacts(provenanceOf(entry));
    m_desk.actions.favourite->setIcon(entry.isFavourite ? icon(u"star-filled"_s, QColor(0xe8a800)) : icon(u"star"_s));

    // What is being typed stays.
    if (isOther || (!m_name->isModified() && m_name->text() != entry.name)) {
        m_name->setText(entry.name);
        m_name->setCursorPosition(0);
    }
    if (isOther || (!m_tags->isModified() && splitTags(m_tags->text()) != entry.tags))
        m_tags->setText(joinTags(entry.tags));
    if (isOther || (!m_note->document()->isModified() && m_note->toPlainText() != entry.note))
        m_note->setPlainText(entry.note);
}

void DetailsPane::listVersions(const std::vector<EarlierVersion> &versions)
{
    m_versions->setVisible(!versions.empty());
    m_versions->menu()->clear();
    for (const EarlierVersion &version : versions) {
        const QString time = QLocale().toString(version.replaced.toLocalTime(), QLocale::ShortFormat);
        m_versions->menu()->addAction(Text::tr("As it was until %1").arg(time), this, [this, id = version.id] {
            inBackground(this, m_desk.store.door().bound([id](Library &library) { return library.load(id); }),
                         [this](const Result<Creation> &creation) {
                             if (m_desk.messages.check(creation))
                                 emit earlierVersionChosen(*creation);
                         });
        });
    }
}

} // namespace stowpix::desktop
