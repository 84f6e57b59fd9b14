#include "viewer/file_watcher.h"

#include <QFileInfo>
#include <QSet>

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

void FileWatcher::renewWatches()
{
    QSet<QString> wanted;
    for (auto path = m_stamps.keyBegin(); path != m_stamps.keyEnd(); ++path)
        wanted << *path << QFileInfo(*path).absolutePath();
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    }
    wanted.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace waggle::app
