#pragma once

#include <waggle/runtime/engine.h>
#include <waggle/widgets/export.h>

#include <QKeySequence>

namespace waggle {

/// Lets a key, pressed in any window of the program, show and hide the engine's inspector in a window of its
/// own. With an empty shortcut it opens now. Qt Quick is loaded only when it first opens.
WAGGLE_WIDGETS_EXPORT void attachInspector(Engine &engine,
                                           const QKeySequence &shortcut = QKeySequence(Qt::Key_F12));

inline void attachInspector(Engine *engine, const QKeySequence &shortcut = QKeySequence(Qt::Key_F12))
{
    if (engine)
        attachInspector(*engine, shortcut);
}

} // namespace waggle
