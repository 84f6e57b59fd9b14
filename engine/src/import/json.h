#pragma once

#include "import/reader_limits.h"

namespace waggle::detail {

/// Keeps the order of keys. Throws a Refusal, which gives a syntax error by line and column.
Spec parseJson(const QByteArray &text, Budget &values);

} // namespace waggle::detail
