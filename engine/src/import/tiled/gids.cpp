#include "import/tiled/gids.h"

#include "import/compression.h"
#include "import/refusals.h"

#include <QtEndian>

#include <cmath>

namespace waggle::detail::tiled {

std::optional<quint32> toGid(double number)
{
    if (number != std::floor(number) || number < 0 || number > std::numeric_limits<quint32>::max())
        return std::nullopt;
    return quint32(number);
}

std::vector<quint32> decodeCsvGids(const QString &csv)
{
    std::vector<quint32> gids;
    for (const QStringView field : QStringView(csv).trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
        bool ok = false;
        gids.push_back(field.trimmed().toUInt(&ok));
        if (!ok)
            refuse(QString("expected a tile id as entry %1, found \"%2\"")
                       .arg(gids.size())
                       .arg(field.trimmed().left(40)));
    }
    return gids;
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
