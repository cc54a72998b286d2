#include "desktop/shell/Background.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace stowpix::desktop {
namespace {

/// The player is waiting for these jobs, so they do not queue behind an import in the global pool.
QThreadPool &promptPool()
{
    static auto *pool = [] {
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(8);
        qAddPostRoutine([] { // A job that draws must end before the application's fonts do.
            promptPool().waitForDone();
            QThreadPool::globalInstance()->waitForDone();
        });
        return made;
    }();
    return *pool;
}

} // namespace

void runThen(QThreadPool &pool, QObject *context, std::function<void()> job, std::function<void()> done)
{
    auto *watcher = new QFutureWatcher<void>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done();
    });
    watcher->setFuture(QtConcurrent::run(&pool, std::move(job)));
}

LatestJob::LatestJob(Stale stale) : m_stale(stale) {}

void LatestJob::cancel()
{
    m_waiting.reset();
    m_isCancelled = true;
}

void LatestJob::startNext()
{
    if (m_isRunning || !m_waiting)
        return;
    auto request = *std::exchange(m_waiting, {});
    m_isRunning = true;
    m_isCancelled = false;
    runThen(promptPool(), &m_context, std::move(request.first), [this, done = std::move(request.second)] {
        const bool isWanted = !m_isCancelled && (!m_waiting || m_stale == Deliver);
        m_isRunning = false;
        startNext();
        if (isWanted)
            done();
    });
}

} // namespace stowpix::desktop
