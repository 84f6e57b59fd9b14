#pragma once

#include "models/runner.h"

namespace waggle::inspector {

enum class Language { Qml, Cpp };

/// The call that would make it again, as it is now. What only code can say, such as a callback, is a comment.
QString snippetOf(const Runner &runner, Language language);

/// The response and bounce that a spring has now.
SpringOptions tuningOf(const detail::Oscillator &spring);

} // namespace waggle::inspector
