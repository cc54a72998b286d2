#include "desktop/shell/Actions.h"

#include "base/Text.h"
#include "desktop/shell/Theme.h"

#include <QMenuBar>

namespace stowpix::desktop {

Actions::Actions(QMenuBar *bar) : context(new QMenu(bar))
{
    QMenu *menu = nullptr;
    const auto add = [&](const char *name, const QString &text, const char *iconName = nullptr,
                         const QKeySequence &key = {}) {
        QAction *action = menu->addAction(iconName ? icon(QLatin1String(iconName)) : QIcon(), text);
        action->setObjectName(QLatin1String(name));
        action->setShortcut(key);
        return action;
    };
    const auto ctrl = [](Qt::Key key) { return Qt::CTRL | key; };
    const auto ctrlShift = [](Qt::Key key) { return Qt::CTRL | Qt::SHIFT | key; };

    menu = fileMenu = bar->addMenu(Text::tr("&File"));
    importFiles = add("importFiles", Text::tr("Import…"), "import", QKeySequence::Open);
    importAs = menu->addMenu(Text::tr("Import As"));
    browse = add("browse", Text::tr("Browse a Folder…"), "folder", ctrl(Qt::Key_B));
    levelFromPicture = add("levelFromPicture", Text::tr("Level from a Picture…"), "level");
    addSamples = add("addSamples", Text::tr("Add the Samples"));
    watchFolder = add("watchFolder", Text::tr("Watch a Folder…"));
    menu->addSeparator();
    exportLibrary = add("exportLibrary", Text::tr("Export the Library…"));
    mergeLibrary = add("mergeLibrary", Text::tr("Import a Library…"));
    backups = add("backups", Text::tr("Backups…"));
    menu->addSeparator();
    settings = add("settings", Text::tr("Settings…"), "settings", ctrl(Qt::Key_Comma));
    quit = add("quit", Text::tr("Quit"), nullptr, ctrl(Qt::Key_Q));

    menu = bar->addMenu(Text::tr("&Edit"));
    undo = add("undo", Text::tr("Undo"), "undo", QKeySequence::Undo);
    redo = add("redo", Text::tr("Redo"), "redo");
    redo->setShortcuts({ctrlShift(Qt::Key_Z), ctrl(Qt::Key_Y)});
    menu->addSeparator();
    paste = add("paste", Text::tr("Paste"), "paste", QKeySequence::Paste);
    pasteAs = menu->addMenu(Text::tr("Paste As"));
    selectAll = add("selectAll", Text::tr("Select All"), nullptr, QKeySequence::SelectAll);
    find = add("find", Text::tr("Search"), "search", QKeySequence::Find);
    menu->addSeparator();
    rename = add("rename", Text::tr("Rename…"), "edit", Qt::Key_F2);
    tag = add("tag", Text::tr("Tags…"), "tag", ctrl(Qt::Key_T));
    note = add("note", Text::tr("Note…"), nullptr, ctrl(Qt::Key_N));
    favourite = add("favourite", Text::tr("Favourite"), "star", ctrl(Qt::Key_D));
    menu->addSeparator();
    trash = add("trash", Text::tr("Move to Trash"), "trash", QKeySequence::Delete);
    restore = add("restore", Text::tr("Restore"), "undo");
    erase = add("erase", Text::tr("Delete for Good…"));
    emptyTrash = add("emptyTrash", Text::tr("Empty the Trash…"));

    menu = bar->addMenu(Text::tr("&View"));
    compare = add("compare", Text::tr("Compare Two"), "compare", ctrl(Qt::Key_K));
    larger = add("larger", Text::tr("Larger Tiles"), nullptr, QKeySequence::ZoomIn);
    smaller = add("smaller", Text::tr("Smaller Tiles"), nullptr, QKeySequence::ZoomOut);

    menu = shareMenu = bar->addMenu(Text::tr("&Share"));
    copyCode = add("copyCode", Text::tr("Copy Code"), "copy", QKeySequence::Copy);
    copyDense = add("copyDense", Text::tr("Copy Dense Code"), nullptr, ctrlShift(Qt::Key_C));
    copyGameCode = add("copyGameCode", Text::tr("Copy for the Game"), nullptr, ctrl(Qt::Key_G));
    copyLink = add("copyLink", Text::tr("Copy Link"), "link", ctrl(Qt::Key_L));
    copyCard = add("copyCard", Text::tr("Copy Card"), "card", ctrlShift(Qt::Key_K));
    menu->addSeparator();
    exportCard = add("exportCard", Text::tr("Export Card"), "export", ctrl(Qt::Key_E));
    designCard = add("designCard", Text::tr("Design Card…"), "edit", ctrlShift(Qt::Key_E));
    saveCards = add("saveCards", Text::tr("Save Cards in a Folder…"));
    saveCodes = add("saveCodes", Text::tr("Save Codes in a Text File…"));
    saveAs = menu->addMenu(icon(u"save"_s), Text::tr("Save for a Game"));
    saveAs->setObjectName(u"saveAs"_s);
    menu->addSeparator();
    post = add("post", Text::tr("Post…"), "post", ctrl(Qt::Key_P));
    accounts = add("accounts", Text::tr("Accounts…"), "player");
    addReposts = add("addReposts", Text::tr("Add What I Repost"));
    addReposts->setCheckable(true);

    menu = bar->addMenu(Text::tr("&Help"));
    manual = add("manual", Text::tr("Manual"), "help", QKeySequence::HelpContents);
    about = add("about", Text::tr("About Stowpix"));

    context->addActions(
        {copyCode, copyDense, copyGameCode, copyCard, exportCard, designCard, post, saveAs->menuAction()});
    context->addSeparator();
    context->addActions({rename, tag, note, favourite, compare});
    context->addSeparator();
    context->addActions({trash, restore, erase});
}

void Actions::suit(int selected, bool inTrash)
{
    for (QAction *action : {rename, tag, note, favourite, trash, restore, erase, copyCode, copyDense, copyLink,
                            exportCard, saveCards, saveCodes, saveAs->menuAction()})
        action->setEnabled(selected > 0);
    for (QAction *action : {copyGameCode, copyCard, designCard, post})
        action->setEnabled(selected == 1);
    compare->setEnabled(selected == 2);
    trash->setVisible(!inTrash);
    restore->setVisible(inTrash);
    erase->setVisible(inTrash);
}

} // namespace stowpix::desktop
