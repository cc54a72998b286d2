#include "desktop/importing/Parcel.h"

#include "base/Files.h"
#include "base/Picture.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

#include <algorithm>

namespace stowpix::desktop {
namespace {

QStringList pictureMimeTypes()
{
    return pngMimeTypes() << u"image/webp"_s << u"image/jpeg"_s;
}

} // namespace

QStringList pngMimeTypes()
{
    return {u"image/png"_s, u"application/x-qt-windows-mime;value=\"PNG\""_s};
}

Parcel::Parcel(const QMimeData &data)
{
    const QStringList offered = data.formats();
    for (const QString &type : pictureMimeTypes()) {
        if (pictureFile.isEmpty() && offered.contains(type))
            pictureFile = data.data(type);
    }
    QStringList links;
    for (const QUrl &url : data.urls())
        url.isLocalFile() ? paths << url.toLocalFile() : links << url.toString();

    // Firefox hands over a dragged picture as a bitmap file that it deletes right after the drop.
    if (pictureFile.isEmpty() && paths.size() == 1 && QFileInfo(paths.front()).suffix().toLower() == u"bmp")
        pictureFile = readFile(paths.front()).value_or(QByteArray());
    if (!paths.isEmpty())
        return;
    text = links.isEmpty() ? data.text() : links.join(u'\n');
    if (pictureFile.isEmpty() && data.hasImage())
        bitmap = data.imageData().value<QImage>();
    constexpr qsizetype longestLink = 4096;
    if (const QUrl url(text.left(longestLink).trimmed(), QUrl::StrictMode); url.isValid() && !url.host().isEmpty())
        link = url;
}

bool Parcel::acceptAsCopy(QDropEvent &event)
{
    const QMimeData &data = *event.mimeData();
    const QStringList types = pictureMimeTypes();
    const bool suits =
        data.hasUrls() || data.hasText() || data.hasImage() ||
        std::any_of(types.begin(), types.end(), [&](const QString &type) { return data.hasFormat(type); });
    event.setDropAction(event.possibleActions().testFlag(Qt::CopyAction) ? Qt::CopyAction : Qt::LinkAction);
    event.setAccepted(suits && !event.source() && event.dropAction() != Qt::MoveAction);
    return event.isAccepted();
}

bool Parcel::isSecret(const QMimeData &data)
{
    const QString offered = data.formats().join(u'\n');
    const auto marks = {u"passwordManagerHint", u"ExcludeClipboardContentFromMonitorProcessing",
                        u"Clipboard Viewer Ignore", u"CanIncludeInClipboardHistory", u"concealed"};
    return std::any_of(marks.begin(), marks.end(),
                       [&](const char16_t *mark) { return offered.contains(QStringView(mark), Qt::CaseInsensitive); });
}

std::vector<Finding> Parcel::read(const Kinds &kinds, const ReadOptions &options) const
{
    std::vector<Finding> firstRefusals;
    for (const QByteArray &bytes : {pictureFile, text.toUtf8(), encodePicture(bitmap, "png", 90)}) {
        if (bytes.isEmpty())
            continue;
        std::vector<Finding> findings = readBytes(kinds, bytes, {}, options);
        if (std::any_of(findings.begin(), findings.end(), [](const Finding &finding) { return finding.has_value(); }))
            return findings;
        if (firstRefusals.empty())
            firstRefusals = std::move(findings);
    }
    if (firstRefusals.empty())
        return {fail(Error::Unrecognised, Text::tr("The clipboard holds no text, picture or file."))};
    return firstRefusals;
}

Result<QImage> Parcel::picture() const
{
    if (!bitmap.isNull())
        return bitmap;
    TRY_LET(bytes, pictureFile.isEmpty() && !paths.isEmpty() ? readFile(paths.front()) : pictureFile);
    return decodePicture(bytes, Orientation::Upright);
}

} // namespace stowpix::desktop
