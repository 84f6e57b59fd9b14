#include <waggle/core/result.h>

#include <QStringList>

namespace waggle {

QString Error::message() const
{
    QStringList parts{file, place, cause};
    parts.removeAll(QString());
    return parts.join(": ");
}

} // namespace waggle
