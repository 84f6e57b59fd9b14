#pragma once

#include <waggle/core/export.h>
#include <waggle/core/location.h>
#include <waggle/time/time.h>

#include <QString>

namespace waggle {

/// Something that still needs frames.
struct WAGGLE_EXPORT Activity {
    QString what;     ///< For example `tween of x, y on Node2D "hero"`.
    Location where;   ///< The line that started it.
    Seconds due{};    ///< Real time until it needs a frame; zero if it needs every one.
    bool ends = true; ///< False for a loop or a polled condition.

    /// "file:line: what".
    QString toString() const;
};

} // namespace waggle
