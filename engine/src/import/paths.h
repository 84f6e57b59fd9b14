#pragma once

#include "import/refusals.h"

#include <QUrl>

namespace waggle::detail {

/// The path of a file:, qrc: or assets: URL, or of one with no scheme. Any other throws a Refusal.
QString localPath(const QUrl &url);

/// Calls a loader that takes a path with that of a URL.
template <class Load>
auto loadUrl(const QUrl &url, Load load) -> decltype(load(QString()))
{
    const Result<QString> path = attempt(url.toString(), [&] { return localPath(url); });
    if (!path)
        return path.error();
    return load(*path);
}

/// The path that `reference` means when it is written in the file `from`, on Windows or elsewhere.
QString resolvePath(const QString &from, const QString &reference);

/// The last part of a path that was written on Windows or elsewhere.
QString fileNameIn(const QString &reference);

/// From the working directory, if it is neither absolute nor a resource.
QString absolutePath(const QString &path);

/// The extension in lower case, without its dot.
QString suffixOf(const QString &path);

} // namespace waggle::detail
