#include "time/timebase.h"

namespace waggle::detail {

const Timebase &TimebaseRef::ofNoEngine()
{
    // Never freed, because a part in a static object may outlive it.
    static const auto *none = new Timebase;
    return *none;
}

} // namespace waggle::detail
