#pragma once

#include "desktop/Desk.h"
#include "desktop/social/Connections.h"
#include "model/Portrait.h"
#include "social/Collecting.h"

namespace stowpix::desktop {

class FeedPage;
class Intake;
class Sharing;
class Sidebar;

/// The window's dealings with networks: the composer, the feeds, pasted links and "Add What I Repost".
class Networking : public QObject {
    Q_OBJECT

public:
    Networking(const Desk &desk, Sidebar &sidebar, Intake &intake, Sharing &sharing);

    void compose(EntryKey key, const View &view);

signals:
    /// Whoever shows the page owns it.
    void pageChosen(QWidget *page);

    void showRequested(const stowpix::desktop::Keys &keys);

private:
    /// What a search for reposts did.
    struct Gathered {
        Keys added;
        QString failure;
    };

    void listFeeds(Sidebar &sidebar);
    void openFeed(Feed::Source source, const QString &sign, const QString &title);
    void add(const PackedFind &packed);
    void fetch(const QUrl &link);
    void lookForReposts(int mostPages);
    void announce(const Gathered &gathered);

    Desk m_desk;
    Intake &m_intake;
    Sharing &m_sharing;
    Connections m_connections;
    FeedPage *m_page = nullptr; ///< Made when first needed.

    QTimer m_repostTimer;
    std::unique_ptr<QObject> m_repostJob; ///< The search for reposts stops when this goes.
    QString m_lastRepostFailure;
};

} // namespace stowpix::desktop
