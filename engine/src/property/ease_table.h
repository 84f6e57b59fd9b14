#pragma once

#include "core/diagnostics.h"

#include <waggle/property/ease.h>

#include <optional>

namespace waggle::detail {

/// The built-in curves by number, so that a FastRow can name one in a byte.
struct EaseTable {
    using Curve = double (*)(double);
    struct Entry {
        const char *name;
        Curve curve;
    };
    static const Entry entries[];

    /// `halved` is for one half of an InOut curve, which needs a larger overshoot to swing equally far.
    static double backIn(double t, double overshoot, bool halved)
    {
        const double amount = overshoot * (halved ? 1.525 : 1);
        return t * t * ((amount + 1) * t - amount);
    }

    /// Returns `ease(t)` for a `t` above 0 and below 1.
    static double between(const Ease &ease, double t)
    {
        return ease.d ? ease(t) : entries[ease.m_index].curve(t);
    }
    /// Whether evaluating it calls a function that the user gave.
    static bool isUserCode(const Ease &ease);
    /// Whether one is a copy of the other, or both are the same curve of the table.
    static bool areSame(const Ease &a, const Ease &b) { return a.d == b.d && a.m_index == b.m_index; }
    /// Returns nothing for a curve that is not in the table.
    static std::optional<quint8> indexOf(const Ease &ease)
    {
        return ease.d ? std::nullopt : std::optional(ease.m_index);
    }
};

/// Warns if the ease was made from an unknown name.
WAGGLE_EXPORT void checkEase(const Ease &ease, Topic topic, Location where);

} // namespace waggle::detail
