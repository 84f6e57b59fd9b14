#pragma once

#include "core/diagnostics.h"
#include "core/spec.h"
#include "time/duration_text.h"

namespace waggle::detail {

/// Reads a number of `unit`, or a string that names its own unit.
inline Seconds readDuration(const SpecView &value, Seconds unit = Seconds(1))
{
    if (const auto *text = value.as<QString>()) {
        if (const std::optional<Seconds> time = parseDuration(*text, unit))
            return *time;
        value.expected("a time such as \"300ms\" or \"0.3s\"");
    }
    return Seconds(value.number() / (1 / unit.count()));
}

inline const QStringList &loopNames()
{
    static const QStringList names{"once", "loop", "pingpong"};
    return names;
}

inline std::optional<Loop> parseLoop(const QString &name)
{
    const qsizetype index = loopNames().indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(Loop(index));
}

inline std::optional<Timing> parseTiming(const QString &name)
{
    const qsizetype index = QStringList{"soft", "exact"}.indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(Timing(index));
}

} // namespace waggle::detail
