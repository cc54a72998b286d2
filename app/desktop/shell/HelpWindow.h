#pragma once

#include <QDialog>

namespace stowpix::desktop {

/// The manual, from resources/manual.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget *parent);
};

} // namespace stowpix::desktop
