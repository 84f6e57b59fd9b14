#pragma once

#include <QByteArray>

namespace waggle::detail {

// Every format says beforehand how long its data is. These throw a Refusal unless it is exactly `size` bytes,
// and never produce more.

/// Reads a zlib or a gzip stream.
QByteArray inflateExactly(QByteArrayView packed, qsizetype size);
QByteArray unzstdExactly(QByteArrayView packed, qsizetype size);

} // namespace waggle::detail
