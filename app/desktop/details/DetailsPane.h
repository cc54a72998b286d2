#pragma once

#include "desktop/Desk.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace stowpix::desktop {

class Editing;
class FactTree;
class PortraitView;
class SharePanel;

/// All that the window shows of one entry.
struct Inspection {
    Entry entry;
    Creation creation;
    Description description;
    std::vector<Fact> facts; ///< The description's, then the kind's details.
    std::shared_ptr<const Portrait> portrait;
    std::vector<EarlierVersion> versions;
};

/// Slow.
Result<Inspection> inspect(Library &library, EntryKey key);

/// The right of the window: the selected creation's portrait, facts and notes, and the ways to share it.
class DetailsPane : public QWidget {
    Q_OBJECT

public:
    DetailsPane(const Desk &desk, Editing &editing);

    void setSelection(const Keys &keys);

    /// Keeps a name, tags or a note that is still being typed.
    void commitTyping();

    const PortraitView &portrait() const { return *m_portrait; }
    SharePanel &sharePanel() { return *m_share; }

signals:
    void earlierVersionChosen(const stowpix::Creation &creation);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeNotesTab();
    void reload();
    void display(Inspection inspection);
    void displayEntry(const Entry &entry);
    void listVersions(const std::vector<EarlierVersion> &versions);

    Desk m_desk;
    Editing &m_editing;
    Keys m_selection;
    Entry m_entry; ///< What is shown. Its key is zero when nothing is.
    Creation m_creation;

    QWidget *m_single, *m_many, *m_manyButtons, *m_restore;
    QLabel *m_count, *m_subtitle, *m_notices;
    PortraitView *m_portrait;
    QLineEdit *m_name, *m_tags;
    QPlainTextEdit *m_note;
    QPushButton *m_versions;
    FactTree *m_facts, *m_history;
    SharePanel *m_share;
    LatestJob m_loading;
};

} // namespace stowpix::desktop
