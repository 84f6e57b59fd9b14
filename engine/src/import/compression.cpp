#include "import/compression.h"

#include "import/refusals.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace waggle::detail {
namespace {

[[noreturn]] void refuseStream(qsizetype size, const char *reason)
{
    refuse(QString("the compressed data does not unpack to the expected %1 bytes: %2").arg(size).arg(reason));
}

} // namespace

QByteArray inflateExactly(QByteArrayView packed, qsizetype size)
{
    constexpr int eitherHeader = 32;
    QByteArray bytes(size, Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef *>(packed.data());
    stream.avail_in = uInt(packed.size());
    stream.next_out = reinterpret_cast<Bytef *>(bytes.data());
    stream.avail_out = uInt(size);

    int status = inflateInit2(&stream, MAX_WBITS + eitherHeader);
    if (status == Z_OK)
        status = inflate(&stream, Z_FINISH);
    const char *reason = stream.msg; // A literal, which outlives the stream.
    inflateEnd(&stream);
    if (status != Z_STREAM_END || stream.avail_out > 0)
        refuseStream(size, reason                                         ? reason
                           : stream.avail_in > 0 && stream.avail_out == 0 ? "it is longer"
                                                                          : "it ends early");
    return bytes;
}

QByteArray unzstdExactly(QByteArrayView packed, qsizetype size)
{
    QByteArray bytes(size, Qt::Uninitialized);
    const std::size_t written = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size());
    if (written != std::size_t(size))
        refuseStream(size, ZSTD_isError(written) ? ZSTD_getErrorName(written) : "it ends early");
    return bytes;
}

} // namespace waggle::detail
