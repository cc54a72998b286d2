#pragma once

#include "desktop/gallery/Thumbnails.h"

#include <QAbstractItemView>

namespace stowpix::desktop {

/// What a model gives for one cell of a `TileView`, under `Tile::role`. Its name is the display role.
struct Tile {
    static constexpr int role = Qt::UserRole;

    QString caption;
    QColor accent;
    bool isFavourite = false;
    QString pictureKey;
    Thumbnails::Maker makePicture;
};

/// A grid of equal tiles that fills its width. Places are worked out, never stored, so the number of rows costs
/// nothing; `QListView` lays out every row on each change.
class TileView : public QAbstractItemView {
    Q_OBJECT

public:
    static constexpr int narrowestTile = 110, usualTile = 170, widestTile = 360;

    TileView();

    void setTileWidth(int width);

    QRect visualRect(const QModelIndex &index) const override;
    QModelIndex indexAt(const QPoint &point) const override;
    void scrollTo(const QModelIndex &index, ScrollHint hint = EnsureVisible) override;
    void reset() override;

    /// The selected rows in order, without making an index for each.
    QList<int> selectedRows() const;

signals:
    void dragStarted();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex &) const override { return false; }
    void setSelection(const QRect &rect, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection &) const override { return viewport()->rect(); }
    QModelIndexList selectedIndexes() const override;
    void startDrag(Qt::DropActions) override { emit dragStarted(); }
    void keyboardSearch(const QString &) override {}
    void updateGeometries() override;
    void rowsInserted(const QModelIndex &parent, int first, int last) override;
    void paintEvent(QPaintEvent *event) override;

private:
    int count() const { return model() ? model()->rowCount() : 0; }
    QModelIndex tileAt(int place) const { return model()->index(std::clamp(place, 0, count() - 1), 0); }
    int placeNear(QPoint point) const;
    QSize pictureSize() const;
    void paintTile(QPainter &painter, const QModelIndex &index);

    int m_wantedWidth = usualTile;
    int m_columns = 1;
    QSize m_cell{1, 1};
    Thumbnails m_thumbnails;
};

} // namespace stowpix::desktop

Q_DECLARE_METATYPE(stowpix::desktop::Tile)
