#pragma once

#include "clip/bound_tracks.h"
#include "clip/clip_sources.h"
#include "clip/keyframe_player.h"
#include "core/pooled.h"

#include <waggle/clip/clip_player.h>

namespace waggle::detail {

/// A cursor in a clip. Each tick samples the clip, mixes in the pose that it fades from, and applies the
/// result.
class WAGGLE_EXPORT ClipPlayerData final : public KeyframePlayer, public Pooled
{
public:
    static ClipPlayerData &of(const ClipPlayer &player)
    {
        return static_cast<ClipPlayerData &>(*dataOf<Playable>(player));
    }

    bool begin(const Request &request) override;
    void amend(const Request &request) override;
    void stop() override;
    void interrupt() override;
    double advance(double dt) override;
    bool advanceQuietly(double dt) override;
    void credit(double) override {} // A clip that moves never lets the engine sleep.
    void prefetchParts() const override { prefetch(m_fields.node()); }
    bool ends() const override { return m_playing && (m_loop == Loop::Once || m_finishesAtCycleEnd); }
    void report(Agenda &agenda, Pace pace) const override;
    QStringList clipNames() const override { return sources.names(); }
    double progress() const override { return progressAt(m_position, m_loop); }
    double duration() const override { return m_baked ? m_baked->duration() : 0; }
    void seek(double progress) override;

    void start(Clip next, const ClipOptions &options, const SpanList &ownSpans, Location caller);
    /// Gives the playing clip the direction of these options, and if that is a change their speed and onEnd.
    void turn(const ClipOptions &options);

    const Clip &current() const { return m_current; }
    bool isPlaying() const { return m_playing; }
    bool isPaused() const { return m_paused; }
    void setPaused(bool pause);
    double speed() const { return m_speed; }
    void setSpeed(double speed);

private:
    /// What few runs have.
    struct Extras {
        std::vector<Quantity> fadeStart;
        double fadeDuration = 0;
        double fadeElapsed = 0;
        std::function<void()> onEnd;
    };

    double velocity() const { return runsBackward ? -m_speed : m_speed; }
    bool isFading() const { return m_extras && m_extras->fadeElapsed < m_extras->fadeDuration; }
    Q_NEVER_INLINE double advanceFully(double dt);
    void findQuietStretch();
    void writePose();
    void fire(const Clip &playing, const ClipEvent &event) override;
    void finish();

    // Most ticks need only this cache line.
    alignas(64) const BakedClip *m_baked = nullptr;
    double m_position = 0; ///< Within the cycle, in durations: up to 1, or 2 for a ping-pong.
    double m_speed = 1;
    /// Before this position nothing happens but plain stores into `m_fields`. Whatever may change that resets
    /// it to 0.
    double m_quietUntil = 0;
    FieldSet m_fields;
    Loop m_loop = Loop::Once;
    bool m_playing = false;
    bool m_paused = false;

    Clip m_current;
    BoundTracks m_tracks;
    qint64 m_cycles = 0;
    std::unique_ptr<Extras> m_extras;

public:
    ClipSources sources;
    QPointer<QObject> target; ///< Of the next clip that starts.
};

} // namespace waggle::detail
