#include "base/Files.h"

#include "base/Limits.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QUuid>

namespace stowpix {
namespace {

constexpr qsizetype longestNameBytes = 160; // Of the usual 255, leaving room for a number and a suffix.

auto cannotRead(const QString &reason)
{
    return fail(Error::System, Text::tr("It cannot be read: %1.").arg(reason));
}

/// `shownPath` is the place that an error names.
Status save(const QString &path, QByteArrayView bytes, const QString &shownPath)
{
    QSaveFile file(path);
    qint64 written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ? 0 : -1;
    // A full disk first cuts a write short, and only the next one says why.
    while (written >= 0 && written < bytes.size()) {
        bytes = bytes.sliced(written);
        written = file.write(bytes.data(), bytes.size());
    }
    if (written < 0 || !file.commit())
        return cannotWrite(shownPath, file.errorString());
    return {};
}

} // namespace

tl::unexpected<Error> cannotWrite(const QString &path, const QString &reason)
{
    return fail(Error::System, Text::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), reason));
}

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (const QFileInfo info(path); info.exists() && !info.isFile()) // Opening a pipe or a device could block.
        return fail(Error::Unrecognised, Text::tr("It is not an ordinary file."));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return cannotRead(file.errorString());
    TRY(within(Limit::FileBytes, file.size()));
    QByteArray bytes = file.read(file.size());
    if (file.error() != QFile::NoError)
        return cannotRead(file.errorString());
    return bytes;
}

Result<QByteArray> readAll(QIODevice &device)
{
    QByteArray bytes;
    for (QByteArray piece; !(piece = device.read(1 << 20)).isEmpty(); bytes += piece)
        TRY(within(Limit::FileBytes, bytes.size() + piece.size()));
    return bytes;
}

Status writeFile(const QString &path, QByteArrayView bytes)
{
    return save(path, bytes, path);
}

Result<QString> writeNewFile(const QString &folder, const QString &title, const QString &suffix, QByteArrayView bytes)
{
    const QDir dir(folder);
    if (!dir.mkpath(u"."_s))
        return cannotWrite(folder, Text::tr("the folder cannot be made"));
    const QString stem = safeFileName(title);
    const auto numbered = [&](int number) {
        return dir.filePath((number > 1 ? stem + u' ' + QString::number(number) : stem) + u'.' + suffix);
    };

    // Renaming never replaces a file, so whoever takes a name first keeps it.
    QFile draft(dir.filePath(u'.' + QUuid::createUuid().toString(QUuid::Id128) + u".part"_s));
    TRY(save(draft.fileName(), bytes, numbered(1)));
    for (int number = 1;; ++number) {
        const QString path = numbered(number);
        if (draft.rename(path))
            return path;
        if (const QFileInfo taken(path); !taken.exists() && !taken.isSymLink()) {
            const QString reason = draft.errorString();
            draft.remove();
            return cannotWrite(path, reason);
        }
    }
}

QString safeFileName(const QString &title)
{
    static const QRegularExpression forbidden(uR"([<>:"/\\|?*\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);
    static const QRegularExpression edges(uR"(^[\s.\-]+|[\s.]+$)"_s);
    static const QRegularExpression device(uR"(^(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|$))"_s,
                                           QRegularExpression::CaseInsensitiveOption);

    QString name = title.left(longestNameBytes);
    while (!name.isEmpty() && (name.toUtf8().size() > longestNameBytes || name.back().isHighSurrogate()))
        name.chop(1);
    name = name.replace(forbidden, u" "_s).simplified().remove(edges);
    if (name.isEmpty())
        return Text::tr("Unnamed");
    return name.contains(device) ? u'_' + name : name;
}

} // namespace stowpix
