#pragma once

#include "import/reader_limits.h"

#include <QRect>

// Positions and sizes in whole pixels, as JSON atlases write them. What is malformed throws a Refusal.

namespace waggle::detail {

inline int readPixels(const SpecView &view)
{
    return blaming(view, [&] { return qRound(checkedCoordinate(view.number())); });
}

inline QPoint readPoint(const SpecView &view)
{
    return {readPixels(view["x"]), readPixels(view["y"])};
}

inline QSize readSize(const SpecView &view)
{
    return {readPixels(view["w"]), readPixels(view["h"])};
}

inline QRect readRect(const SpecView &view)
{
    return {readPoint(view), readSize(view)};
}

} // namespace waggle::detail
