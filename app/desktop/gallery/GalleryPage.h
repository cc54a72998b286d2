#pragma once

#include "desktop/gallery/GalleryModel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace stowpix::desktop {

class TileView;

/// The middle of the window: search, sorting, and the grid of creations with its selection.
class GalleryPage : public QWidget {
    Q_OBJECT

public:
    explicit GalleryPage(const Desk &desk);

    /// Shows one of the sidebar's places. The search and the order stay.
    void showPlace(const Query &place);

    /// Selects these entries once they are listed, leaving the search and the place if those hide them.
    void reveal(const Keys &keys);

    const Keys &selection() const { return m_selection; }

    void clearSelection() { select({}); }

signals:
    void selectionChanged(const stowpix::desktop::Keys &keys);
    void dragStarted();
    void wholeGalleryNeeded();

private:
    QLayout *makeToolbar();
    QWidget *makeWelcome();
    void applyQuery();
    void settle();
    void select(const Keys &keys);
    void noteSelection();

    Desk m_desk;
    GalleryModel m_model;
    Query m_place;
    Keys m_selection;
    Keys m_awaited;
    int m_currentRow = 0;
    bool m_isResetting = false;

    TileView *m_view;
    QLineEdit *m_search;
    QComboBox *m_order;
    QWidget *m_emptyTrash;
    QWidget *m_welcome;
    QLabel *m_nothing;
};

} // namespace stowpix::desktop
