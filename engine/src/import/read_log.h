#pragma once

#include <waggle/core/export.h>

#include <QSet>
#include <QString>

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

    static void note(const QString &path);

private:
    QSet<QString> m_paths;
    ReadLog *m_outer;
};

} // namespace waggle::detail
