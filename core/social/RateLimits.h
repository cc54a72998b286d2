#pragma once

#include <QDateTime>
#include <QHash>

#include <mutex>

namespace stowpix {

struct Reply;
struct Request;

/// Remembers until when each server has asked to be left alone. Shared by all threads.
class RateLimits {
public:
    void note(const Request &request, const Reply &reply);

    /// A time to come, or one that has passed or is invalid if the request can go now.
    QDateTime notBefore(const Request &request) const;

private:
    mutable std::mutex m_mutex;
    QHash<QString, QDateTime> m_notBefore;
};

} // namespace stowpix
