#pragma once

#include "core/diagnostics.h"
#include "player/player.h"
#include "player/span_set.h"

#include <waggle/time/blend_space.h>
#include <waggle/time/playable.h>

#include <optional>

namespace waggle::detail {

/// The state behind a Playable: a player of named clips. A run lasts from the start of a clip until another
/// starts or it is stopped.
class WAGGLE_EXPORT PlayableData : public Player
{
public:
    /// What a state of an animator asks for.
    struct Request {
        QString clip{};
        std::optional<Loop> loop{};
        std::optional<double> speed{};
        double blend = 0;
        SpanList spans{};
        Location where{};
        BlendSpace *blendSpace = nullptr; ///< In place of the clip.
        bool isFirstOfGraph = false;      ///< The graph does not come from another state.
        bool backward = false;
    };

    /// Starts a clip from its beginning, as the next run. False, with a warning, if there is no such clip.
    virtual bool begin(const Request &request) = 0;
    /// begin(), unless the clip is the current one. That goes on, or turns round if the direction differs.
    bool beginOrTurn(const Request &request);
    /// Gives the current run another clip or speed, at the same place. The clip must exist.
    virtual void amend(const Request &request) = 0;
    virtual void stop() = 0;
    /// For a state that has no clip.
    virtual void fadeOut(double /*blend*/) { stop(); }
    virtual bool playsBlendSpaces() const { return false; }
    /// advance(), if that is only arithmetic and plain stores. Otherwise it does nothing, and returns false.
    virtual bool advanceQuietly(double dt) = 0;
    void interrupt() override;
    /// Whether the clip will finish, if left alone.
    virtual bool ends() const = 0;
    /// Has a looping clip finish when its cycle does, or calls that off. True if this cuts a loop short.
    bool finishAtCycleEnd(bool finishes);
    virtual Timing timing() const { return timebase->timing; }
    /// The loop of a state that does not give one. Nothing means as the clip was defined.
    virtual std::optional<Loop> loopOfAState() const { return std::nullopt; }
    virtual QStringList clipNames() const = 0;

    /// Watches a span in this run and in later ones.
    void watch(Span &span, Location caller);
    /// Ends the spans of this run.
    void closeSpans();
    /// Exits the spans that it is in, and goes on watching them.
    void leaveSpans();
    void tellHosts(bool resized) const;

    bool finished = false;
    bool runsBackward = false;
    int frameCount = 0;    ///< Of the current clip, for spans.
    Playable *q = nullptr; ///< Null once the public object is gone.
    QString clip;
    [[no_unique_address]] Location where; ///< The line that started the run.

protected:
    /// Ends the run before, and numbers a new one. False if a span's handler started yet another.
    bool newRun(Location caller);
    /// Changes direction where it is.
    virtual void turnRound() {}
    /// The speed of a run, for players that take no negative one.
    static double rateOf(const Request &request);
    /// Where it is in its clip, as spans count it.
    virtual double spanPosition() const { return 0; }
    void sendToHosts(const QString &event, const QVariant &data);

    /// Emits a signal of the public object, if that still exists.
    template <class Public, class... Params, class... Args>
    void notify(void (Public::*signal)(Params...), Args &&...args)
    {
        if (q)
            callOut(where, std::mem_fn(signal), static_cast<Public *>(q), args...);
    }

    bool m_finishesAtCycleEnd = false;
    SpanSet m_spans;
};

} // namespace waggle::detail
