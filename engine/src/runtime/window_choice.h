#pragma once

#include <waggle/core/export.h>

#include <cstddef>

class QObject;
class QWindow;

namespace waggle::detail {

class EngineData;

/// The sources that can name a window for VSync, in order of priority.
enum class WindowSource {
    Property, ///< `Engine.window` in QML.
    Call,     ///< Engine::setWindow(), which the views call too.
    Items     ///< windowOfAnimatedItems()
};
inline constexpr size_t windowSourceCount = 3;

/// The engine does not link Qt Quick, so the QML module tells it how to find the window of an item.
WAGGLE_EXPORT void setItemWindowLocator(QWindow *(*locator)(const QObject *object));

/// The first exposed window that holds an item which the engine animates. Returns null if there is none.
QWindow *windowOfAnimatedItems(const EngineData &engine);

} // namespace waggle::detail
