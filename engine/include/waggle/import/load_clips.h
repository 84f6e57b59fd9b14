#pragma once

#include <waggle/clip/clip.h>

#include <QUrl>

namespace waggle {

/// Reads a clip file, `{"waggle": 2, "clips": {"NAME": SPEC}}`, whole or not at all. Give the result to
/// ClipLibrary::add(). Any thread may call it, and a file whose clips are in use is read again only if it has
/// changed.
WAGGLE_EXPORT Result<QList<Clip>> loadClips(const QString &path);
WAGGLE_EXPORT Result<QList<Clip>> loadClips(const QUrl &url);

/// Replaces a clip file, whole or not at all, and returns its size in bytes. The same clips always give the
/// same text, in the oldest version of the format that can hold them. Functions cannot be saved.
WAGGLE_EXPORT Result<qint64> saveClips(const QString &path, const QList<Clip> &clips);
WAGGLE_EXPORT Result<qint64> saveClips(const QUrl &url, const QList<Clip> &clips);

} // namespace waggle
