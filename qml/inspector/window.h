#pragma once

class QWindow;

namespace waggle {
class Engine;
}

namespace waggle::qml {

/// A window that holds the engine's inspector. It is hidden, and the caller's.
QWindow *createInspectorWindow(Engine &engine);

} // namespace waggle::qml
