#pragma once

#include <QAction>
#include <QMenu>

class QMenuBar;

namespace stowpix::desktop {

/// Every command of the window, with its menu entry, icon and key. The part that does the work connects to it.
struct Actions {
    explicit Actions(QMenuBar *bar);

    /// Enables the commands that suit what is selected.
    void suit(int selected, bool inTrash);

    /// The menu for a right click on a creation.
    QMenu *context;

    QMenu *fileMenu, *shareMenu;
    QMenu *importAs, *pasteAs; ///< An entry for each format.
    QMenu *saveAs;             ///< The selection's formats, and the game folders that take it.

    QAction *importFiles, *browse, *levelFromPicture, *addSamples, *watchFolder;
    QAction *exportLibrary, *mergeLibrary, *backups, *settings, *quit;
    QAction *undo, *redo, *paste, *selectAll, *find;
    QAction *rename, *tag, *note, *favourite, *compare, *trash, *restore, *erase, *emptyTrash;
    QAction *copyCode, *copyDense, *copyLink, *copyGameCode, *copyCard;
    QAction *exportCard, *designCard, *saveCards, *saveCodes;
    QAction *post, *accounts, *addReposts;
    QAction *larger, *smaller, *manual, *about;
};

} // namespace stowpix::desktop
