#include "core/warning_mute.h"

namespace waggle::detail {
namespace {

thread_local int livingMutes = 0;

} // namespace

WarningMute::WarningMute()
{
    ++livingMutes;
}

WarningMute::~WarningMute()
{
    --livingMutes;
}

bool WarningMute::isActive()
{
    return livingMutes > 0;
}

} // namespace waggle::detail
