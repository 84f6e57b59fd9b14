#pragma once

#include "models/inspection.h"

namespace waggle::inspector {

enum class Language { Qml, Cpp };

/// Writes the call as source code. What cannot be written, such as a callback, becomes a comment.
QString snippetOf(const Recipe &recipe, Language language);

} // namespace waggle::inspector
