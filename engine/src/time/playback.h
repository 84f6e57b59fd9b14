#pragma once

#include "core/diagnostics.h"
#include "core/lifetime.h"
#include "time/agenda.h"
#include "time/span_set.h"
#include "time/timebase.h"

#include <waggle/time/playable.h>

#include <QTransform>
#include <QVarLengthArray>

#include <optional>

namespace waggle::detail {

/// The node that holds a player.
class Host
{
public:
    virtual void pictureChanged(bool resized) = 0;
    virtual void receive(const QString &event, const QVariant &data) = 0;
    /// From the box of its sprite to the world.
    virtual QTransform spriteToWorld() const = 0;
    /// Keeps the host in memory across user code.
    virtual Ref<Shared> keepAlive() = 0;

protected:
    ~Host() = default;
};

/// The state behind a Playable.
class WAGGLE_EXPORT Playback : public Shared, public Retainable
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
    };

    /// Starts a clip from its beginning as run number `run + 1`. False, with a warning, if there is none
    /// such.
    virtual bool begin(const Request &request) = 0;
    /// For a state that has no clip.
    virtual void stop() = 0;
    /// Returns the time left over if the clip finished in this call.
    virtual double advance(double dt) = 0;
    /// Whether the clip will finish, if left alone.
    virtual bool ends() const = 0;
    virtual void report(Agenda &agenda, Pace pace) const = 0;
    virtual Timing timing() const { return timebase->timing; }
    /// For a state that does not say. Nothing: as the clip was defined.
    virtual std::optional<Loop> loopOfAState() const { return std::nullopt; }
    virtual QStringList clipNames() const = 0;

    /// advance(), for a pass over the nodes.
    double tick(double dt) { return m_turn.take(*timebase) ? advance(dt) : 0; }
    /// Ends the run for good: its node is gone.
    virtual void interrupt();

    void attach(Host &host) { m_hosts.append(&host); }
    void detach(Host &host) { m_hosts.removeOne(&host); }

    const Host *host() const { return m_hosts.isEmpty() ? nullptr : m_hosts.first(); }
    void tellHosts(bool resized) const;

    Playable *q = nullptr; ///< Null once the public object is gone.
    Ref<Timebase> timebase = new Timebase;
    QString clip;
    quint32 run = 0; ///< Changes whenever a clip is started or stopped.
    bool finished = false;
    bool stopsAtCycleEnd = false; ///< A looping clip finishes when its cycle does.
    SpanSet spans;
    SpanList watchedSpans;
    int frameCount = 0; ///< Of the current clip, for spans.
    Location where;     ///< The line that started the run.

protected:
    /// Ends the run before, and numbers a new one. False if a span's handler started yet another.
    bool newRun(Location caller);
    /// Takes the run's spans, once `clip` and `frameCount` are set.
    void openSpans(const SpanList &own);

    void sendToHosts(const QString &event, const QVariant &data);

    /// Emits a signal of the public object, if that still exists.
    template <class Public, class... Params, class... Args>
    void notify(void (Public::*signal)(Params...), Args &&...args)
    {
        if (q)
            callOut(where, std::mem_fn(signal), static_cast<Public *>(q), args...);
    }

private:
    QVarLengthArray<Host *, 1> m_hosts;
    Turn m_turn;
};

} // namespace waggle::detail
