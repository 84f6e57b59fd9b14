#include <waggle/time/activity.h>

#include "core/diagnostics.h"

namespace waggle {

QString Activity::toString() const
{
    return where.file ? detail::toString(where) + ": " + what : what;
}

} // namespace waggle
