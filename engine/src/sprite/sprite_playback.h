#pragma once

#include "core/access.h"
#include "core/affine.h"
#include "core/pooled.h"
#include "time/playback.h"

#include <waggle/sprite/animated_sprite.h>

namespace waggle::detail {

/// A cursor in one animation of a sheet.
class WAGGLE_EXPORT SpritePlayback final : public Playback, public Pooled
{
public:
    static SpritePlayback &of(const AnimatedSprite &sprite)
    {
        return static_cast<SpritePlayback &>(*dataOf<Playable>(sprite));
    }

    bool begin(const Request &request) override;
    void stop() override {}
    double advance(double dt) override;
    bool ends() const override { return m_animation && !finished && (!m_loops || stopsAtCycleEnd); }
    void report(Agenda &agenda, Pace pace) const override;
    Timing timing() const override { return m_timing.value_or(timebase->timing); }
    std::optional<Loop> loopOfAState() const override { return Loop::Repeat; }
    QStringList clipNames() const override;

    void setSheet(const SpriteSheet &newSheet, const SpriteConfig &config, Location caller);
    /// A negative `boxFrame` keeps the box.
    void show(int index, int boxFrame = -1);
    /// Whether anything but the picture depends on the frames as they pass.
    bool isWatched() const { return m_animation && (!m_animation->events.isEmpty() || !spans.isEmpty()); }

    /// Null if there is nothing to draw.
    const Frame *drawing() const { return frameAt(frame); }
    /// From the untrimmed frame to the box, with the flips.
    Affine frameToBox(const Frame &drawn) const;

    alignas(64) SpriteSheet sheet; ///< With the next four, all that drawing reads of its own.
    int frame = 0;
    Qt::Orientations flips;
    QSize box{0, 0};
    std::optional<QPointF> pivot; ///< Of the frame that gave the box.
    double speed = 1;

private:
    const Frame *frameAt(int index) const
    {
        return index >= 0 && index < sheet.frames().size() ? &sheet.frames()[index] : nullptr;
    }
    void merge(Animation animation, Location caller);
    double durationAt(int position) const;
    double skipCycles();
    void visit(int position);
    void visitAll(int from, double steps);

    QList<Animation> m_animations;
    const Animation *m_animation = nullptr;
    int m_position = 0;
    double m_rate = 1; ///< The speed of this run alone.
    double m_timer = 0;
    double m_due = 0; ///< The duration of the frame at m_position.
    std::optional<Timing> m_timing;
    bool m_loops = false;
};

} // namespace waggle::detail
