#include "base/Compression.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <memory>

namespace stowpix {
namespace {

constexpr int gzipWrapper = 16, eitherWrapper = 32; // Added to zlib's window bits.

enum class Step { More, Done, Broken };

/// Calls `step(room, size, written)` with growing room until the stream ends.
template <typename Function>
Result<QByteArray> expandInSteps(qint64 firstSize, qint64 mostBytes, Function step)
{
    QByteArray out;
    for (qsizetype written = 0, size = firstSize;; size *= 2) {
        out.resize(std::min(size, mostBytes + 1));
        const Step state = step(out.data() + written, out.size() - written, written);
        if (written > mostBytes)
            return fail(past(Limit::ExpandedBytes));
        if (state == Step::Done) {
            out.truncate(written);
            return out;
        }
        if (state == Step::Broken || written < out.size())
            return fail(Text::tr("Its compressed data is damaged or cut short."));
    }
}

QByteArray deflated(QByteArrayView bytes, int windowBits, int level)
{
    z_stream stream{};
    deflateInit2(&stream, level ? level : Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBits, 8, Z_DEFAULT_STRATEGY);
    QByteArray out(deflateBound(&stream, bytes.size()), Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const Bytef *>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<Bytef *>(out.data());
    stream.avail_out = out.size();
    deflate(&stream, Z_FINISH);
    out.truncate(stream.total_out);
    deflateEnd(&stream);
    return out;
}

} // namespace

QByteArray compress(QByteArrayView bytes, Packing packing, int level)
{
    if (packing != Packing::Zstd)
        return deflated(bytes, MAX_WBITS + (packing == Packing::Gzip ? gzipWrapper : 0), level);
    QByteArray out(ZSTD_compressBound(bytes.size()), Qt::Uninitialized);
    out.truncate(ZSTD_compress(out.data(), out.size(), bytes.data(), bytes.size(), level));
    return out;
}

Result<QByteArray> expand(QByteArrayView bytes, Packing packing, qint64 mostBytes)
{
    const qint64 firstSize = 4 * bytes.size() + 4096;
    if (packing == Packing::Zstd) {
        const std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream(ZSTD_createDStream(), ZSTD_freeDStream);
        ZSTD_inBuffer in{bytes.data(), size_t(bytes.size()), 0};
        return expandInSteps(firstSize, mostBytes, [&](char *room, qsizetype size, qsizetype &written) {
            ZSTD_outBuffer out{room, size_t(size), 0};
            const size_t state = ZSTD_decompressStream(stream.get(), &out, &in);
            written += qsizetype(out.pos);
            return ZSTD_isError(state) ? Step::Broken : state == 0 ? Step::Done : Step::More;
        });
    }

    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef *>(bytes.data());
    stream.avail_in = bytes.size();
    inflateInit2(&stream, MAX_WBITS + eitherWrapper);
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    return expandInSteps(firstSize, mostBytes, [&](char *room, qsizetype size, qsizetype &written) {
        stream.next_out = reinterpret_cast<Bytef *>(room);
        stream.avail_out = size;
        const int state = inflate(&stream, Z_NO_FLUSH);
        written += size - stream.avail_out;
        return state == Z_STREAM_END ? Step::Done : state == Z_OK ? Step::More : Step::Broken;
    });
}

} // namespace stowpix
