#include "import/tiled/values.h"

#include "import/paths.h"

#include <cmath>

namespace waggle::detail::tiled {

QColor toColor(const QString &text)
{
    if (text.isEmpty())
        return {};
    const QColor color = QColor::fromString(text.startsWith('#') ? text : '#' + text);
    if (!color.isValid())
        refuse(QString("expected a colour as #RRGGBB or #AARRGGBB, found \"%1\"").arg(text.left(40)));
    return color;
}

QVariant toProperty(const QString &type, QVariant value, const QString &holder)
{
    const QString text = value.toString();
    if (type == "color")
        return toColor(text);
    if (type == "file")
        return text.isEmpty() || text.contains("://") ? text : resolvePath(holder, text);
    if (type == "bool") {
        if (!QStringList{"true", "false", "1", "0"}.contains(text))
            refuse(QString("expected true or false, found \"%1\"").arg(text.left(40)));
        return value.toBool();
    }
    if (type != "int" && type != "object" && type != "float")
        return value;

    bool ok = false;
    const double number = value.toDouble(&ok);
    if (!ok || !std::isfinite(number))
        refuse(QString("expected a number, found \"%1\"").arg(text.left(40)));
    const bool whole = number == std::floor(number) && std::abs(number) <= std::numeric_limits<int>::max();
    return type != "float" && whole ? QVariant(int(number)) : QVariant(number);
}

} // namespace waggle::detail::tiled
