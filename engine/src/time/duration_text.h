#pragma once

#include <waggle/time/time.h>

#include <QString>

#include <cmath>
#include <optional>

namespace waggle::detail {

/// Reads "300ms", "0.3s", or a bare number of `unit`.
inline std::optional<Seconds> parseDuration(QStringView text, Seconds unit = Seconds(1))
{
    text = text.trimmed();
    const bool millis = text.endsWith(u"ms", Qt::CaseInsensitive);
    const bool seconds = !millis && text.endsWith(u's', Qt::CaseInsensitive);
    bool ok = false;
    const double number = text.chopped(millis ? 2 : int(seconds)).toDouble(&ok);
    if (!ok || !std::isfinite(number))
        return std::nullopt;
    return millis ? Seconds(number / 1000) : seconds ? Seconds(number) : unit * number;
}

} // namespace waggle::detail
