#include "import/sources.h"

#include "import/json.h"
#include "import/paths.h"
#include "import/read_log.h"
#include "import/xml.h"

#include <QFileInfo>

namespace waggle::detail {
namespace {

std::unique_ptr<QFile> openFile(const QString &path)
{
    // A pipe or a device could block, or never end.
    const QFileInfo info(path);
    if (!info.isFile())
        refuse(info.exists() ? "not a regular file" : "no such file");
    limits::fileBytes.check(info.size());
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        refuse(file->errorString());
    return file;
}

} // namespace

bool Sources::exists(const QString &path)
{
    dependOn(path);
    return QFileInfo(path).isFile();
}

QString Sources::find(const QString &holder, const QString &reference)
{
    const QString named = resolvePath(holder, reference);
    if (exists(named))
        return named;
    const QString beside = resolvePath(holder, fileNameIn(reference));
    return exists(beside) ? beside : named;
}

std::unique_ptr<QFile> Sources::open(const QString &path)
{
    dependOn(path);
    m_opened.insert(path);
    limits::files.check(m_opened.size());
    return within(path, [&] { return openFile(path); });
}

Spec Sources::json(const QString &path)
{
    return within(path, [&] { return parseJson(text(path), m_jsonValues); });
}

XmlElement Sources::xml(const QString &path)
{
    return within(path, [&] { return parseXml(text(path), m_xmlParts); });
}

void Sources::dependOn(const QString &path)
{
    if (m_dependedOn.contains(path))
        return;
    m_dependedOn.insert(path);
    ReadLog::note(m_dependencies.files.emplace_back(path).path());
}

QByteArray Sources::text(const QString &path)
{
    const std::unique_ptr<QFile> file = open(path);
    const qint64 size = file->size();
    m_textBytes.spend(size);
    return file->read(size);
}

} // namespace waggle::detail
