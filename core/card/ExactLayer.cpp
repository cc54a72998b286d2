#include "card/ExactLayer.h"

#include "base/Picture.h"
#include "code/Envelope.h"
#include "pixels/LowBits.h"
#include "pixels/Png.h"

#include <QtEndian>

namespace stowpix {
namespace {

constexpr QByteArrayView exactMagic = "Stowpix";
constexpr qsizetype versionAt = 7, invertedVersionAt = 8, flagsAt = 9, lengthAt = 10;
constexpr char exactVersion = 1, coverFlag = 1;

Result<QByteArray> firstLowBits(Input &input, qint64 count)
{
    Result<QImage> top = readPngTop(input.bytes(), pixelsForLowBits(count));
    if (!top && top.error().cause == Error::Unrecognised)
        top = input.picture();
    return top.map([&](const QImage &rows) { return readLowBits(rows, RowOrder::TopDown, 0, count); });
}

} // namespace

QByteArray exactLayerBytes(const Cargo &cargo)
{
    QByteArray header = exactMagic.toByteArray().leftJustified(exactHeaderSize, '\0');
    header[versionAt] = exactVersion;
    header[invertedVersionAt] = ~exactVersion; // So that damage is not taken for a later version.
    header[flagsAt] = cargo.hasCover ? coverFlag : '\0';
    qToLittleEndian<quint32>(cargo.envelope.size(), header.data() + lengthAt);
    return header + cargo.envelope;
}

Result<Cargo> findExactLayer(Input &input)
{
    TRY_LET(header, firstLowBits(input, exactHeaderSize));
    if (header.size() < exactHeaderSize || !header.startsWith(exactMagic))
        return fail(noCard());
    if (header.at(versionAt) != char(~header.at(invertedVersionAt)))
        return fail(damagedCard());
    if (header.at(versionAt) != exactVersion)
        return fail(laterCard());
    const qint64 length = qFromLittleEndian<quint32>(header.constData() + lengthAt);
    TRY_LET(layer, firstLowBits(input, exactHeaderSize + length));
    Cargo cargo{layer.sliced(exactHeaderSize), (header[flagsAt] & coverFlag) != 0};
    if (!isIntact(cargo.envelope))
        return fail(damagedCard());
    return cargo;
}

} // namespace stowpix
