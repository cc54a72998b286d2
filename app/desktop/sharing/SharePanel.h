#pragma once

#include "code/Code.h"
#include "desktop/Desk.h"
#include "social/PostLimits.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace stowpix::desktop {

/// The share buttons, and for a single creation its code and where that fits.
class SharePanel : public QWidget {
    Q_OBJECT

public:
    explicit SharePanel(const Desk &desk);

    /// Null when not exactly one creation is selected.
    void setCreation(const Creation *creation);

    /// Adds a button for a way of sharing that another part of the window provides.
    void addButton(QAction *action);

signals:
    void coded(const stowpix::Creation &creation, const stowpix::Codes &codes);

private:
    struct Measured {
        Codes codes;
        std::vector<PostLength> plain, dense;
    };

    static Result<Measured> measure(const Kinds &kinds, const Creation &creation);
    void display(const Result<Measured> &measured);
    void showCode();

    Desk m_desk;
    Creation m_creation;
    Measured m_measured;
    QWidget *m_codePart;
    QComboBox *m_spelling;
    QLineEdit *m_code;
    QBoxLayout *m_fits;
    QLabel *m_advice;
    QBoxLayout *m_moreButtons;
    LatestJob m_coding;
};

} // namespace stowpix::desktop
