#include "code/Envelope.h"

#include "base/Compression.h"
#include "model/FlatTree.h"

#include <QCryptographicHash>

#include <algorithm>
#include <random>

namespace stowpix {
namespace {

constexpr char envelopeVersion = 1;
constexpr qsizetype checksumSize = 4, headerSize = 3;

QByteArray checksumOf(QByteArrayView body)
{
    return QCryptographicHash::hash(body, QCryptographicHash::Md5).first(checksumSize);
}

/// Its own inverse.
QByteArray scrambled(QByteArrayView body, QByteArrayView checksum)
{
    std::seed_seq seed(checksum.begin(), checksum.end());
    std::minstd_rand noise(seed);
    QByteArray out = body.toByteArray();
    for (char &byte : out)
        byte = char(byte ^ (noise() >> 8));
    return out;
}

QByteArray bodyOf(QByteArrayView envelope)
{
    return scrambled(envelope.sliced(checksumSize), envelope.first(checksumSize));
}

} // namespace

Result<QByteArray> seal(const Creation &creation, Effort effort)
{
    const auto formats = creation.kind->formats();
    const auto format = std::find(formats.begin(), formats.end(), creation.format) - formats.begin();
    QByteArray body = QByteArray(1, envelopeVersion) + char(creation.kind->info().number) + char(format);
    body += compress(creation.name.toUtf8() + '\0' + flatten(*creation.content), Packing::Zstd,
                     effort == Effort::Shortest ? 15 : 3);
    const QByteArray checksum = checksumOf(body);
    return checksum + scrambled(body, checksum);
}

bool isIntact(QByteArrayView envelope)
{
    return envelope.size() > checksumSize + headerSize && checksumOf(bodyOf(envelope)) == envelope.first(checksumSize);
}

Result<Creation> unseal(const Kinds &kinds, QByteArrayView envelope)
{
    if (!isIntact(envelope))
        return fail(Text::tr("Its content is damaged."));
    const QByteArray body = bodyOf(envelope);
    const Kind *kind = kinds.numbered(body[1]);
    if (body[0] != envelopeVersion || !kind || uchar(body[2]) >= kind->formats().size())
        return fail(Error::TooNew, Text::tr("A newer version made this: update Stowpix to open it."));
    TRY_LET(flat, expand(body.sliced(headerSize), Packing::Zstd));
    const qsizetype nameEnd = flat.indexOf('\0');
    TRY_LET(content, unflatten(QByteArrayView(flat).sliced(nameEnd + 1)));
    Creation creation{kind, kind->formats()[uchar(body[2])], tidyName(QString::fromUtf8(flat.left(nameEnd))),
                      std::make_shared<const Node>(std::move(content))};
    TRY(kind->check(creation));
    return creation;
}

} // namespace stowpix
