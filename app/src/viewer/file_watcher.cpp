#include "viewer/file_watcher.h"

#include <QFileInfo>

namespace waggle::app {

FileWatcher::FileWatcher(QObject *parent) : QObject(parent)
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(std::chrono::milliseconds(80));
    connect(&m_quiet, &QTimer::timeout, this, &FileWatcher::settle);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] {
        m_written = true;
        m_quiet.start();
    });
    // A busy neighbour in the folder must not put the reload off.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive())
            m_quiet.start();
    });
}

void FileWatcher::watch(const QStringList &paths)
{
    // A file that was watched keeps its stamp, so a save that came while it was being read is not missed.
    QHash<QString, Stamp> stamps;
    for (const QString &path : paths) {
        if (!path.startsWith(':'))
            stamps.insert(path, m_stamps.value(path, stampOf(path)));
    }
    m_stamps = stamps;
    renewWatches();
}

FileWatcher::Stamp FileWatcher::stampOf(const QString &path)
{
    const QFileInfo info(path);
    return {info.metadataChangeTime(), info.size()};
}

void FileWatcher::settle()
{
    bool changed = std::exchange(m_written, false);
    renewWatches();
    for (auto file = m_stamps.begin(); file != m_stamps.end(); ++file) {
        const Stamp now = stampOf(file.key());
        changed |= std::exchange(file.value(), now) != now;
    }
    if (changed)
        Q_EMIT saved();
}

QSet<QString> FileWatcher::pathsToWatch() const
{
    QSet<QString> paths;
    for (auto file = m_stamps.keyBegin(); file != m_stamps.keyEnd(); ++file) {
        if (QFileInfo::exists(*file))
            paths.insert(*file);
        QFileInfo folder(QFileInfo(*file).absolutePath());
        while (!folder.isDir() && folder.absolutePath() != folder.filePath())
            folder.setFile(folder.absolutePath());
        paths.insert(folder.filePath());
    }
    return paths;
}

void FileWatcher::renewWatches()
{
    // A folder may have been made again under its old name, and the old watch would not see the new one.
    if (const QStringList folders = m_watcher.directories(); !folders.isEmpty())
        m_watcher.removePaths(folders);
    const QSet<QString> wanted = pathsToWatch();
    QSet<QString> unwatched = wanted;
    for (const QString &path : m_watcher.files()) {
        if (!unwatched.remove(path))
            m_watcher.removePath(path);
    }
    if (!unwatched.isEmpty())
        m_watcher.addPaths(unwatched.values());
    // What was made or deleted before the watches were in place sent no signal.
    if (pathsToWatch() != wanted)
        m_quiet.start();
}

} // namespace waggle::app
