#include "code/Envelope.h"

#include "base/Compression.h"
#include "code/ContentModel.h"
#include "code/TextModel.h"
#include "code/TreeModel.h"
#include "model/FlatTree.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>

// resources/manual/code-format.md describes the layout.

namespace stowpix {
namespace {

constexpr qsizetype checksumSize = 4;

/// A body's first byte. Any lower one begins an arithmetic stream, whose first decision keeps it below these.
constexpr uchar packedMark = 0xfe, laterVersionMark = 0xff;
constexpr int markedChance = 2 * certain / 256;
constexpr qsizetype packedHeaderSize = 3;

constexpr int rareChance = certain / 64;

/// Below this many bytes, a modelled body has nothing to fear from a general compressor.
constexpr qsizetype safelyShort = 1000;

QByteArray checksumOf(QByteArrayView body)
{
    return QCryptographicHash::hash(body, QCryptographicHash::Md5).first(checksumSize);
}

/// Its own inverse.
QByteArray scrambled(QByteArrayView body, QByteArrayView checksum)
{
    auto noise = qFromLittleEndian<quint32>(checksum.data());
    QByteArray out = body.toByteArray();
    for (char &byte : out) {
        noise = noise * 1664525 + 1013904223;
        byte = char(uchar(byte) ^ noise >> 24);
    }
    return out;
}

int formatNumberOf(const Creation &creation)
{
    const auto formats = creation.kind->formats();
    return int(std::find(formats.begin(), formats.end(), creation.format) - formats.begin());
}

tl::unexpected<Error> madeByLaterVersion()
{
    return fail(Error::TooNew, Text::tr("A newer version made this: update Stowpix to open it."));
}

/// A creation that has only its kind and format so far.
Result<Creation> emptyCreation(const Kinds &kinds, int kindNumber, int formatNumber)
{
    const Kind *kind = kinds.numbered(kindNumber);
    if (!kind || size_t(formatNumber) >= kind->formats().size())
        return madeByLaterVersion();
    return Creation{kind, kind->formats()[formatNumber]};
}

QByteArray packedBody(const Creation &creation, Effort effort)
{
    const QByteArray flat = creation.name.toUtf8() + '\0' + flatten(*creation.content);
    const int level = effort == Effort::Quickest ? 3 : flat.size() < 1 << 20 ? 17 : flat.size() < 16 << 20 ? 9 : 3;
    return QByteArray(1, char(packedMark)) + char(creation.kind->info().number) + char(formatNumberOf(creation)) +
           compress(flat, Packing::Zstd, level);
}

Result<Creation> readPacked(const Kinds &kinds, QByteArrayView body)
{
    if (body.size() < packedHeaderSize)
        return fail(Text::tr("Its content is damaged."));
    TRY_LET(creation, emptyCreation(kinds, uchar(body[1]), uchar(body[2])));
    TRY_LET(flat, expand(body.sliced(packedHeaderSize), Packing::Zstd));
    const qsizetype nameEnd = flat.indexOf('\0');
    TRY_LET(content, unflatten(QByteArrayView(flat).sliced(nameEnd + 1)));
    creation.name = tidyName(QString::fromUtf8(flat.left(nameEnd)));
    creation.content = std::make_shared<const Node>(std::move(content));
    TRY(creation.kind->check(creation));
    return creation;
}

/// A number below 256 whose cost does not depend on how many kinds or formats this version knows.
int codeOrdinal(Coder &coder, int value)
{
    int coded = 0;
    while (coded < 255 && coder.flag(coded < value, coded == 0 ? certain / 2 : certain * 2 / 3))
        ++coded;
    return coded;
}

/// The kind's and the format's numbers.
std::pair<int, int> codeHeader(Coder &coder, int kind, int format)
{
    coder.flag(false, markedChance);
    kind = codeOrdinal(coder, kind);
    return {kind, codeOrdinal(coder, format)};
}

Node codeContent(Coder &coder, const Creation &creation, const Node &content, bool isGeneral)
{
    const ContentModel *model = creation.kind->model();
    if (coder.flag(model && !isGeneral, model ? certain - rareChance : rareChance) && coder.require(model != nullptr))
        return model->code(coder, *creation.format, content);
    return TreeModel(coder).tree(content, hashOf(creation.format->name().toStdString()));
}

QString codeName(Coder &coder, const Creation &creation)
{
    QString inContent = tidyName(creation.kind->nameInContent(creation));
    if (coder.flag(creation.name == inContent, inContent.isEmpty() ? certain / 8 : certain - 4 * rareChance))
        return inContent;
    TextModel text(coder);
    return tidyName(QString::fromStdString(text.text(creation.name.toStdString(), hashOf("name of a creation"))));
}

/// Nothing if the model cannot hold the content, or would take too long.
std::optional<QByteArray> modelledBody(Tables &tables, const Creation &creation, bool isGeneral)
{
    Coder coder(tables);
    codeHeader(coder, creation.kind->info().number, formatNumberOf(creation));
    if (codeContent(coder, creation, *creation.content, isGeneral) != *creation.content)
        return {};
    codeName(coder, creation);
    if (!coder.ok())
        return {};
    const QByteArray body = coder.finish();
    return body.isEmpty() ? QByteArray(1, '\0') : body;
}

Result<Creation> readModelled(const Kinds &kinds, QByteArrayView body)
{
    Coder coder(body);
    const auto [kind, format] = codeHeader(coder, 0, 0);
    TRY_LET(creation, emptyCreation(kinds, kind, format));
    creation.content = std::make_shared<const Node>(codeContent(coder, creation, {}, false));
    TRY(coder.status());
    TRY(creation.kind->check(creation));
    creation.name = codeName(coder, creation);
    TRY(coder.status());
    return creation;
}

/// The least work that any model needs for a tree, which spares an attempt that is bound to run out.
quint64 leastWork(const Node &node)
{
    quint64 work = 32 + node.text.size() + (node.grid ? 8 * node.grid->cells.size() : 0);
    for (const Node &child : node.children)
        work += leastWork(child);
    return work;
}

} // namespace

Result<QByteArray> seal(const Creation &creation, Effort effort)
{
    return effort == Effort::Shortest ? sealWith(builtInTables(), creation) : envelopeOf(packedBody(creation, effort));
}

QByteArray sealWith(Tables &tables, const Creation &creation)
{
    std::optional<QByteArray> body;
    if (leastWork(*creation.content) <= Coder::mostWork) {
        body = modelledBody(tables, creation, false);
        if (!body && creation.kind->model())
            body = modelledBody(tables, creation, true);
    }
    if (!body || body->size() > safelyShort) {
        QByteArray packed = packedBody(creation, body ? Effort::Quickest : Effort::Shortest);
        if (!body || packed.size() < body->size())
            body = std::move(packed);
    }
    return envelopeOf(*body);
}

QByteArray envelopeOf(QByteArrayView body)
{
    const QByteArray checksum = checksumOf(body);
    return checksum + scrambled(body, checksum);
}

std::optional<QByteArray> bodyOf(QByteArrayView envelope)
{
    if (envelope.size() <= checksumSize)
        return {};
    QByteArray body = scrambled(envelope.sliced(checksumSize), envelope.first(checksumSize));
    return checksumOf(body) == envelope.first(checksumSize) ? std::optional(body) : std::nullopt;
}

bool isIntact(QByteArrayView envelope)
{
    return bodyOf(envelope).has_value();
}

Result<Creation> unseal(const Kinds &kinds, QByteArrayView envelope)
{
    const std::optional<QByteArray> body = bodyOf(envelope);
    if (!body)
        return fail(Text::tr("Its content is damaged."));
    const auto mark = uchar(body->front());
    if (mark == laterVersionMark)
        return madeByLaterVersion();
    return mark == packedMark ? readPacked(kinds, *body) : readModelled(kinds, *body);
}

} // namespace stowpix
