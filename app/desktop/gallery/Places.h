#pragma once

#include "desktop/Desk.h"
#include "desktop/shell/Sidebar.h"

namespace stowpix::desktop {

/// Keeps the sidebar's kinds, favourites, trash and tags, with their counts.
class Places : public QObject {
    Q_OBJECT

public:
    Places(const Desk &desk, Sidebar &sidebar);

signals:
    void chosen(const stowpix::Query &place);

private:
    void list(const Counts &counts);

    Desk m_desk;
    Sidebar &m_sidebar;
    LatestJob m_counting{LatestJob::Deliver};
};

} // namespace stowpix::desktop
