#pragma once

#include <waggle/runtime/engine.h>

class QQmlEngine;

#if defined(WAGGLE_STATIC)
#define WAGGLE_QML_EXPORT
#elif defined(WaggleQml_EXPORTS)
#define WAGGLE_QML_EXPORT Q_DECL_EXPORT
#else
#define WAGGLE_QML_EXPORT Q_DECL_IMPORT
#endif

namespace waggle {

/// An engine made in C++, as QML's `Engine`: with `to()`, `after()` and the rest of the script API. The
/// result lives as long as both engines do. An `engine` property takes either this or the Engine itself.
WAGGLE_QML_EXPORT QObject *scriptEngine(Engine &engine, QQmlEngine &qml);

/// The engine behind a QML `Engine`, the `Waggle` singleton, or a `WorldView` or other type that uses one.
/// Null for any other object.
WAGGLE_QML_EXPORT Engine *engineOf(QObject *object);

/// The engine of the `Waggle` singleton, which every type uses that is given no other.
WAGGLE_QML_EXPORT Engine &defaultEngine(QQmlEngine &qml);

} // namespace waggle
