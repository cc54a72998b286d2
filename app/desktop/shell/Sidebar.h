#pragma once

#include <QListWidget>

#include <functional>
#include <map>

namespace stowpix::desktop {

/// The list of places on the left. Each part of the window keeps its own section up to date.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    enum Section { Gallery, Folders, Feeds, Tags };

    struct Command {
        QString text;
        std::function<void()> run;
    };

    struct Row {
        QString id; ///< Keeps the row selected while the list changes.
        QIcon icon;
        QString text;
        QString badge; ///< A count or a state.
        std::function<void()> open;
        QString toolTip;
        std::vector<Command> menu;
    };

    Sidebar();

    /// A section without rows is not shown.
    void setSection(Section section, const QString &title, std::vector<Row> rows);

    /// Selects and opens the first row: the whole gallery.
    void goHome() { setCurrentRow(0); }

    QSize sizeHint() const override { return {200, 400}; }

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    std::map<Section, std::pair<QString, std::vector<Row>>> m_sections;
    std::vector<Row> m_rows; ///< One for each item. A heading has no `open`.
};

} // namespace stowpix::desktop
