#pragma once

#include <waggle/clip/clip_library.h>

#include <QJSValue>
#include <QUrl>

namespace waggle::qml {

class ScriptEngine;

/// The clips of a declared object's `source` and `clips`. It adds them to the engine's too, and warns of what
/// is bad.
std::unique_ptr<ClipLibrary> defineOwnClips(ScriptEngine &engine, const QUrl &resolvedSource,
                                            const QJSValue &definitions, Location where);

} // namespace waggle::qml
