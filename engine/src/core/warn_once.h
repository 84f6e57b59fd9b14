#pragma once

#include <waggle/core/export.h>

#include <QSet>
#include <QString>

#include <memory>

namespace waggle::detail {

/// For as long as it lives, a warning on this thread is dropped if it is in `said`, and else added to it. A
/// declared object that reads its options anew for each run would otherwise repeat one mistake without end.
class WAGGLE_EXPORT WarnOnce
{
public:
    explicit WarnOnce(std::shared_ptr<QSet<QString>> said);
    ~WarnOnce();
    Q_DISABLE_COPY_MOVE(WarnOnce)

    static bool admits(const QString &warning);

private:
    std::shared_ptr<QSet<QString>> m_said;
    WarnOnce *m_outer;
};

} // namespace waggle::detail
