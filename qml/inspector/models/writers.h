#pragma once

#include "property/target.h"

#include <QHash>

namespace waggle::detail {
class EngineData;
}

namespace waggle::inspector {

/// For each property of a living target that a motion or a clip is moving now, who that is.
QHash<QString, QString> writersOf(detail::Target &target, const detail::EngineData *engine);

} // namespace waggle::inspector
