#pragma once

#include <QColor>
#include <QVariant>

#include <optional>
#include <vector>

// The values that both syntaxes spell alike. What is malformed throws a Refusal.

namespace waggle::detail::tiled {

std::optional<quint32> toGid(double number);

/// From #RRGGBB or #AARRGGBB, with or without the #. An empty text gives a colour that is not valid.
QColor toColor(const QString &text);

/// A custom property of a simple type, from its text or its JSON value. A file is relative to `holder`.
QVariant toProperty(const QString &type, QVariant value, const QString &holder);

std::vector<quint32> decodeBase64Gids(const QString &text, const QString &compression, qsizetype count);
void checkGidCount(qsizetype found, qsizetype count);

} // namespace waggle::detail::tiled
