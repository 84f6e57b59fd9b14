#include "import/files.h"

#include "import/reader_limits.h"

#include <QDir>
#include <QFile>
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

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

QByteArray readBytes(const QString &path)
{
    return within(path, [&] {
        // A pipe or a device could block, or never end.
        const QFileInfo info(path);
        if (!info.isFile())
            refuse(info.exists() ? "not a regular file" : "no such file");
        limits::fileBytes.check(info.size());
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            refuse(file.errorString());
        return file.read(info.size());
    });
}

QString linePlace(qint64 line, qint64 column)
{
    return QString("line %1, column %2").arg(line).arg(column);
}

} // namespace waggle::detail
