#pragma once

// All that the inspector knows of the engine beyond its public API.

#include "inspection/inspected_engine.h"
#include "inspection/observer.h"

namespace waggle::inspector {

using namespace detail::inspection;

} // namespace waggle::inspector
