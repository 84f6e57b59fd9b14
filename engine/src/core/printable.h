#pragma once

#include <waggle/core/export.h>

#include <QString>

namespace waggle::detail {

/// The text with its control characters and line breaks written as JSON escapes, so that a
/// name from a file can neither begin a line nor command a terminal.
WAGGLE_EXPORT QString printable(const QString &text);

} // namespace waggle::detail
