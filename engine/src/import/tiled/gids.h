#pragma once

#include <QString>

#include <optional>
#include <vector>

// Global tile ids, as layers spell them. What is malformed throws a Refusal.

namespace waggle::detail::tiled {

std::optional<quint32> toGid(double number);
std::vector<quint32> decodeCsvGids(const QString &csv);
std::vector<quint32> decodeBase64Gids(const QString &text, const QString &compression, qsizetype count);
void checkGidCount(qsizetype found, qsizetype count);

} // namespace waggle::detail::tiled
