#pragma once

#include "desktop/Desk.h"
#include "desktop/social/PostTile.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace stowpix::desktop {

class AccountChooser;
class Connections;

/// A feed as a grid of posts, which reads on as the player scrolls.
class FeedPage : public QWidget {
    Q_OBJECT

public:
    FeedPage(const Desk &desk, Connections &connections);

    /// Starts reading. Nothing is contacted before this.
    void open(Feed::Source source, const QIcon &sign, const QString &title);

signals:
    void addWanted(const stowpix::PackedFind &find);
    void reposted(const stowpix::PackedFind &find);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Reading;

    QLayout *makeToolbar();
    void restart();
    void readOnIfNeeded();
    void readPage();
    void addTile(const ShownFind &shown);
    void place(size_t index);
    void markAdded();
    void toggle(PostTile &tile, Reaction reaction);
    void say(const QString &text, const QString &offer = {});
    void askToSignIn(const QString &text);

    Desk m_desk;
    Connections &m_connections;
    Feed::Source m_source = Feed::Tag;
    std::shared_ptr<Reading> m_reading;    ///< Belongs to the job while there is one.
    std::unique_ptr<QObject> m_readingJob; ///< The job stops when this goes.
    bool m_isPaused = true;                ///< A page is on its way, or there is no reason to ask for one.
    int m_barrenPages = 0;
    int m_columns = 1;
    std::vector<PostTile *> m_tiles;
    LatestJob m_marking{LatestJob::Deliver};

    QLabel *m_title;
    QLineEdit *m_player;
    QCheckBox *m_keep;
    AccountChooser *m_account;
    QScrollArea *m_scroll;
    QGridLayout *m_grid;
    QToolButton *m_sign; ///< Stands in for the posts while there are none.
    QLabel *m_status;
    QPushButton *m_offer;
};

} // namespace stowpix::desktop
