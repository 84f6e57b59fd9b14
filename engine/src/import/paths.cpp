#include "import/paths.h"

#include <QDir>
#include <QFileInfo>

namespace waggle::detail {

QString localPath(const QUrl &url)
{
    if (url.scheme() == "qrc")
        return ':' + url.path();
    if (url.isLocalFile())
        return url.toLocalFile();
    if (url.isRelative())
        return url.path();
    throw Refusal{{.file = url.toString(), .cause = "only local files and Qt resources can be opened"}};
}

QString resolvePath(const QString &from, const QString &reference)
{
    if (reference.startsWith("qrc:") || reference.contains("://"))
        return localPath(QUrl(reference));
    return QDir::cleanPath(QFileInfo(from).dir().filePath(QString(reference).replace('\\', '/')));
}

QString absolutePath(const QString &path)
{
    return path.startsWith(':') ? path : QFileInfo(path).absoluteFilePath();
}

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace waggle::detail
