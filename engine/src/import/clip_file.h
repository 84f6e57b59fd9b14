#pragma once

#include "import/sources.h"

#include <waggle/clip/clip.h>

// The functions that read or write a file throw a Refusal.

namespace waggle::detail {

QList<Clip> readClipFile(const QString &path, Sources &sources);

/// For the editor: the values of a JSON text, in their order, held to the readers' limits.
WAGGLE_EXPORT Spec parseClipText(const QByteArray &text);
/// The clips of such values.
WAGGLE_EXPORT QList<Clip> readClips(const Spec &file, const QString &path, LoadWarnings *warnings = nullptr);

/// A value as JSON, on one line.
WAGGLE_EXPORT QString jsonLine(const Spec &value);
/// The text of a clip file, with a line for each key and each event. It depends on the values alone.
WAGGLE_EXPORT QByteArray clipText(const Spec &file);
/// Replaces a file whole or not at all.
WAGGLE_EXPORT void replaceFile(const QString &path, const QByteArray &bytes);

} // namespace waggle::detail
