#pragma once

#include "desktop/Desk.h"

namespace stowpix::desktop {

/// Backups, moving the library between machines, and what to do when it is damaged.
class Safekeeping : public QObject {
    Q_OBJECT

public:
    explicit Safekeeping(const Desk &desk);

signals:
    /// Whoever keeps a connection of their own must close it now.
    void replacing();

    /// The library has been restored, or started afresh.
    void replaced();

private:
    template <typename Job, typename Done>
    void runTask(const QString &title, Job job, Done done);

    void backUpIfDue();
    void showBackups();
    void restore(const Backup &backup);
    void exportLibrary();
    void mergeLibrary();
    void dealWith(const Error &error);

    Desk m_desk;
    QTimer m_backupTimer;
};

} // namespace stowpix::desktop
