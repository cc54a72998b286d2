#pragma once

#include "desktop/keeping/Store.h"
#include "desktop/shell/Actions.h"
#include "desktop/shell/MessageBar.h"
#include "desktop/shell/Settings.h"

namespace stowpix::desktop {

using Keys = std::vector<EntryKey>;

/// What every part of the window works with. The main window owns all of it.
struct Desk {
    const Kinds &kinds;
    Store &store;
    Settings &settings;
    Actions &actions;
    MessageBar &messages;
    QWidget *window; ///< The parent of dialogs.
};

} // namespace stowpix::desktop
