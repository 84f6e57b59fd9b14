#pragma once

#include "import/tiled/element.h"

#include <QColor>
#include <QVariant>

// The values that both syntaxes spell alike. What is malformed throws a Refusal.

namespace waggle::detail::tiled {

/// From #RRGGBB or #AARRGGBB, with or without the #. An empty text gives a colour that is not valid.
QColor toColor(const QString &text);

/// A custom property of a simple type, from its text or its JSON value. A file is relative to `holder`.
/// A number or a bool that was left unset gives a QVariant that is not valid.
QVariant toProperty(const QString &type, const QVariant &value, const QString &holder);

/// The same, but a value that does not suit its type stays as it is, with a warning at `where`.
template <class Where>
QVariant readProperty(const QString &type, QVariant value, const SourceFile &source, const Where &where)
{
    if (const std::optional<Error> fault = faultIn([&] { value = toProperty(type, value, source.path); }))
        source.warnings->add(source.path, where, *fault);
    return value;
}

} // namespace waggle::detail::tiled
