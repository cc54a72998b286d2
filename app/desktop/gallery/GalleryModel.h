#pragma once

#include "desktop/Desk.h"

#include <QAbstractListModel>
#include <QCache>

namespace stowpix::desktop {

/// The entries that a query finds. It holds only their keys, and fetches the entries that are asked for in the
/// background, so that its size hardly matters.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit GalleryModel(const Desk &desk);

    const Query &query() const { return m_query; }
    void setQuery(const Query &query);

    /// Runs the query again.
    void refresh();

    const Keys &keys() const { return m_keys; }
    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_keys.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

signals:
    /// The rows are the query's result.
    void refreshed();

private:
    struct Known {
        Entry entry;
        int edition; ///< An entry of an older edition is shown until it has been fetched again.
    };

    void run(int limit);
    void fetchMissing();
    void remember(const std::vector<Entry> &entries, int edition);

    Desk m_desk;
    Query m_query;
    Keys m_keys;
    int m_edition = 0;
    QCache<EntryKey, Known> m_known{5000};
    mutable QSet<EntryKey> m_missing;
    mutable QTimer m_fetchTimer;
    LatestJob m_finding{LatestJob::Deliver};
    LatestJob m_fetching{LatestJob::Deliver};
};

} // namespace stowpix::desktop
