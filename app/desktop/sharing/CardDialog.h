#pragma once

#include "card/Card.h"
#include "desktop/Desk.h"

#include <QDialog>

class QSlider;

namespace stowpix::desktop {

class CoverFramer;
class Editing;
class Sharing;

/// Previews a card, and lets the player put a picture of their own on it. That picture then stays in the gallery.
class CardDialog : public QDialog {
    Q_OBJECT

public:
    /// `view` is how the portrait is posed.
    CardDialog(const Desk &desk, Sharing &sharing, Editing &editing, EntryKey key, Creation creation, View view);

private:
    class Preview;

    CardOptions options() const;
    void setCover(const QImage &cover);
    void remake();
    void finish(const std::function<void(const CardOptions &)> &share);

    Desk m_desk;
    Editing &m_editing;
    EntryKey m_key;
    Creation m_creation; ///< Without its cover.
    View m_view;
    QImage m_cover;
    bool m_hadCover = false;
    int m_designs = 0;

    Preview *m_preview;
    CoverFramer *m_framer;
    QSlider *m_zoom;
    QWidget *m_coverControls;
    QLabel *m_survival;
    LatestJob m_making{LatestJob::Deliver};
};

} // namespace stowpix::desktop
