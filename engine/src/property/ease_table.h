#pragma once

#include "core/diagnostics.h"

#include <waggle/property/ease.h>

#include <optional>

namespace waggle::detail {

/// The built-in curves by number, for a tween's hot record.
struct EaseTable {
    using Curve = double (*)(double);
    struct Entry {
        const char *name;
        Curve curve;
    };
    static const Entry entries[];

    /// Nothing for a curve that is not in the table.
    static std::optional<quint8> indexOf(const Ease &ease)
    {
        return ease.d ? std::nullopt : std::optional(ease.m_index);
    }
};

/// Warns if the ease was made from an unknown name.
WAGGLE_EXPORT void checkEase(const Ease &ease, Topic topic, Location where);

} // namespace waggle::detail
