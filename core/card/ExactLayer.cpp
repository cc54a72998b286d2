#include "card/ExactLayer.h"

#include "base/Picture.h"
#include "code/Envelope.h"
#include "pixels/LowBits.h"
#include "pixels/Png.h"

#include <QtEndian>

namespace stowpix {
namespace {

constexpr QByteArrayView exactMagic = "Stowpix";
constexpr qsizetype flagsAt = 7, lengthAt = 8;
constexpr char coverFlag = 1;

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
    header[flagsAt] = cargo.hasCover ? coverFlag : '\0';
    qToLittleEndian<quint32>(cargo.envelope.size(), header.data() + lengthAt);
    return header + cargo.envelope;
}

Result<Cargo> findExactLayer(Input &input)
{
    TRY_LET(header, firstLowBits(input, exactHeaderSize));
    if (header.size() < exactHeaderSize || !header.startsWith(exactMagic))
        return fail(noCard());
    const qint64 length = qFromLittleEndian<quint32>(header.constData() + lengthAt);
    TRY_LET(layer, firstLowBits(input, exactHeaderSize + length));
    Cargo cargo{layer.sliced(exactHeaderSize), (header[flagsAt] & coverFlag) != 0};
    if (!isIntact(cargo.envelope))
        return fail(damagedCard());
    return cargo;
}

} // namespace stowpix
