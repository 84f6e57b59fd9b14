#include "import/paths.h"

#include <QDir>
#include <QFileInfo>

namespace waggle::detail {

QString localPath(const QUrl &url)
{
    if (url.scheme() == "qrc")
        return ':' + url.path();
    if (url.scheme() == "assets") // QFile opens these on Android.
        return "assets:" + url.path();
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
    const QString path = QFileInfo(from).dir().filePath(QString(reference).replace('\\', '/'));
    // cleanPath() takes the colon of a resource for a folder, which a ".." would remove.
    return path.startsWith(':') ? ':' + QDir::cleanPath(path.sliced(1)) : QDir::cleanPath(path);
}

QString fileNameIn(const QString &reference)
{
    return QString(reference).replace('\\', '/').section('/', -1);
}

QString absolutePath(const QString &path)
{
    return path.startsWith(':') || path.startsWith("assets:/") ? path : QFileInfo(path).absoluteFilePath();
}

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace waggle::detail
