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

QVariant toProperty(const QString &type, const QVariant &value, const QString &holder)
{
    const QString text = value.toString();
    const bool unset = text.isEmpty() || text == "null"; // LDtk writes the word.
    if (type == "color")
        return unset ? QColor() : toColor(text);
    if (type == "file")
        return text.isEmpty() || text.contains("://") ? text : resolvePath(holder, text);
    if (type != "bool" && type != "int" && type != "object" && type != "float")
        return value;
    if (unset)
        return {};
    if (type == "bool") {
        const std::optional<bool> flag = parseXmlBoolean(text);
        if (!flag)
            refuse(QString("expected true or false, found \"%1\"").arg(text.left(40)));
        return *flag;
    }

    bool ok = false;
    const double number = value.toDouble(&ok);
    if (!ok || !std::isfinite(number))
        refuse(QString("expected a number, found \"%1\"").arg(text.left(40)));
    const bool whole = number == std::floor(number) && std::abs(number) <= std::numeric_limits<int>::max();
    return type != "float" && whole ? QVariant(int(number)) : QVariant(number);
}

} // namespace waggle::detail::tiled
