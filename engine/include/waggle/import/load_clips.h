#pragma once

#include <waggle/clip/clip.h>

#include <QUrl>

namespace waggle {

/// Reads a clip file, `{"waggle": 1, "clips": {"NAME": SPEC}}`, whole or not at all. Give the result to
/// ClipLibrary::add(). Any thread may call it, and a file whose clips are in use is read again only if it has
/// changed.
WAGGLE_EXPORT Result<QList<Clip>> loadClips(const QString &path);
WAGGLE_EXPORT Result<QList<Clip>> loadClips(const QUrl &url);

} // namespace waggle
