#include "library/Arrival.h"

#include "base/Compression.h"
#include "library/SearchText.h"
#include "model/FlatTree.h"
#include "model/Kind.h"

#include <QCryptographicHash>

namespace stowpix {

KeptFile::KeptFile(QByteArray content) : bytes(std::move(content))
{
    if (!bytes.isEmpty())
        hash = QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
}

Arrival::Arrival(const Creation &creation, Origin from)
    : id(creation.id()), kind(creation.kind), format(creation.format), name(tidyName(creation.name)),
      packedContent(compress(flatten(*creation.content), Packing::Zstd)), cover(creation.cover), origin(std::move(from))
{
    packedContent.squeeze();
    keywords = searchWords(kind->describe(creation).keywords.join(u' '));
    for (const auto [path, bytes] : creation.attachments.asKeyValueRange()) {
        if (!bytes.isEmpty())
            attachments.insert(path, KeptFile(bytes));
    }
}

qint64 Arrival::size() const
{
    qint64 bytes = qint64(sizeof *this) + packedContent.size() + 2 * keywords.size() + cover.bytes.size();
    for (const KeptFile &file : attachments)
        bytes += file.bytes.size();
    return bytes;
}

} // namespace stowpix
