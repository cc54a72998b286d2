#include "desktop/gallery/TileView.h"

#include "base/Text.h"
#include "desktop/shell/Theme.h"
#include "desktop/shell/Widgets.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>

namespace stowpix::desktop {
namespace {

constexpr int gridMargin = 10, tilePadding = 7;

} // namespace

TileView::TileView()
{
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming and going would change the columns.
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    connect(&m_thumbnails, &Thumbnails::madeOne, viewport(), qOverload<>(&QWidget::update));
}

void TileView::setTileWidth(int width)
{
    m_wantedWidth = std::clamp(width, narrowestTile, widestTile);
    updateGeometries();
}

void TileView::reset()
{
    QAbstractItemView::reset();
    updateGeometries();
}

void TileView::rowsInserted(const QModelIndex &parent, int first, int last)
{
    QAbstractItemView::rowsInserted(parent, first, last);
    updateGeometries();
}

QSize TileView::pictureSize() const
{
    const int width = m_cell.width() - 2 * tilePadding;
    return {width, width * 5 / 6};
}

void TileView::updateGeometries()
{
    const int topPlace = verticalOffset() / m_cell.height() * m_columns;
    const int room = std::max(narrowestTile, viewport()->width() - 2 * gridMargin);
    const QSize before = m_cell;
    m_columns = std::max(1, qRound(double(room) / m_wantedWidth));
    m_cell.setWidth(room / m_columns);
    m_cell.setHeight(pictureSize().height() + 2 * fontMetrics().height() + 3 * tilePadding);

    const int rows = (count() + m_columns - 1) / m_columns;
    QScrollBar *bar = verticalScrollBar();
    bar->setRange(0, std::max(0, rows * m_cell.height() + 2 * gridMargin - viewport()->height()));
    bar->setEnabled(bar->maximum() > 0);
    bar->setPageStep(viewport()->height());
    bar->setSingleStep(m_cell.height() / 6);
    if (m_cell != before)
        bar->setValue(topPlace / m_columns * m_cell.height());
    viewport()->update();
    QAbstractItemView::updateGeometries();
}

int TileView::verticalOffset() const
{
    return verticalScrollBar()->value();
}

QRect TileView::visualRect(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return {QPoint(gridMargin + index.row() % m_columns * m_cell.width(),
                   gridMargin + index.row() / m_columns * m_cell.height() - verticalOffset()),
            m_cell};
}

int TileView::placeNear(QPoint point) const
{
    const int column = std::clamp((point.x() - gridMargin) / m_cell.width(), 0, m_columns - 1);
    return std::max(0, point.y() + verticalOffset() - gridMargin) / m_cell.height() * m_columns + column;
}

QModelIndex TileView::indexAt(const QPoint &point) const
{
    const QModelIndex index = count() > 0 ? tileAt(placeNear(point)) : QModelIndex();
    return visualRect(index).contains(point) ? index : QModelIndex();
}

void TileView::scrollTo(const QModelIndex &index, ScrollHint)
{
    if (!index.isValid())
        return;
    const QRect tile = visualRect(index).adjusted(0, -gridMargin, 0, gridMargin);
    const int distance = std::min(tile.top(), std::max(0, tile.bottom() - viewport()->height()));
    verticalScrollBar()->setValue(verticalOffset() + distance);
}

QModelIndex TileView::moveCursor(CursorAction action, Qt::KeyboardModifiers)
{
    if (count() == 0 || !currentIndex().isValid())
        return count() > 0 ? tileAt(0) : QModelIndex();
    const int place = currentIndex().row();
    const int page = std::max(1, viewport()->height() / m_cell.height()) * m_columns;
    switch (action) {
    case MoveLeft:
    case MovePrevious:
        return tileAt(place - 1);
    case MoveRight:
    case MoveNext:
        return tileAt(place + 1);
    case MoveUp:
        return tileAt(place < m_columns ? place : place - m_columns);
    case MoveDown:
        return tileAt(place + m_columns);
    case MovePageUp:
        return tileAt(place - page);
    case MovePageDown:
        return tileAt(place + page);
    case MoveHome:
        return tileAt(0);
    case MoveEnd:
        return tileAt(count() - 1);
    }
    return {};
}

void TileView::setSelection(const QRect &rect, QItemSelectionModel::SelectionFlags command)
{
    // The corners are where a selection began and ended; it runs between them in reading order, as text does.
    const int start = placeNear(rect.topLeft()), end = placeNear(rect.bottomRight());
    const bool missesAll = std::min(start, end) >= count() || (start == end && !indexAt(rect.topLeft()).isValid());
    selectionModel()->select(missesAll ? QItemSelection()
                                       : QItemSelection(tileAt(std::min(start, end)), tileAt(std::max(start, end))),
                             command);
}

QModelIndexList TileView::selectedIndexes() const
{
    // The base class only asks in order to see whether a drag may start.
    return selectionModel()->isSelected(currentIndex()) ? QModelIndexList{currentIndex()} : QModelIndexList();
}

QList<int> TileView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows << row;
    }
    std::sort(rows.begin(), rows.end());
    return rows;
}

