#pragma once

#include <waggle/core/export.h>

#include <QtGlobal>

namespace waggle::detail {

/// For as long as it lives, Waggle's warnings on this thread are dropped.
class WAGGLE_EXPORT WarningMute
{
public:
    WarningMute();
    ~WarningMute();
    Q_DISABLE_COPY_MOVE(WarningMute)

    static bool isActive();
};

} // namespace waggle::detail
