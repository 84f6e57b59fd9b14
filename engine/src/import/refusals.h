#pragma once

#include "core/spec.h"

namespace waggle::detail {

/// For a fault whose file and place are for the callers to say.
[[noreturn]] inline void refuse(const QString &cause)
{
    throw Refusal{{.cause = cause}};
}

[[noreturn]] inline void refuseAt(qint64 line, qint64 column, const QString &cause)
{
    throw Refusal{{.place = QString("line %1, column %2").arg(line).arg(column), .cause = cause}};
}

/// Runs `read`, and names `file` in a refusal that names none yet.
template <class Read>
decltype(auto) within(const QString &file, Read read)
{
    try {
        return read();
    } catch (Refusal &refusal) {
        if (refusal.error.file.isEmpty())
            refusal.error.file = file;
        throw;
    }
}

/// Runs `read`, and lays a refusal that has no place of its own at `where`. So a missing image is reported at
/// the line that asks for it, and a bad line of a tileset in the tileset.
template <class Where, class Read>
decltype(auto) blaming(const Where &where, Read read)
{
    try {
        return read();
    } catch (const Refusal &refusal) {
        if (refusal.error.place.isEmpty())
            where.refuse(refusal.error.message());
        throw;
    }
}

template <class T>
T valueOrRefuse(Result<T> result)
{
    if (!result)
        throw Refusal{result.error()};
    return *std::move(result);
}

} // namespace waggle::detail
