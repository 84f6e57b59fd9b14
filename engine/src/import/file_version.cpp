#include "import/file_version.h"

#include "import/paths.h"
#include "import/reader_limits.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QHash>

namespace waggle::detail {

FileVersion::FileVersion(const QString &path) : m_path(absolutePath(path)), m_stamp(readStamp())
{
    if (anotherSaveCouldKeepTheStamp())
        m_contentsHash = hashContents();
}

bool FileVersion::isCurrent()
{
    if (readStamp() != m_stamp)
        return false;
    if (!m_contentsHash)
        return true;
    const bool hashIsStillNeeded = anotherSaveCouldKeepTheStamp();
    if (hashContents() != *m_contentsHash)
        return false;
    if (!hashIsStillNeeded)
        m_contentsHash.reset();
    return true;
}

FileVersion::Stamp FileVersion::readStamp() const
{
    const QFileInfo file(m_path);
    if (!file.isFile())
        return {};
    return {true, file.size(), file.lastModified().toMSecsSinceEpoch(),
            file.metadataChangeTime().toMSecsSinceEpoch()};
}

size_t FileVersion::hashContents() const
{
    constexpr qint64 blockBytes = 1 << 16;
    QFile file(m_path);
    size_t hash = 0;
    if (file.open(QIODevice::ReadOnly)) {
        for (qint64 done = 0; done < m_stamp.size; done += blockBytes)
            hash = qHash(file.read(blockBytes), hash);
    }
    return hash;
}

/// Two saves within one tick of the file system's clock get the same time. A tick is a few milliseconds, or
/// up to two seconds where times have no fraction.
bool FileVersion::anotherSaveCouldKeepTheStamp() const
{
    const auto isRecent = [now = QDateTime::currentMSecsSinceEpoch()](qint64 time) {
        return std::abs(now - time) <= (time % 1000 == 0 ? 2000 : 50);
    };
    return m_stamp.isFile && m_stamp.size <= limits::fileBytes.most
           && (isRecent(m_stamp.modified) || isRecent(m_stamp.metadataChanged));
}

} // namespace waggle::detail
