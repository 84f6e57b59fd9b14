#pragma once

#include "core/spec.h"

#include <waggle/property/quantity.h>

namespace waggle::detail {

/// A key's value as a clip file has it. In a track that holds, a text is not a colour.
WAGGLE_EXPORT Spec specOfQuantity(const Quantity &value, bool holds);

} // namespace waggle::detail
