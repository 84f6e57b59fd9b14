#pragma once

#include <waggle/core/export.h>
#include <waggle/core/location.h>

#include <QString>

#include <functional>

namespace waggle::detail {

/// For as long as it lives, passes Waggle's warnings on this thread to a function, whether or not they are
/// printed. The function must neither warn nor make or destroy a listener.
class WAGGLE_EXPORT WarningListener
{
public:
    using Function = std::function<void(Location, const QString &)>;

    explicit WarningListener(Function function);
    ~WarningListener();
    Q_DISABLE_COPY_MOVE(WarningListener)

    static void tellAll(Location where, const QString &message);

private:
    Function m_function;
    WarningListener *m_next;
};

} // namespace waggle::detail
