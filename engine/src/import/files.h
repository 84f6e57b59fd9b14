#pragma once

#include "import/refusals.h"

#include <QUrl>

// All of these throw a Refusal.

namespace waggle::detail {

/// The path of a file: or qrc: URL, or of one with no scheme. Any other is refused.
WAGGLE_EXPORT QString localPath(const QUrl &url);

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

/// The extension in lower case, without its dot.
WAGGLE_EXPORT QString suffixOf(const QString &path);

QByteArray readBytes(const QString &path);

/// Keeps the order of keys. A syntax error is given by line and column.
WAGGLE_EXPORT Spec readJson(const QString &path);

QString linePlace(qint64 line, qint64 column);

} // namespace waggle::detail
