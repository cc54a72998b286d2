#include "desktop/keeping/Editing.h"

#include "desktop/shell/Widgets.h"

#include <QInputDialog>
#include <QRegularExpression>

#include <algorithm>

namespace stowpix::desktop {
namespace {

std::vector<Edit> forEachKey(const Keys &keys, const Edit &edit)
{
    std::vector<Edit> edits(keys.size(), edit);
    for (size_t place = 0; place < keys.size(); ++place)
        edits[place].key = keys[place];
    return edits;
}

Keys keysOf(const std::vector<Entry> &entries)
{
    Keys keys(entries.size());
    std::transform(entries.begin(), entries.end(), keys.begin(), [](const Entry &entry) { return entry.key; });
    return keys;
}

QString messageFor(const Edit &edit, int count)
{
    if (edit.isTrashed)
        return *edit.isTrashed ? Text::tr("Moved %n creations to the trash.", nullptr, count)
                               : Text::tr("Restored %n creations.", nullptr, count);
    if (edit.isFavourite)
        return *edit.isFavourite ? Text::tr("Added %n creations to the favourites.", nullptr, count)
                                 : Text::tr("Took %n creations out of the favourites.", nullptr, count);
    if (edit.name)
        return Text::tr("Renamed %n creations.", nullptr, count);
    if (edit.note)
        return Text::tr("Changed the note of %n creations.", nullptr, count);
    return edit.cover ? Text::tr("Changed the picture.")
                      : Text::tr("Changed the tags of %n creations.", nullptr, count);
}

void askText(QWidget *parent, const QAction *action, const QString &prompt, const QString &text, bool hasLines,
             const std::function<void(const QString &)> &use)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setWindowTitle(titleOf(action));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, hasLines);
    dialog->setLabelText(prompt);
    dialog->setTextValue(text);
    dialog->resize(420, 0);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, use);
    present(dialog);
}

} // namespace

/// Applying edits gives the edits that reverse them, so undoing and redoing are the same move.
class Editing::Step : public QUndoCommand {
public:
    Step(Editing &editing, Edits edits, const QString &message, bool isDone)
        : QUndoCommand(message), m_editing(editing), m_edits(std::make_shared<Edits>(std::move(edits))), m_skips(isDone)
    {
    }

    void undo() override { flip(Text::tr("Undone: %1").arg(text()), m_editing.m_desk.actions.redo); }

    void redo() override
    {
        if (!std::exchange(m_skips, false))
            flip(text(), m_editing.m_desk.actions.undo);
    }

private:
    void flip(const QString &message, QAction *back)
    {
        m_editing.m_desk.store.write(
            &m_editing,
            [edits = m_edits](Library &library) -> Status {
                TRY_LET(reverse, library.edit(*edits));
                *edits = std::move(reverse);
                return {};
            },
            [&editing = m_editing, message, back](const Status &status) {
                if (editing.m_desk.messages.check(status))
                    editing.m_desk.messages.tell(message, {{back->text(), [back] { back->trigger(); }}});
                else
                    editing.forgetHistory();
            });
    }

    Editing &m_editing;
    std::shared_ptr<Edits> m_edits; ///< Used only on the writer's thread.
    bool m_skips;
};

Editing::Editing(const Desk &desk) : m_desk(desk)
{
    const Actions &actions = desk.actions;
    actions.undo->setEnabled(false);
    actions.redo->setEnabled(false);
    connect(&m_steps, &QUndoStack::canUndoChanged, actions.undo, &QAction::setEnabled);
    connect(&m_steps, &QUndoStack::canRedoChanged, actions.redo, &QAction::setEnabled);
    connect(actions.undo, &QAction::triggered, &m_steps, &QUndoStack::undo);
    connect(actions.redo, &QAction::triggered, &m_steps, &QUndoStack::redo);

    const auto onEntries = [this](QAction *action, void (Editing::*use)(const std::vector<Entry> &)) {
        connect(action, &QAction::triggered, this, [this, use] { withSelectedEntries(std::bind_front(use, this)); });
    };
    onEntries(actions.rename, &Editing::askName);
    onEntries(actions.tag, &Editing::askTags);
    onEntries(actions.note, &Editing::askNote);
    onEntries(actions.favourite, &Editing::toggleFavourite);
    connect(actions.trash, &QAction::triggered, this, [this] { change(m_selection, {.isTrashed = true}); });
    connect(actions.restore, &QAction::triggered, this, [this] { change(m_selection, {.isTrashed = false}); });
    connect(actions.erase, &QAction::triggered, this, [this] {
        destroy(Text::tr("Delete %n creations for good? This cannot be undone.", nullptr, int(m_selection.size())),
                [keys = m_selection](Library &library) { return library.erase(keys); });
    });
    connect(actions.emptyTrash, &QAction::triggered, this, [this] {
        destroy(Text::tr("Delete everything in the trash for good? This cannot be undone."),
                [](Library &library) { return library.emptyTrash(); });
    });
}

