#include "desktop/details/CompareDialog.h"

#include "desktop/details/DetailsPane.h"
#include "desktop/details/PortraitView.h"
#include "desktop/shell/Widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace stowpix::desktop {
namespace {

/// Lines up two creations' facts by their labels, as rows of the left value, the label and the right value.
class FactPairs {
public:
    void add(const std::vector<Fact> &facts, int column, const QString &group = {})
    {
        constexpr int mostRows = 1000;
        for (const Fact &fact : facts) {
            const QString label = group + tidyName(fact.label);
            if (!m_places.contains(label) && m_rows.size() >= mostRows)
                continue;
            if (!fact.value.isEmpty()) {
                if (!m_places.contains(label)) {
                    m_places[label] = m_rows.size();
                    m_rows << QStringList{u"–"_s, label, u"–"_s};
                }
                m_rows[m_places[label]][column] = tidyName(fact.value);
            }
            add(fact.parts, column, label + u" › "_s);
        }
    }

    const QList<QStringList> &rows() const { return m_rows; }

private:
    QList<QStringList> m_rows;
    QHash<QString, qsizetype> m_places;
};

QLayout *sideOf(const Inspection &inspection)
{
    auto *portrait = new PortraitView;
    portrait->setPortrait(inspection.portrait, inspection.description.layers);
    portrait->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QLabel *name = heading(inspection.creation.title());
    name->setAlignment(Qt::AlignCenter);
    name->setWordWrap(false);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return column({portrait, name});
}

} // namespace

CompareDialog::CompareDialog(QWidget *parent, const Inspection &left, const Inspection &right) : QDialog(parent)
{
    setWindowTitle(Text::tr("Compare Two"));
    FactPairs pairs;
    pairs.add(left.facts, 0);
    pairs.add(right.facts, 2);

    auto *table = named(new QTreeWidget, "comparison", Text::tr("Facts"));
    table->setColumnCount(3);
    table->setHeaderHidden(true);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setFrameShape(QFrame::NoFrame);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto *onlyDifferences = new QCheckBox(Text::tr("Show only what differs"));
    const QFont strong = scaledFont(font(), 1, QFont::DemiBold);
    for (const QStringList &texts : pairs.rows()) {
        auto *item = new QTreeWidgetItem(table, texts);
        item->setTextAlignment(0, Qt::AlignRight | Qt::AlignVCenter);
        item->setTextAlignment(1, Qt::AlignCenter);
        item->setForeground(1, palette().dark());
        if (texts[0] == texts[2]) {
            connect(onlyDifferences, &QCheckBox::toggled, table, [item](bool only) { item->setHidden(only); });
            continue;
        }
        for (const int side : {0, 2}) {
            item->setFont(side, strong);
            item->setForeground(side, palette().link());
        }
    }

    QBoxLayout *sides = row({sideOf(left), sideOf(right)});
    sides->setSpacing(16);
    QBoxLayout *whole = column({sides, table, onlyDifferences}, 16);
    whole->setStretchFactor(sides, 4);
    whole->setStretchFactor(table, 3);
    setLayout(whole);
    resize(920, 660);
}

} // namespace stowpix::desktop
