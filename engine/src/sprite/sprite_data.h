#pragma once

#include "core/access.h"
#include "core/affine.h"
#include "core/pooled.h"
#include "player/playable_data.h"
#include "sprite/animation_table.h"

#include <waggle/sprite/animated_sprite.h>

#include <QSet>

namespace waggle::detail {

/// A cursor in one animation of a sheet.
class WAGGLE_EXPORT SpriteData final : public PlayableData, public Pooled
{
public:
    static SpriteData &of(const AnimatedSprite &sprite)
    {
        return static_cast<SpriteData &>(*dataOf<Playable>(sprite));
    }

    bool begin(const Request &request) override;
    void amend(const Request &request) override;
    void stop() override {}
    bool playsBlendSpaces() const override { return true; }
    double advance(double dt) override;
    bool advanceQuietly(double dt) override;
    void credit(double dt) override;
    bool ends() const override { return m_animation && !finished && (!m_loops || m_finishesAtCycleEnd); }
    void report(Agenda &agenda, Pace pace) const override;
    Timing timing() const override { return m_timing.value_or(timebase->timing); }
    std::optional<Loop> loopOfAState() const override { return Loop::Repeat; }
    QStringList clipNames() const override { return m_table.names(); }

    /// Warns of what is wrong with `config`. With `still` it starts no animation.
    void configure(const SpriteSheet &newSheet, const SpriteConfig &config, bool still, Location caller);
    /// Starts over, with no warnings. It plays `name`, or the table's first if it has none such. An empty
    /// name plays nothing, and only without a name does the sheet's autoplay run.
    void setSheet(const SpriteSheet &newSheet, const AnimationTable &newTable,
                  const std::optional<QString> &name, Location caller);
    /// The current animation goes on from where it is if the table still has it. If not, `name` chooses one
    /// as for setSheet().
    void setTable(const AnimationTable &newTable, const std::optional<QString> &name, Location caller);
    /// Takes a sheet that differs only in its pictures, and plays on. False if it has another number of
    /// frames.
    bool setPictures(const SpriteSheet &newSheet);
    /// Says that a state graph picks an animation right after each setSheet(). The one that setSheet() starts
    /// is then never seen, so it sends no event.
    void leaveFirstAnimationToGraph() { m_graphPicksFirst = true; }
    const AnimationTable &table() const { return m_table; }

    /// Ends the animation, and stays on the current frame.
    void halt();
    void haltOn(int index);
    bool autoplays() const { return isAutoplay(m_animation); }
    /// Shows a frame that the program has chosen.
    void setFrame(int index);
    /// A negative `boxFrame` keeps the box.
    void show(int index, int boxFrame = -1);
    /// Whether anything but the picture depends on the frames as they pass.
    bool isWatched() const { return m_animation && (!m_animation->events.isEmpty() || !m_spans.isEmpty()); }

    /// Of one cycle of the current animation, in seconds. It is 0 without one.
    double duration() const { return timeBefore(m_animation ? frameCount : 0); }
    double time() const;
    void seek(double seconds);

    /// Null if there is nothing to draw.
    const Frame *drawing() const { return frameAt(frame); }
    /// From the untrimmed frame to the box, with the flips.
    Affine frameToBox(const Frame &drawn) const;

private:
    /// What a sprite needs once a state has given it a blend space.
    struct Facing {
        ~Facing() { QObject::disconnect(connection); }

        QMetaObject::Connection connection; ///< To the blend space of the current run, if that has one.
        std::optional<QPointF> lastPlace;
        QSet<QString> missing; ///< The animations that have been warned of.
    };

    const Frame *frameAt(int index) const
    {
        return index >= 0 && index < sheet.frames().size() ? &sheet.frames()[index] : nullptr;
    }
    bool isAutoplay(const Animation *animation) const
    {
        const std::optional<Animation> &autoplay = sheet.autoplay();
        return autoplay && animation == &*autoplay;
    }
    /// A loop of one frame that nothing watches needs no ticks.
    bool isStill() const { return frameCount == 1 && !ends() && !isWatched(); }
    Q_NEVER_INLINE double advanceFully(double dt);
    double spanPosition() const override { return double(m_position) / frameCount; }
    bool takeBoxOf(int index);
    const Animation *choose(const std::optional<QString> &name) const;
    void start(const Animation &animation, const Request &request, bool sendsEvent = true);
    void carryOn(const Animation &changed);
    // See sprite_place.cpp for these six.
    void turnRound() override;
    double timeBefore(int position) const;
    void placeAt(double seconds);
    void switchTo(const Animation &other);
    const Animation *nearestIn(const BlendSpace &space, Location caller);
    void follow(BlendSpace *space);

    void announceProgress();
    double durationAt(int position) const;
    double skipCycles();
    void visit(int position);
    void visitAll(int from, double steps);

    // Most ticks need only this cache line.
    alignas(64) const Animation *m_animation = nullptr; ///< In the table, or the sheet's autoplay.
    double m_rate = 1;                                  ///< The speed of this run alone.
    double m_timer = 0; ///< The time that it has spent at m_position, in either direction.
    double m_due = 0;   ///< The duration of the frame at m_position.
    int m_position = 0;
    bool m_loops = false;
    bool m_graphPicksFirst = false;
    std::optional<Timing> m_timing;
    std::optional<Loop> m_loopOfRun; ///< Instead of the animation's own.

public:
    double speed = 1;

    // Drawing needs only this one.
    alignas(64) SpriteSheet sheet;
    int frame = 0;
    Qt::Orientations flips;
    QSize box{0, 0};
    std::optional<QPointF> pivot; ///< Of the frame that gave the box.

private:
    AnimationTable m_table;
    std::unique_ptr<Facing> m_facing;
    RunCounter m_jumps; ///< A handler that seeks or turns it round overrules the rest of the tick.
};

} // namespace waggle::detail
