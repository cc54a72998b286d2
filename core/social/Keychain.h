#pragma once

#include <QHash>
#include <QJsonObject>

#include <mutex>
#include <stop_token>

namespace stowpix {

/// Secrets, in the system's keychain or, where that fails, in memory. They are never written to a file of ours.
/// Calls may come from any thread, and wait for the keychain, which may be asking the player to unlock it.
class Keychain {
public:
    enum class Kept { InKeychain, UntilExit };

    Kept write(const QString &key, const QJsonObject &secret, const std::stop_token &stop);

    /// Empty if there is none.
    QJsonObject read(const QString &key, const std::stop_token &stop);

    void erase(const QString &key, const std::stop_token &stop);

private:
    std::mutex m_mutex;
    QHash<QString, QJsonObject> m_unkept;
};

} // namespace stowpix
