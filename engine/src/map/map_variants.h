#pragma once

#include <waggle/world/tile_map.h>

namespace waggle::detail {

/// The answers of map queries as scripts see them: points and sizes are split into numbers.
WAGGLE_EXPORT QVariantMap toVariant(const MapTile &tile);
WAGGLE_EXPORT QVariantMap toVariant(const MapObject &object);

} // namespace waggle::detail
