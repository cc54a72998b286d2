#include "desktop/gallery/GalleryModel.h"

#include "desktop/gallery/TileView.h"
#include "desktop/shell/Widgets.h"

namespace stowpix::desktop {
namespace {

constexpr int firstScreen = 100; // Rows that come with their entries, before the rest are even counted.

struct FoundRows {
    Keys keys;
    std::vector<Entry> first;
};

Tile tileOf(const Entry &entry, const LibraryDoor &door)
{
    const Kind::Info kind = entry.kind->info();
    return {(QStringList{kind.title} + entry.tags).join(u" · "), QColor(kind.colour), entry.isFavourite,
            entry.id + QString::number(entry.revision), [door, id = entry.id](QSize size) {
                const Result<Creation> creation = door.use([&](Library &library) { return library.load(id); });
                return creation ? thumbnailOf(*creation, size) : QImage();
            }};
}

} // namespace

GalleryModel::GalleryModel(const Desk &desk) : m_desk(desk)
{
    m_fetchTimer.setSingleShot(true);
    m_fetchTimer.callOnTimeout(this, &GalleryModel::fetchMissing);
    connect(&desk.store, &Store::changed, this, &GalleryModel::refresh);
}

void GalleryModel::setQuery(const Query &query)
{
    m_query = query;
    m_finding.cancel();
    run(firstScreen);
}

void GalleryModel::refresh()
{
    ++m_edition;
    run(m_keys.empty() ? firstScreen : -1);
}

void GalleryModel::run(int limit)
{
    Query query = m_query;
    query.limit = limit;
    const auto find = [query](Library &library) -> Result<FoundRows> {
        TRY_LET(keys, library.find(query));
        TRY_LET(first, library.entries(std::span(keys).first(std::min<size_t>(keys.size(), firstScreen))));
        return FoundRows{std::move(keys), std::move(first)};
    };
    m_finding.run(m_desk.store.door().bound(find), [this, limit, edition = m_edition](Result<FoundRows> found) {
        if (!found)
            return m_desk.store.reportFailure(found.error());
        remember(found->first, edition);
        if (found->keys != m_keys) {
            beginResetModel();
            m_keys = std::move(found->keys);
            endResetModel();
        }
        if (rowCount() == limit)
            run(-1);
        else if (edition == m_edition)
            emit refreshed();
    });
}

void GalleryModel::fetchMissing()
{
    const Keys keys(m_missing.cbegin(), m_missing.cend());
    m_missing.clear();
    m_fetching.run(m_desk.store.door().bound([keys](Library &library) { return library.entries(keys); }),
                   [this, edition = m_edition](const Result<std::vector<Entry>> &entries) {
                       if (entries)
                           remember(*entries, edition);
                   });
}

void GalleryModel::remember(const std::vector<Entry> &entries, int edition)
{
    for (const Entry &entry : entries)
        m_known.insert(entry.key, new Known{entry, edition});
    if (!entries.empty() && !m_keys.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

QVariant GalleryModel::data(const QModelIndex &index, int role) const
{
    const EntryKey key = m_keys[index.row()];
    const Known *known = m_known.object(key);
    if (!known || known->edition != m_edition) {
        m_missing << key;
        m_fetchTimer.start();
    }
    if (!known)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return known->entry.title();
    case Qt::ToolTipRole:
        return plainToolTip((known->entry.title() + u'\n' + known->entry.note.left(300)).trimmed());
    case Qt::AccessibleDescriptionRole:
        return known->entry.kind->info().title;
    case Tile::role:
        return QVariant::fromValue(tileOf(known->entry, m_desk.store.door()));
    default:
        return {};
    }
}

Qt::ItemFlags GalleryModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

} // namespace stowpix::desktop
