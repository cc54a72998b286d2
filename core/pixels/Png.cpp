#include "pixels/Png.h"

#include "base/Limits.h"

#include <QtEndian>

#include <libdeflate.h>
#include <spng.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace stowpix {
namespace {

constexpr QByteArrayView pngSignature = "\x89PNG\r\n\x1a\n";
constexpr int deflateLevel = 6; // Higher ones take twice as long for 3% less.

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(4, Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

void appendChunk(QByteArray &png, QByteArrayView type, QByteArrayView content)
{
    png += bigEndian(content.size());
    const qsizetype start = png.size();
    png.append(type).append(content);
    png += bigEndian(libdeflate_crc32(0, png.constData() + start, png.size() - start));
}

/// Every row as its differences from the row above, which on cards packs as well as any other filter.
QByteArray filteredRows(const QImage &picture)
{
    constexpr char upFilter = 2;
    const int width = picture.width();
    QByteArray rows((1 + 3 * qsizetype(width)) * picture.height(), Qt::Uninitialized);
    char *out = rows.data();
    const std::vector<QRgb> black(width);
    const QRgb *above = black.data();
    for (int y = 0; y < picture.height(); ++y) {
        const auto *line = reinterpret_cast<const QRgb *>(picture.constScanLine(y));
        *out++ = upFilter;
        for (int x = 0; x < width; ++x) {
            *out++ = char(qRed(line[x]) - qRed(above[x]));
            *out++ = char(qGreen(line[x]) - qGreen(above[x]));
            *out++ = char(qBlue(line[x]) - qBlue(above[x]));
        }
        above = line;
    }
    return rows;
}

} // namespace

QByteArray writePng(const QImage &picture)
{
    const QByteArray rows = filteredRows(picture);
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(deflateLevel), libdeflate_free_compressor);
    QByteArray packed(libdeflate_zlib_compress_bound(compressor.get(), rows.size()), Qt::Uninitialized);
    packed.truncate(libdeflate_zlib_compress(compressor.get(), rows.data(), rows.size(), packed.data(), packed.size()));

    const QByteArray eightBitRgb("\x08\x02\0\0\0", 5);
    QByteArray png = pngSignature.toByteArray();
    appendChunk(png, "IHDR", bigEndian(picture.width()) + bigEndian(picture.height()) + eightBitRgb);
    appendChunk(png, "IDAT", packed);
    appendChunk(png, "IEND", {});
    return png;
}

Result<QImage> readPngTop(QByteArrayView bytes, qint64 pixels)
{
    const auto notPlainPng = [] { return fail(Error::Unrecognised, {}); };
    const auto damaged = [] { return fail(Text::tr("The picture is damaged or cut short.")); };
    if (!bytes.startsWith(pngSignature))
        return notPlainPng();

    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> decoder(spng_ctx_new(0), spng_ctx_free);
    spng_set_png_buffer(decoder.get(), bytes.data(), bytes.size());
    // A chunk's checksum needs the whole chunk, which may be the whole picture.
    spng_set_crc_action(decoder.get(), SPNG_CRC_USE, SPNG_CRC_USE);
    spng_ihdr header{};
    if (spng_get_ihdr(decoder.get(), &header))
        return damaged();
    TRY(within(Limit::Pixels, qint64(header.width) * header.height));
    if (header.interlace_method != SPNG_INTERLACE_NONE)
        return notPlainPng();
    if (spng_decode_image(decoder.get(), nullptr, 0, SPNG_FMT_RGBA8, SPNG_DECODE_PROGRESSIVE))
        return damaged();

    const qint64 rows = std::clamp<qint64>((pixels + header.width - 1) / header.width, 1, header.height);
    QImage top(int(header.width), int(rows), QImage::Format_RGBA8888);
    if (top.isNull())
        return fail(past(Limit::Pixels));
    for (int y = 0; y < top.height(); ++y) {
        const int state = spng_decode_row(decoder.get(), top.scanLine(y), top.bytesPerLine());
        if (state != SPNG_OK && state != SPNG_EOI)
            return damaged();
    }
    top.convertTo(QImage::Format_ARGB32);
    top.convertTo(QImage::Format_RGB32);
    return top;
}

} // namespace stowpix
