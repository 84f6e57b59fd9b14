#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

namespace waggle::app {

/// Says when any of some files has been saved, however the editor goes about it.
///
/// Saving by replacement ends the watch on a file, and a missing file cannot be watched, so their folders are
/// watched too. For a missing folder it is the nearest one around it.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    explicit FileWatcher(QObject *parent = nullptr);

    /// Replaces the files watched. They need not exist.
    void watch(const QStringList &paths);

Q_SIGNALS:
    /// Once for a burst of writes, when it is over.
    void saved();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    static Stamp stampOf(const QString &path);
    void settle();
    QSet<QString> pathsToWatch() const;
    void renewWatches();

    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    QHash<QString, Stamp> m_stamps;
    bool m_written = false;
};

} // namespace waggle::app
