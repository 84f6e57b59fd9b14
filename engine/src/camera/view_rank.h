#pragma once

class QObject;

namespace waggle::detail {

/// How well a view suits the camera, which takes the size of the best one. Earlier members count for more.
struct ViewRank {
    bool isOnShow = false;
    bool wasGivenCamera = false; ///< As its own, which it shows in place of the engine's.
    bool declaresCamera = false;
    bool isOutermost = true; ///< It does not lie in another view, as a preview does.

    int score() const { return 8 * isOnShow + 4 * wasGivenCamera + 2 * declaresCamera + isOutermost; }
};

/// Gives the rank that a view has now.
using RankOf = ViewRank (*)(const QObject &view);

} // namespace waggle::detail
