#pragma once

#include <waggle/sprite/sprite_sheet.h>

namespace waggle::detail {

/// "hero/walk_02.png" is "hero/walk_", "02" and "png". Any of them may be empty.
struct FrameNameParts {
    QStringView stem;
    QStringView digits;
    QStringView extension;
};

FrameNameParts splitFrameName(QStringView name);
/// Without the marks at its end that set it off from a number.
QStringView withoutSeparator(QStringView stem);

/// The indices of the frames that differ only in their numbers, such as walk_01 and walk_02, in the order of
/// those numbers. Each series of two or more is a loop.
QList<Animation> numberedSeries(const QList<Frame> &frames);

} // namespace waggle::detail
