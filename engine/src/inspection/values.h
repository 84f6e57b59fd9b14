#pragma once

// The plain values and pure functions of the lower layers that the inspector uses as they are.

#include "animator/verdict.h"
#include "core/diagnostics.h"
#include "property/arithmetic.h"
#include "time/duration_text.h"

namespace waggle::detail::inspection {

using detail::parseDuration;
using detail::partCount;
using detail::toString;
using detail::unknownName;
using detail::Verdict;

} // namespace waggle::detail::inspection
