#pragma once

class QObject;

namespace waggle::detail {

/// How well a view suits the camera, which takes the size of the best one. Earlier members count for more.
struct ViewRank {
    bool isOnShow = false;
    bool declaresCamera = false;
    bool isOutermost = true; ///< It does not lie in another view, as a preview does.

    int score() const { return (isOnShow ? 4 : 0) + (declaresCamera ? 2 : 0) + (isOutermost ? 1 : 0); }
};

/// Gives the rank that a view has now.
using RankOf = ViewRank (*)(const QObject &view);

} // namespace waggle::detail
