#pragma once

#include "import/reader_limits.h"

#include <waggle/sprite/sprite_sheet.h>

#include <QSet>

namespace waggle::detail {

/// A range of frames, as Aseprite names one in its own files and in its JSON.
struct Tag {
    enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

    QString name{};
    int from = 0;
    int to = 0; ///< Included.
    Direction direction = Direction::Forward;
    int repeat = 0; ///< Passes, each way counting as one. Zero loops.
    QString userData{};
};

/// Gathers a sheet's animations. Of those that share a name, the first is kept. Adding throws a Refusal.
class AnimationList
{
public:
    void add(Animation animation);
    void add(const Tag &tag, qsizetype frameCount);

    const QList<Animation> &all() const { return m_animations; }

private:
    QList<Animation> m_animations;
    QSet<QString> m_names;
    Budget m_steps{limits::animationSteps};
};

/// Every frame in order, without a name. Zero passes loop.
Animation allFrames(int frameCount, int passes = 0);

} // namespace waggle::detail
