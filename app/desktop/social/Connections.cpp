#include "desktop/social/Connections.h"

namespace stowpix::desktop {

Connections::Connections()
{
    m_pool.setMaxThreadCount(16); // They mostly wait, and a slow server must not hold up the others.
}

Connections::~Connections()
{
    m_closing.request_stop();
    m_pool.waitForDone();
}

void Connections::tellWindow(const QPointer<QObject> &context, std::function<void()> then)
{
    QMetaObject::invokeMethod(this, [context, then = std::move(then)] {
        if (context)
            then();
    });
}

} // namespace stowpix::desktop
