#include "desktop/details/FactTree.h"

#include "base/Text.h"
#include "desktop/shell/Widgets.h"

#include <QApplication>
#include <QStyledItemDelegate>

namespace stowpix::desktop {

namespace {

/// Paints a label and its value across the row. Values line up, except where a long label can use their spare room.
class FactDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &label) const override
    {
        const QModelIndex value = label.siblingAtColumn(1);
        const int labelEnd = option.rect.left() + sizeHint(option, label).width() + 6;
        const int valueStart = option.rect.right() - sizeHint(option, value).width();
        const int split = std::max(option.rect.right() * 42 / 100, std::min(labelEnd, valueStart));
        QStyleOptionViewItem part = option;
        part.rect.setRight(split - 1);
        QStyledItemDelegate::paint(painter, part, label);
        part.rect.setLeft(split);
        part.rect.setRight(option.rect.right());
        QStyledItemDelegate::paint(painter, part, value);
    }
};

} // namespace

/// An index points to the fact that it is a part of.
class FactTree::Model : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setFacts(std::vector<Fact> facts)
    {
        beginResetModel();
        m_root.parts = std::move(facts);
        m_places.clear();
        endResetModel();
    }

    QModelIndex index(int row, int column, const QModelIndex &parent) const override
    {
        if (!hasIndex(row, column, parent))
            return {};
        const Fact *whole = &factAt(parent);
        m_places.insert(whole, parent);
        return createIndex(row, column, whole);
    }

    QModelIndex parent(const QModelIndex &index) const override { return m_places.value(wholeOf(index)); }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.column() > 0 ? 0 : int(factAt(parent).parts.size());
    }
    int columnCount(const QModelIndex &) const override { return 2; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        constexpr int longestShown = 1000;
        const Fact &fact = factAt(index);
        const QString value = fact.value.left(longestShown).simplified();
        const QString typed = fact.type.isEmpty() ? value : u"%1  ·  %2"_s.arg(value, fact.type);
        if (role == Qt::DisplayRole)
            return index.column() == 0 ? fact.label.left(longestShown).simplified() : typed;
        if (role == Qt::AccessibleTextRole)
            return (index.data().toString() + u'\n' + typed).trimmed();
        if (role == Qt::ToolTipRole)
            return plainToolTip(index.data(Qt::AccessibleTextRole).toString());
        if (role == Qt::ForegroundRole && index.column() == 0 && fact.parts.empty())
            return QApplication::palette().dark();
        if (role == Qt::DecorationRole && index.column() == 1 && value.size() == 7 && value.startsWith(u'#')) {
            if (const QColor colour(value); colour.isValid())
                return colour;
        }
        return {};
    }

private:
    static const Fact *wholeOf(const QModelIndex &index)
    {
        return static_cast<const Fact *>(index.constInternalPointer());
    }
    const Fact &factAt(const QModelIndex &index) const
    {
        return index.isValid() ? wholeOf(index)->parts[index.row()] : m_root;
    }

    Fact m_root;
    mutable QHash<const Fact *, QModelIndex> m_places;
};

FactTree::FactTree() : m_model(new Model(this))
{
    named(this, "facts", Text::tr("Facts"));
    setModel(m_model);
    setItemDelegate(new FactDelegate(this));
    hideColumn(1);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({14, 14});
    setFrameShape(QFrame::NoFrame);
    viewport()->setAutoFillBackground(false);
}

void FactTree::setFacts(std::vector<Fact> facts)
{
    setRootIsDecorated(std::any_of(facts.begin(), facts.end(), [](const Fact &fact) { return !fact.parts.empty(); }));
    m_model->setFacts(std::move(facts));

    // Open groups from the top, for as long as that keeps the list short.
    int room = 60;
    for (int row = 0; row < m_model->rowCount({}) && room > 0; ++row) {
        const QModelIndex group = m_model->index(row, 0, {});
        room -= 1 + m_model->rowCount(group);
        setExpanded(group, room > 0);
    }
}

} // namespace stowpix::desktop
