#pragma once

#include "social/Collecting.h"

#include <QFrame>
#include <QImage>

class QPushButton;
class QToolButton;

namespace stowpix::desktop {

/// A find with all that is slow to get for its tile.
struct ShownFind {
    PackedFind packed;
    QStringList ids;
    QString highlights;
    QImage portrait;
    QImage avatar;
};

/// One post in a feed: its author, its creation, and Add, Like and Repost.
class PostTile : public QFrame {
    Q_OBJECT

public:
    static constexpr int narrowest = 236;
    static constexpr QSize portraitSize{280, 200};
    static constexpr int avatarSide = 34;

    PostTile(ShownFind shown, bool canReact);

    const PackedFind &packed() const { return m_shown.packed; }
    const Post &post() const { return m_post; }
    const QStringList &ids() const { return m_shown.ids; }

    QWidget *lastButton() const;

    void setInGallery(bool isThere);

    /// Ends the wait that pressing the reaction's button began.
    void settle(Reaction reaction, const QString &mine);

signals:
    void addWanted();
    void toggleWanted(stowpix::Reaction reaction);

private:
    QLayout *makeByline();
    QLayout *makeButtons(bool canReact);
    void showTally(Reaction reaction);

    const ShownFind m_shown;
    Post m_post; ///< With its tallies kept up to date.
    QPushButton *m_add;
    QToolButton *m_open = nullptr;
    std::array<QToolButton *, 2> m_reactions{};
    std::array<bool, 2> m_isWaiting{};
};

} // namespace stowpix::desktop
