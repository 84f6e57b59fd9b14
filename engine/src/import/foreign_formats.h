#pragma once

#include "import/refusals.h"

namespace waggle::detail {

/// For a file that a reader has refused: a cause that names its format, if that is one that Waggle knows of
/// but does not read. Asking only after a refusal leaves a readable file free to have any name.
std::optional<QString> foreignFormatCause(const QString &path);

/// Runs `read`. If that refuses a file of such a format, the refusal names the format instead.
template <class Read>
auto namingForeignFormat(const QString &path, Read read)
{
    try {
        return read();
    } catch (const LimitRefusal &) {
        throw;
    } catch (Refusal &refusal) {
        if (const std::optional<QString> cause = foreignFormatCause(path))
            refusal.error = {.file = path, .cause = *cause};
        throw;
    }
}

} // namespace waggle::detail
