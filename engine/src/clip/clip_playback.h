#pragma once

#include "property/target.h"
#include "time/playback.h"

#include <waggle/clip/clip_library.h>
#include <waggle/clip/clip_player.h>

namespace waggle::detail {

/// A cursor in a clip, and the channels that its tracks were resolved to.
class WAGGLE_EXPORT ClipPlayback final : public Playback
{
public:
    static ClipPlayback &of(const ClipPlayer &player)
    {
        return static_cast<ClipPlayback &>(*dataOf<Playable>(player));
    }

    bool begin(const Request &request) override;
    void stop() override;
    void interrupt() override;
    double advance(double dt) override;
    bool ends() const override { return playing && (cursor.loop == Loop::Once || stopsAtCycleEnd); }
    void report(Agenda &agenda, Pace pace) const override;
    QStringList clipNames() const override;

    /// A null clip if there is none.
    Clip get(const QString &name) const;
    /// The same, with a warning if there is none.
    Clip find(const QString &name, Location caller) const;
    void start(Clip next, const ClipOptions &options, const SpanList &ownSpans, Location caller);
    void setPaused(bool pause);
    double progress() const;

    struct Cursor {
        qint64 cycles = 0;
        double u = 0; ///< Within the cycle, in durations: up to 1, or 2 for a ping-pong.
        double speed = 1;
        double blend = 0;
        double blended = 0;
        Loop loop = Loop::Once;
    };

    std::shared_ptr<const ClipLibrary> library;
    std::unique_ptr<const ClipLibrary> ownClips; ///< They hide the library's clips of the same names.
    QPointer<QObject> target;
    Clip current;
    Cursor cursor;
    bool playing = false;
    bool paused = false;

private:
    struct Binding {
        Channel channel{};
        Quantity start{}; ///< To blend from.
        int lastFrame = 0;
    };

    Binding bind(const Track &track);
    double period() const { return cursor.loop == Loop::PingPong ? 2 : 1; }
    void writePose();
    void fire(const ClipEvent &event);
    void fireBetween(double from, double to, bool stops);
    void finish();

    Ref<Target> m_subject;
    std::vector<Binding> m_bindings; ///< One for each track.
    qsizetype m_firstTrack = 0;      ///< It is written before the others.
    std::function<void()> m_onEnd;
};

} // namespace waggle::detail
