#pragma once

#include <QColor>
#include <QVariant>

// The values that both syntaxes spell alike. What is malformed throws a Refusal.

namespace waggle::detail::tiled {

/// From #RRGGBB or #AARRGGBB, with or without the #. An empty text gives a colour that is not valid.
QColor toColor(const QString &text);

/// A custom property of a simple type, from its text or its JSON value. A file is relative to `holder`.
QVariant toProperty(const QString &type, QVariant value, const QString &holder);

} // namespace waggle::detail::tiled
