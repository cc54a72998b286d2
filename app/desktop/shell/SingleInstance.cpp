#include "desktop/shell/SingleInstance.h"

#include "base/Text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocalSocket>
#include <QStandardPaths>

namespace stowpix::desktop {
namespace {

constexpr int patienceMs = 5000;

} // namespace

SingleInstance::SingleInstance(const QString &libraryFolder)
{
    const QByteArray path = QDir(libraryFolder).absolutePath().toUtf8();
    m_name = u"stowpix-"_s + QCryptographicHash::hash(path, QCryptographicHash::Sha256).first(8).toHex();
#ifdef Q_OS_UNIX // In the shared temporary folder, another user could take the name.
    m_name = QDir(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation)).filePath(m_name);
#endif
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &SingleInstance::accept);
}

bool SingleInstance::handOver(const QStringList &inputs)
{
    QLocalSocket socket;
    socket.connectToServer(m_name);
    if (socket.waitForConnected(patienceMs)) {
        QDataStream stream(&socket);
        stream << inputs;
        if (socket.waitForReadyRead(patienceMs))
            return true;
    }
    QLocalServer::removeServer(m_name); // Left by a window that was killed.
    m_server.listen(m_name);
    return false;
}

void SingleInstance::accept()
{
    QLocalSocket *socket = m_server.nextPendingConnection();
    connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        QDataStream stream(socket);
        QStringList inputs;
        stream.startTransaction();
        stream >> inputs;
        if (stream.commitTransaction()) {
            socket->write("taken");
            emit received(inputs);
        }
    });
}

} // namespace stowpix::desktop
