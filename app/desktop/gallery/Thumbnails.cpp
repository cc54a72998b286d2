#include "desktop/gallery/Thumbnails.h"

#include "base/Picture.h"
#include "desktop/shell/Background.h"
#include "model/Kind.h"
#include "model/Portrait.h"

namespace stowpix::desktop {
namespace {

constexpr qsizetype thumbnailBudget = 96 << 20; // Bytes: more than the tiles of a 4K screen.
constexpr size_t mostWanted = 400;

} // namespace

QImage thumbnailOf(const Creation &creation, QSize size)
{
    if (!creation.cover.isEmpty()) {
        if (const Result<QImage> cover = decodePicture(creation.cover, Orientation::Upright)) {
            const QImage fitted = cover->scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
            return fitted.copy({{(fitted.width() - size.width()) / 2, (fitted.height() - size.height()) / 2}, size});
        }
    }
    return creation.kind->portrait(creation)->picture(size);
}

Thumbnails::Thumbnails() : m_cache(thumbnailBudget)
{
    m_pool.setMaxThreadCount(std::clamp(QThread::idealThreadCount() - 1, 1, 4));
}

QImage Thumbnails::get(const QString &key, const Maker &make)
{
    const Picture *known = m_cache.object(key);
    if ((!known || known->madeFor != m_size) && !m_underWay.contains(key)) {
        std::erase_if(m_wanted, [&](const auto &request) { return request.first == key; });
        m_wanted.emplace_back(key, make);
        if (m_wanted.size() > mostWanted)
            m_wanted.pop_front();
        startNext();
    }
    return known ? known->image : QImage();
}

void Thumbnails::startNext()
{
    // One more than the threads, so that none waits for the window to hand it work.
    while (!m_wanted.empty() && m_underWay.size() <= m_pool.maxThreadCount()) {
        const QString key = m_wanted.back().first;
        m_underWay.insert(key);
        inBackground(
            this,
            [make = std::move(m_wanted.back().second), size = m_size] {
                return Picture{make(size), size};
            },
            [this, key](const Picture &picture) {
                m_underWay.remove(key);
                m_cache.insert(key, new Picture(picture), picture.image.sizeInBytes() + 1024);
                startNext();
                emit madeOne();
            },
            m_pool);
        m_wanted.pop_back();
    }
}

} // namespace stowpix::desktop
