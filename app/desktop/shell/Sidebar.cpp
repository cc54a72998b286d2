#include "desktop/shell/Sidebar.h"

#include "base/Text.h"
#include "desktop/shell/Widgets.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace stowpix::desktop {
namespace {

constexpr int badgeRole = Qt::AccessibleDescriptionRole;

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + 14};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &palette = option.widget->palette();
        const bool isSelected = option.state & QStyle::State_Selected;
        QRect line = option.rect.adjusted(16, 0, -16, 0);
        const auto write = [&](const QString &text, Qt::Alignment alignment, QPalette::ColorRole role) {
            painter->setPen(palette.color(role));
            painter->drawText(line, int(alignment) | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        };

        if (!index.flags().testFlag(Qt::ItemIsEnabled)) {
            painter->setFont(scaledFont(option.font, 0.85, QFont::DemiBold));
            line.setBottom(line.bottom() - 3);
            return write(index.data().toString(), Qt::AlignBottom, QPalette::Dark);
        }
        if (isSelected) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option.state & QStyle::State_HasFocus ? QPen(palette.highlight(), 1) : QPen(Qt::NoPen));
            painter->setBrush(palette.midlight());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(8.5, 1.5, -8.5, -1.5), 7, 7);
        }
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, {line.left(), line.center().y() - 8, 18, 18});
        line.setLeft(line.left() + 27);
        const QString badge = index.data(badgeRole).toString();
        painter->setFont(scaledFont(option.font, 0.9));
        write(badge, Qt::AlignVCenter | Qt::AlignRight, QPalette::Dark);
        line.setRight(line.right() - painter->fontMetrics().horizontalAdvance(badge) - 4);
        painter->setFont(scaledFont(option.font, 1, isSelected ? QFont::DemiBold : QFont::Normal));
        write(index.data().toString(), Qt::AlignVCenter, QPalette::Text);
    }
};

} // namespace

Sidebar::Sidebar()
{
    named(this, "sidebar", Text::tr("Places"));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setItemDelegate(new SidebarDelegate(this));
    setViewportMargins(0, 8, 0, 0);
    setMinimumWidth(150);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (const auto open = row >= 0 ? m_rows[row].open : nullptr)
            open();
    });
}

void Sidebar::setSection(Section section, const QString &title, std::vector<Row> rows)
{
    const QString currentId = currentRow() >= 0 ? m_rows[currentRow()].id : QString();
    m_sections[section] = {title, std::move(rows)};
    m_rows.clear();
    for (const auto &[place, content] : m_sections) {
        if (!content.first.isEmpty() && !content.second.empty())
            m_rows.push_back({.text = content.first});
        m_rows.insert(m_rows.end(), content.second.begin(), content.second.end());
    }

    // Items are reused, which keeps the scroll position.
    QSignalBlocker quiet(this);
    while (count() > int(m_rows.size()))
        delete takeItem(count() - 1);
    int current = -1;
    for (int place = 0; place < int(m_rows.size()); ++place) {
        const Row &row = m_rows[place];
        QListWidgetItem *shown = place < count() ? item(place) : new QListWidgetItem(this);
        shown->setText(row.text);
        shown->setIcon(row.icon);
        shown->setData(badgeRole, row.badge);
        shown->setToolTip(plainToolTip(row.toolTip));
        shown->setFlags(row.open ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
        if (row.open && row.id == currentId)
            current = place;
    }
    setCurrentRow(current);
    quiet.unblock();
    if (current < 0)
        goHome();
}

void Sidebar::contextMenuEvent(QContextMenuEvent *event)
{
    const int place = event->reason() == QContextMenuEvent::Keyboard ? currentRow() : indexAt(event->pos()).row();
    if (place < 0 || m_rows[place].menu.empty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Command &command : m_rows[place].menu)
        connect(menu->addAction(plainMenuText(command.text)), &QAction::triggered, this, command.run);
    menu->popup(event->globalPos());
}

} // namespace stowpix::desktop
