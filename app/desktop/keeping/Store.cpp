#include "desktop/keeping/Store.h"

#include <mutex>

using namespace std::chrono_literals;

namespace stowpix::desktop {

Result<Creation> loadEntry(Library &library, EntryKey key)
{
    TRY_LET(entries, library.entries({&key, 1}));
    if (entries.empty())
        return fail(Error::Unrecognised, Text::tr("It is no longer in the library."));
    return library.load(entries.front().id);
}

Store::Store(const Kinds &kinds, const QString &folder) : m_door(kinds, folder)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
    m_poll.callOnTimeout(this, [this] {
        if (m_looks == 0)
            lookForChanges();
    });
    m_poll.start(400ms);
    lookForChanges();
}

Store::~Store()
{
    m_writer.start([this] { m_lookout.reset(); });
    m_writer.waitForDone();
}

Result<qint64> Store::generation()
{
    if (!m_lookout) {
        TRY_LET(library, Library::open(*m_door.m_kinds, m_door.folder()));
        m_lookout = std::move(library);
    }
    return m_lookout->generation();
}

void Store::lookForChanges()
{
    ++m_looks;
    inBackground(
        this, [this] { return generation(); },
        [this](const Result<qint64> &now) {
            --m_looks;
            if (!now) {
                reportFailure(now.error());
            } else if (std::exchange(m_seen, *now) != *now) {
                m_isFailing = false;
                emit changed();
            }
        },
        m_writer);
}

void Store::reportFailure(const Error &error)
{
    if (!std::exchange(m_isFailing, true))
        emit failed(error);
}

void Store::setAside(std::function<void(const Result<QString> &)> done)
{
    inBackground(
        this,
        [this] {
            const std::unique_lock alone(*m_door.m_uses);
            m_lookout.reset();
            return Library::setAside(m_door.folder());
        },
        [this, done = std::move(done)](const Result<QString> &place) {
            if (place)
                m_seen.reset();
            done(place);
        },
        m_writer);
    lookForChanges();
}

} // namespace stowpix::desktop
