#pragma once

namespace waggle::qml {

inline constexpr auto transitionsUri = "Waggle.Transitions";

/// `import Waggle` imports this module, whose types lie in a plugin that may be missing or built for another
/// Qt. It is registered in any case, so that the import succeeds.
void registerTransitions();

} // namespace waggle::qml
