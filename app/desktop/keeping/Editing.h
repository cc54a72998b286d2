#pragma once

#include "desktop/Desk.h"

#include <QUndoStack>

namespace stowpix::desktop {

/// Every change that the player makes to entries, with undo and redo.
class Editing : public QObject {
    Q_OBJECT

public:
    explicit Editing(const Desk &desk);

    void setSelection(const Keys &keys) { m_selection = keys; }

    /// Makes the same change to each entry, and then says so and offers Undo.
    void change(const Keys &keys, const Edit &edit);

    /// Makes an import the next thing to undo, which moves these entries to the trash.
    Offer offerUndoOfAdding(const Keys &keys, const QString &message);

    /// After the library has been replaced, the steps no longer apply to it.
    void forgetHistory() { m_steps.clear(); }

private:
    class Step;
    using Edits = std::vector<Edit>;

    void change(Edits edits);
    void withSelectedEntries(const std::function<void(const std::vector<Entry> &)> &use);
    void askName(const std::vector<Entry> &entries);
    void askTags(const std::vector<Entry> &entries);
    void askNote(const std::vector<Entry> &entries);
    void toggleFavourite(const std::vector<Entry> &entries);
    void destroy(const QString &question, std::function<Status(Library &)> job);

    Desk m_desk;
    Keys m_selection;
    QUndoStack m_steps;
};

/// Tags as they are typed and shown: parted by commas.
QStringList splitTags(const QString &text);
QString joinTags(const QStringList &tags);

} // namespace stowpix::desktop
