#include "social/Keychain.h"

#include "social/Wait.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QJsonDocument>
#include <QPromise>
#include <qt6keychain/keychain.h>

#include <optional>

namespace stowpix {

namespace {

/// Gives what was read, or nothing if the job failed. QtKeychain's jobs must all run on the main thread.
template <typename Job>
std::optional<QJsonObject> runJob(const QString &key, const QJsonObject &secret, const std::stop_token &stop)
{
    const auto promise = std::make_shared<QPromise<QJsonObject>>();
    promise->start();
    QEventLoop loop;
    QFutureWatcher<QJsonObject> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(promise->future());

    const auto start = [=] {
        auto *job = new Job(u"Stowpix"_s);
        job->setKey(key);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(QString::fromUtf8(QJsonDocument(secret).toJson(QJsonDocument::Compact)));
        QObject::connect(job, &Job::finished, job, [job, promise] {
            QJsonObject found;
            if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>)
                found = QJsonDocument::fromJson(job->textData().toUtf8()).object();
            if (job->error() == QKeychain::NoError)
                promise->addResult(found);
            promise->finish();
        });
        job->start();
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), start, Qt::QueuedConnection);
    if (!runLoop(loop, std::chrono::minutes(2), stop) || watcher.future().resultCount() == 0)
        return {};
    return watcher.result();
}

} // namespace

Keychain::Kept Keychain::write(const QString &key, const QJsonObject &secret, const std::stop_token &stop)
{
    const bool isKept = runJob<QKeychain::WritePasswordJob>(key, secret, stop).has_value();
    const std::scoped_lock lock(m_mutex);
    if (isKept)
        m_unkept.remove(key);
    else
        m_unkept.insert(key, secret);
    return isKept ? Kept::InKeychain : Kept::UntilExit;
}

QJsonObject Keychain::read(const QString &key, const std::stop_token &stop)
{
    if (const std::scoped_lock lock(m_mutex); m_unkept.contains(key))
        return m_unkept[key];
    return runJob<QKeychain::ReadPasswordJob>(key, {}, stop).value_or(QJsonObject());
}

void Keychain::erase(const QString &key, const std::stop_token &stop)
{
    runJob<QKeychain::DeletePasswordJob>(key, {}, stop);
    const std::scoped_lock lock(m_mutex);
    m_unkept.remove(key);
}

} // namespace stowpix
