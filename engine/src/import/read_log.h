#pragma once

#include <waggle/core/export.h>

#include <QSet>
#include <QStringList>

namespace waggle::detail {

/// For as long as it is in scope, notes every file that a load on this thread asks for, even one that is
/// missing or refused. Those are the files whose next save can change the result.
class WAGGLE_EXPORT ReadLog
{
public:
    ReadLog();
    ~ReadLog();
    Q_DISABLE_COPY_MOVE(ReadLog)

    const QSet<QString> &paths() const { return m_paths; }
    /// What the files warned of when they were read, even if that was before and they now came from the
    /// cache.
    const QStringList &warnings() const { return m_warnings; }

    static void note(const QString &path);
    static void noteWarnings(const QStringList &warnings);

private:
    QSet<QString> m_paths;
    QStringList m_warnings;
    QSet<QString> m_knownWarnings;
    ReadLog *m_outer;
};

} // namespace waggle::detail
