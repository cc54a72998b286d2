#pragma once

#include "desktop/Desk.h"

#include <QDialog>

class QPushButton;
class QSpinBox;

namespace stowpix::desktop {

class PortraitView;

/// Turns any picture into a level, with a live preview.
class PictureLevelDialog : public QDialog {
    Q_OBJECT

public:
    PictureLevelDialog(const Desk &desk, const std::function<void(const Creation &)> &keep);

private:
    void matchHeight();
    void remake();

    QImage m_picture;
    QString m_name;
    Creation m_level;
    PortraitView *m_preview;
    QSpinBox *m_width, *m_height, *m_tileKinds;
    QLabel *m_message;
    QPushButton *m_keep;
    LatestJob m_making;
};

} // namespace stowpix::desktop
