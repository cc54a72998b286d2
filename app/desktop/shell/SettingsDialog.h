#pragma once

#include "desktop/Desk.h"

#include <QDialog>

class QFormLayout;

namespace stowpix::desktop {

/// The player's choices. Each takes effect as it is made.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(const Desk &desk);

    QFormLayout &form() { return *m_form; }

private:
    void addLanguage();
    void addFolder();
    void addCompanion(const QString &name, const QString &title, const QString &description);

    Settings &m_settings;
    QFormLayout *m_form;
};

} // namespace stowpix::desktop
