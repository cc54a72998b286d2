#pragma once

#include "desktop/shell/Background.h"
#include "social/Session.h"
#include "social/Social.h"

#include <QPointer>

namespace stowpix::desktop {

/// The player's accounts, and the threads on which the window waits for their servers.
class Connections : public QObject {
    Q_OBJECT

public:
    Connections();
    ~Connections() override;

    std::vector<Account> accounts() const { return m_social.accounts(); }

    /// `done(job(social, stopToken))`. The job is stopped if `context` goes, or through the source that this gives.
    template <typename Job, typename Done>
    std::stop_source run(QObject *context, Job job, Done done)
    {
        std::stop_source stop;
        const auto watch = connect(context, &QObject::destroyed, [stop]() mutable { stop.request_stop(); });
        inBackground(
            context,
            [this, stop, job = std::move(job)]() mutable {
                const std::stop_callback onClosing(m_closing.get_token(), [&stop] { stop.request_stop(); });
                return job(m_social, stop.get_token());
            },
            [watch, done = std::move(done)](auto result) mutable {
                disconnect(watch);
                done(std::move(result));
            },
            m_pool);
        return stop;
    }

    /// The same, for a job that takes a `Session &`.
    template <typename Job, typename Done>
    std::stop_source runAs(const Account &account, QObject *context, Job job, Done done)
    {
        const auto inSession = [account, job = std::move(job)](Social &social, const std::stop_token &stop) {
            Session session(social, account, stop);
            return job(session);
        };
        return run(context, inSession, std::move(done));
    }

    /// From a job: runs `then` on the window's thread, unless `context` has gone.
    void tellWindow(const QPointer<QObject> &context, std::function<void()> then);

signals:
    /// Emitted by whoever signed in or out.
    void accountsChanged();

private:
    Social m_social;
    std::stop_source m_closing;
    QThreadPool m_pool;
};

} // namespace stowpix::desktop
