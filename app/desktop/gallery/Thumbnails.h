#pragma once

#include "model/Creation.h"

#include <QCache>
#include <QImage>
#include <QObject>
#include <QSet>
#include <QThreadPool>

#include <deque>
#include <functional>

namespace stowpix::desktop {

/// A creation's cover, or else its portrait, at exactly this size. Slow.
QImage thumbnailOf(const Creation &creation, QSize size);

/// Pictures for the tiles on screen, made in the background and kept within a budget of memory.
/// The newest requests go first and old ones are forgotten, so fast scrolling builds no backlog.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// Called on another thread. A null picture is kept too, and not asked for again.
    using Maker = std::function<QImage(QSize)>;

    Thumbnails();

    /// In device pixels. Pictures of the earlier size are shown until they have been made again.
    void setSize(QSize size) { m_size = size; }

    /// The best picture at hand for `key`, which must change when the picture does.
    QImage get(const QString &key, const Maker &make);

signals:
    void madeOne();

private:
    struct Picture {
        QImage image;
        QSize madeFor;
    };

    void startNext();

    QSize m_size;
    QCache<QString, Picture> m_cache;
    std::deque<std::pair<QString, Maker>> m_wanted;
    QSet<QString> m_underWay;
    QThreadPool m_pool;
};

} // namespace stowpix::desktop
