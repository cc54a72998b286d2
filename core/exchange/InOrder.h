#pragma once

#include <QThreadPool>
#include <QtConcurrentRun>

#include <deque>
#include <functional>

namespace stowpix {

/// Runs jobs on every core, and hands their results over in the order asked, on the calling thread.
/// Only a few run ahead, so a long batch is never all in memory at once.
class InOrder {
public:
    InOrder() = default;
    Q_DISABLE_COPY_MOVE(InOrder)
    ~InOrder() { finish(); }

    /// `use(job())`, which happens in a later `add` or in `finish`.
    template <typename Job, typename Use>
    void add(Job job, Use use)
    {
        m_pending.push_back(
            [future = QtConcurrent::run(std::move(job)), use = std::move(use)]() mutable { use(future.takeResult()); });
        leave(2 * size_t(QThreadPool::globalInstance()->maxThreadCount()));
    }

    void finish() { leave(0); }

private:
    void leave(size_t count)
    {
        for (; m_pending.size() > count; m_pending.pop_front())
            m_pending.front()();
    }

    std::deque<std::function<void()>> m_pending;
};

} // namespace stowpix
