#include "code/Envelope.h"

#include "base/Compression.h"
#include "code/ContentModel.h"
#include "code/TextModel.h"
#include "code/TreeModel.h"
#include "model/FlatTree.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>
#include <climits>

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
Result<Creation> emptyCreation(const Kinds &kinds, quint64 kindNumber, quint64 formatNumber)
{
    const Kind *kind = kindNumber <= UCHAR_MAX ? kinds.numbered(int(kindNumber)) : nullptr;
    if (!kind || formatNumber >= kind->formats().size())
        return madeByLaterVersion();
    return Creation{kind, kind->formats()[formatNumber]};
}

QByteArray packedBody(const Creation &creation, Effort effort)
{
    const QByteArray flat = creation.name.toUtf8() + '\0' + flatten(*creation.content);
    // The strongest level that takes two seconds at most. Only those from 16 up find a grid's repeated rows.
    const qsizetype megabytes = flat.size() >> 20;
    const int level = effort == Effort::Quickest || megabytes > 16 ? 3 : megabytes > 3 ? 12 : megabytes > 0 ? 16 : 17;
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

/// What a modelled body begins with.
struct Header {
    quint64 kind = 0, format = 0;
    quint64 model = 0; ///< Zero for the general model, one for the kind's own. A later version may add more.
};

Header codeHeader(Coder &coder, const Header &header)
{
    coder.flag(false, markedChance);
    Predictor numbers(coder, "general/header");
    Header coded;
    coded.kind = numbers.number(header.kind, {0});
    coded.format = numbers.number(header.format, {hashOf(coded.kind)});
    coded.model = numbers.number(header.model, {hashOf(coded.kind, 0)});
    return coded;
}

Node codeContent(Coder &coder, const Header &header, const Creation &creation, const Node &content)
{
    if (header.model != 0)
        return creation.kind->model()->code(coder, *creation.format, content);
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
    const Header header =
        codeHeader(coder, {quint64(creation.kind->info().number), quint64(formatNumberOf(creation)), !isGeneral});
    if (codeContent(coder, header, creation, *creation.content) != *creation.content)
        return {};
    codeName(coder, creation);
    if (!coder.ok())
        return {};
    return coder.finish();
}

Result<Creation> readModelled(const Kinds &kinds, QByteArrayView body)
{
    Coder coder(body);
    const Header header = codeHeader(coder, {});
    TRY_LET(creation, emptyCreation(kinds, header.kind, header.format));
    if (header.model > quint64(creation.kind->model() != nullptr))
        return madeByLaterVersion();
    creation.content = std::make_shared<const Node>(codeContent(coder, header, creation, {}));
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
        if (creation.kind->model())
            body = modelledBody(tables, creation, false);
        if (!body)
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
