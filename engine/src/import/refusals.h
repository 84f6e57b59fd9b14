#pragma once

#include "core/spec.h"

#include <optional>

namespace waggle::detail {

/// Unlike other faults, it ends the load even if it lies in a file that the load could do without.
struct LimitRefusal : Refusal {
};

/// For a fault whose file and place are for the callers to say.
[[noreturn]] inline void refuse(const QString &cause)
{
    throw Refusal{{.cause = cause}};
}

[[noreturn]] inline void refusePastLimit(const QString &cause)
{
    throw LimitRefusal{{{.cause = cause}}};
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
    } catch (Refusal &refusal) {
        if (refusal.error.place.isEmpty())
            refusal.error = {.place = where.place(), .cause = refusal.error.message()};
        throw;
    }
}

/// Runs `read`, and returns its fault instead of throwing it, unless it is past a limit.
template <class Read>
std::optional<Error> faultIn(Read read)
{
    try {
        read();
        return std::nullopt;
    } catch (const LimitRefusal &) {
        throw;
    } catch (const Refusal &refusal) {
        return refusal.error;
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
