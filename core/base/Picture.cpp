#include "base/Picture.h"

#include "base/Limits.h"

#include <QBuffer>
#include <QImageReader>

#include <mutex>

namespace stowpix {

Result<QImage> decodePicture(const QByteArray &bytes, Orientation orientation)
{
    // Qt's own limit is lower than ours, which needs up to 8 bytes a pixel.
    static std::once_flag raised;
    std::call_once(raised, [] { QImageReader::setAllocationLimit(8 * most(Limit::Pixels) >> 20); });

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(orientation == Orientation::Upright);
    if (!reader.canRead() || reader.format().startsWith("svg")) // An SVG can name local files.
        return fail(Error::Unrecognised, Text::tr("It is not a picture that Stowpix can open."));
    const QSize size = reader.size();
    TRY(within(Limit::Pixels, qint64(size.width()) * size.height()));
    QImage picture = reader.read();
    if (picture.isNull())
        return fail(Text::tr("The picture is damaged or cut short."));
    picture.convertTo(picture.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    return picture;
}

QByteArray encodePicture(const QImage &picture, const char *format, int quality)
{
    QBuffer buffer;
    picture.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace stowpix