void TileView::paintEvent(QPaintEvent *event)
{
    // Sizes go in steps, so that resizing the window does not make every picture again at each pixel.
    constexpr int step = 48;
    const int width = (qRound(pictureSize().width() * devicePixelRatio()) + step - 1) / step * step;
    m_thumbnails.setSize({width, width * 5 / 6});

    // Backwards, because the picture asked for last is made first.
    QPainter painter(viewport());
    const int first = placeNear(event->rect().topLeft());
    for (int place = std::min(placeNear(event->rect().bottomRight()), count() - 1); place >= first; --place)
        paintTile(painter, tileAt(place));
}

void TileView::paintTile(QPainter &painter, const QModelIndex &index)
{
    const auto tile = index.data(Tile::role).value<Tile>();
    const QRect cell = visualRect(index);
    const bool isSelected = selectionModel()->isSelected(index), isCurrent = hasFocus() && index == currentIndex();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isSelected || isCurrent) {
        painter.setPen(QPen(palette().highlight(), isCurrent ? 2 : 1, isSelected ? Qt::SolidLine : Qt::DotLine));
        painter.setBrush(isSelected ? palette().midlight() : QBrush());
        painter.drawRoundedRect(QRectF(cell).adjusted(1.5, 1.5, -1.5, -1.5), 13, 13);
    }

    const QRect picture(cell.topLeft() + QPoint(tilePadding, tilePadding), pictureSize());
    paintRounded(painter, picture, tile.makePicture ? m_thumbnails.get(tile.pictureKey, tile.makePicture) : QImage(),
                 8);
    if (tile.isFavourite) {
        const QRect badge(picture.right() - 28, picture.top() + 5, 24, 24);
        painter.setBrush(QColor(0, 0, 0, 130));
        painter.drawEllipse(badge);
        icon(u"star-filled"_s, QColor(0xffd24a)).paint(&painter, badge.adjusted(4, 4, -4, -4));
    }

    QRect line(picture.left() + 3, picture.bottom() + tilePadding, picture.width() - 6, fontMetrics().height());
    const auto write = [&](const QString &text, const QFont &font, QPalette::ColorRole role) {
        painter.setFont(font);
        painter.setPen(palette().color(role));
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    };
    write(index.data().toString(), scaledFont(font(), 1, QFont::DemiBold), QPalette::Text);
    line.translate(0, line.height());
    if (tile.accent.isValid()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(tile.accent);
        painter.drawEllipse(QPointF(line.left() + 4, line.center().y() + 1), 3.5, 3.5);
        line.setLeft(line.left() + 13);
    }
    write(tile.caption, scaledFont(font(), 0.9), QPalette::Dark);
}

} // namespace stowpix::desktop