void Editing::change(const Keys &keys, const Edit &edit)
{
    change(forEachKey(keys, edit));
}

void Editing::change(Edits edits)
{
    const QString message = messageFor(edits.front(), int(edits.size()));
    m_steps.push(new Step(*this, std::move(edits), message, false));
}

Offer Editing::offerUndoOfAdding(const Keys &keys, const QString &message)
{
    m_steps.push(new Step(*this, forEachKey(keys, {.isTrashed = true}), message, true));
    return {m_desk.actions.undo->text(), [this] { m_steps.undo(); }};
}

void Editing::withSelectedEntries(const std::function<void(const std::vector<Entry> &)> &use)
{
    // Among the writes, so that it sees those asked for before it.
    m_desk.store.write(
        this, [keys = m_selection](Library &library) { return library.entries(keys); },
        [this, use](const Result<std::vector<Entry>> &entries) {
            if (m_desk.messages.check(entries) && !entries->empty())
                use(*entries);
        });
}

void Editing::askName(const std::vector<Entry> &entries)
{
    const QString prompt = entries.size() > 1 ? Text::tr("Name, to be followed by a number") : Text::tr("Name");
    askText(m_desk.window, m_desk.actions.rename, prompt, entries.front().name, false,
            [this, keys = keysOf(entries)](const QString &name) {
                Edits edits = forEachKey(keys, {.name = name});
                for (size_t place = 0; edits.size() > 1 && place < edits.size(); ++place)
                    edits[place].name = name + u' ' + QString::number(place + 1);
                change(std::move(edits));
            });
}

void Editing::askTags(const std::vector<Entry> &entries)
{
    // Only the tags that all of them have are shown, and the others are left alone.
    QStringList shared = entries.front().tags;
    for (const Entry &entry : entries)
        shared.removeIf([&](const QString &tag) { return !entry.tags.contains(tag); });
    askText(m_desk.window, m_desk.actions.tag, Text::tr("Tags, parted by commas"), joinTags(shared), false,
            [this, shared, keys = keysOf(entries)](const QString &text) {
                Edit edit{.addedTags = splitTags(text), .removedTags = shared};
                edit.removedTags.removeIf(
                    [&](const QString &tag) { return edit.addedTags.contains(tag, Qt::CaseInsensitive); });
                change(keys, edit);
            });
}

void Editing::askNote(const std::vector<Entry> &entries)
{
    askText(m_desk.window, m_desk.actions.note, Text::tr("A note, which stays in your library"), entries.front().note,
            true, [this, keys = keysOf(entries)](const QString &note) { change(keys, {.note = note}); });
}

void Editing::toggleFavourite(const std::vector<Entry> &entries)
{
    const bool allAre =
        std::all_of(entries.begin(), entries.end(), [](const Entry &entry) { return entry.isFavourite; });
    change(keysOf(entries), {.isFavourite = !allAre});
}

void Editing::destroy(const QString &question, std::function<Status(Library &)> job)
{
    confirm(m_desk.window, question, titleOf(m_desk.actions.erase), [this, job = std::move(job)] {
        m_desk.store.write(this, job, [this](const Status &status) {
            if (m_desk.messages.check(status)) {
                forgetHistory();
                m_desk.messages.tell(Text::tr("Deleted for good."));
            }
        });
    });
}

QStringList splitTags(const QString &text)
{
    static const QRegularExpression comma(u"\\s*[,、，]\\s*"_s);
    return text.trimmed().split(comma, Qt::SkipEmptyParts);
}

QString joinTags(const QStringList &tags)
{
    return tags.join(u", ");
}

} // namespace stowpix::desktop
