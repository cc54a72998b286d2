#pragma once

#include <QDialog>

namespace stowpix::desktop {

struct Inspection;

/// Two creations side by side, with the facts that differ marked.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(QWidget *parent, const Inspection &left, const Inspection &right);
};

} // namespace stowpix::desktop
