#include "kinds/level/NamedFiles.h"

#include "base/Files.h"
#include "base/Limits.h"
#include "base/Picture.h"
#include "kinds/level/tiled/TiledSyntax.h"
#include "model/Input.h"

#include <QDir>
#include <QRegularExpression>

namespace stowpix::level {
namespace {

constexpr int mostFiles = 2000;

/// Not a network share, a link, a device namespace or one of Qt's resources.
bool isLocalPath(const QString &path)
{
    static const QRegularExpression local(uR"(\A(?![/\\]{2})([A-Za-z]:(?=[/\\]))?[^:?\x00]+\z)"_s);
    return local.match(path).hasMatch();
}

} // namespace

NamedFiles::NamedFiles(Attachments attachments, QString folder)
    : m_attachments(std::move(attachments)), m_folder(std::move(folder))
{
}

std::optional<Node> NamedFiles::tileset(const QString &path)
{
    Input input(bytesOf(path));
    if (!within(Limit::ExpandedBytes, m_bytesParsed += input.bytes().size()))
        return {};
    std::optional<Node> tileset;
    if (Result<Node> &xml = input.xml(); xml && xml->key == "tileset")
        tileset = std::move(*xml);
    else if (Result<Node> &json = input.json(); json && json->find("tilewidth") && !json->find("layers"))
        tileset = tiledToXml(*json, "tileset").root;
    if (tileset)
        m_attachments.insert(path, input.bytes());
    return tileset;
}

QImage NamedFiles::picture(const QString &path)
{
    if (const auto known = m_pictures.constFind(path); known != m_pictures.cend())
        return *known;
    const QByteArray bytes = within(Limit::Pixels, m_pixels) ? bytesOf(path) : QByteArray();
    QImage picture = bytes.isEmpty() ? QImage() : decodePicture(bytes).value_or(QImage());
    if (!picture.isNull()) {
        m_pixels += qint64(picture.width()) * picture.height();
        m_attachments.insert(path, bytes);
        picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    }
    return *m_pictures.insert(path, picture);
}

QString NamedFiles::beside(const QString &base, const QString &path)
{
    if (path.isEmpty() || !isLocalPath(path) || QDir::isAbsolutePath(path))
        return path;
    return base.left(std::max(base.lastIndexOf(u'/'), base.lastIndexOf(u'\\')) + 1) + path;
}

QByteArray NamedFiles::bytesOf(const QString &path)
{
    if (m_folder.isEmpty() || m_attachments.contains(path))
        return m_attachments.value(path);
    if (!isLocalPath(path) || ++m_filesTried > mostFiles)
        return {};
    const QFileInfo file(QDir(m_folder), QString(path).replace(u'\\', u'/'));
    if (!file.isFile() || !within(Limit::FileBytes, m_bytesRead + file.size()))
        return {};
    m_bytesRead += file.size();
    return readFile(file.filePath()).value_or(QByteArray());
}

} // namespace stowpix::level
