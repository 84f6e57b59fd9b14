#pragma once

#include <waggle/core/export.h>

class QWindow;

namespace waggle {
class Engine;
}

namespace waggle::detail::inspection {

/// Neither the engine nor the widgets link Qt Quick, so the QML module tells them how to open the inspector.
WAGGLE_EXPORT void setWindowFactory(QWindow *(*factory)(Engine &engine));

/// A hidden window with the engine's inspector, which the caller owns. Null while the QML module is not
/// loaded.
WAGGLE_EXPORT QWindow *createWindow(Engine &engine);

} // namespace waggle::detail::inspection
