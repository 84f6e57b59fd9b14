#include "import/tiled/values.h"

#include "import/compression.h"
#include "import/files.h"

#include <QtEndian>

#include <cmath>

namespace waggle::detail::tiled {

std::optional<quint32> toGid(double number)
{
    if (number != std::floor(number) || number < 0 || number > std::numeric_limits<quint32>::max())
        return std::nullopt;
    return quint32(number);
}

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

std::vector<quint32> decodeBase64Gids(const QString &text, const QString &compression, qsizetype count)
{
    constexpr qsizetype gidBytes = sizeof(quint32);
    QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    if (compression == "zlib" || compression == "gzip")
        bytes = inflateExactly(bytes, count * gidBytes);
    else if (compression == "zstd")
        bytes = unzstdExactly(bytes, count * gidBytes);
    else if (!compression.isEmpty())
        refuse(QString("unknown compression \"%1\"").arg(compression.left(40)));

    checkGidCount(bytes.size() / gidBytes, count);
    std::vector<quint32> gids(count);
    qFromLittleEndian<quint32>(bytes.constData(), count, gids.data());
    return gids;
}

void checkGidCount(qsizetype found, qsizetype count)
{
    if (found != count)
        refuse(QString("expected %1 tiles, found %2").arg(count).arg(found));
}

} // namespace waggle::detail::tiled
