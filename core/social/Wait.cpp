#include "social/Wait.h"

#include <QEventLoop>
#include <QTimer>

namespace stowpix {

Result<Waited> runLoop(QEventLoop &loop, std::chrono::milliseconds patience, const std::stop_token &stop)
{
    const std::stop_callback onStop(
        stop, [&loop] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    timer.callOnTimeout(&loop, [&loop] { loop.exit(1); });
    timer.start(patience);
    const bool timedOut = loop.exec() == 1;
    if (stop.stop_requested())
        return fail(Error::Cancelled, Text::tr("Cancelled."));
    return timedOut ? Waited::TimedOut : Waited::Done;
}

} // namespace stowpix
