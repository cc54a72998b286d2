#pragma once

#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>

namespace stowpix::desktop {

/// Runs `job` in a pool, and then `done` on the window's thread unless `context` has gone.
void runThen(QThreadPool &pool, QObject *context, std::function<void()> job, std::function<void()> done);

/// Joins a job that gives a value to a function that takes it.
template <typename Job, typename Done>
std::pair<std::function<void()>, std::function<void()>> joined(Job job, Done done)
{
    auto result = std::make_shared<std::optional<std::invoke_result_t<Job>>>();
    return {[result, job = std::move(job)]() mutable { result->emplace(job()); },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); }};
}

/// `done(job())`, with the job off the window's thread. The job must own all that it uses.
template <typename Job, typename Done>
void inBackground(QObject *context, Job job, Done done, QThreadPool &pool = *QThreadPool::globalInstance())
{
    auto [work, finish] = joined(std::move(job), std::move(done));
    runThen(pool, context, std::move(work), std::move(finish));
}

/// Background work of which only the newest request matters, such as a search or a preview.
/// One job runs at a time, and requests that arrive meanwhile replace each other.
class LatestJob {
public:
    /// What to do with a result when a newer request is waiting.
    enum Stale { Drop, Deliver };

    explicit LatestJob(Stale stale = Drop);

    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        m_waiting = joined(std::move(job), std::move(done));
        startNext();
    }

    /// No result of an earlier request will be delivered.
    void cancel();

private:
    void startNext();

    Stale m_stale;
    bool m_isRunning = false;
    bool m_isCancelled = false;
    std::optional<std::pair<std::function<void()>, std::function<void()>>> m_waiting;
    QObject m_context;
};

} // namespace stowpix::desktop
