#pragma once

#include <QLocalServer>

namespace stowpix::desktop {

/// Keeps to one window a library: a second start hands its inputs to the first.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString &libraryFolder);

    /// True if a running window took the inputs. Otherwise this process is the one, and listens for later starts.
    bool handOver(const QStringList &inputs);

signals:
    void received(const QStringList &inputs);

private:
    void accept();

    QString m_name;
    QLocalServer m_server;
};

} // namespace stowpix::desktop
