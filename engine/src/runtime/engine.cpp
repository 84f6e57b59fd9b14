#include "runtime/engine_data.h"
#include "time/frames.h"

#include <QMetaMethod>

namespace waggle {

using detail::Agenda;

namespace {

/// Stores a setting, once the time slept under the old one has been credited.
template <class T>
void change(Engine &engine, T &setting, const T &value, void (Engine::*signal)())
{
    if (setting == value)
        return;
    detail::dataOf(engine)->timebase->wake();
    setting = value;
    Q_EMIT(engine.*signal)();
}

} // namespace

Engine::Engine(Driver driver, QObject *parent) : QObject(parent), d(new detail::EngineData)
{
    d->q = this;
    d->driver.setMode(driver);
}

Engine::~Engine()
{
    d->q = nullptr;
    d->driver.stop();
    detail::dataOf(d->tweens)->q = nullptr; // This keeps callbacks from adding tweens.
    d->clock().clear();
    d->world->clear();
    d->timers.clear();
}

Engine::Driver Engine::driver() const
{
    return d->driver.mode();
}

void Engine::setDriver(Driver driver)
{
    if (driver == d->driver.mode())
        return;
    d->driver.setMode(driver);
    Q_EMIT settingsChanged();
}

QWindow *Engine::window() const
{
    return d->driver.window();
}

void Engine::setWindow(QWindow *window)
{
    d->driver.setWindow(window, detail::WindowSource::Call);
}

double Engine::maxFps() const
{
    return d->driver.maxFps;
}

void Engine::setMaxFps(double fps)
{
    change(*this, d->driver.maxFps, std::isfinite(fps) ? std::max(fps, 0.0) : 0, &Engine::settingsChanged);
}

Seconds Engine::maxDelta() const
{
    return Seconds(d->driver.maxDelta);
}

void Engine::setMaxDelta(Seconds longest)
{
    if (longest.count() > 0)
        change(*this, d->driver.maxDelta, longest.count(), &Engine::settingsChanged);
    else
        detail::warn(detail::Topic::Engine, {}, "maxDelta must be above 0");
}

bool Engine::isPaused() const
{
    return d->paused;
}

void Engine::setPaused(bool paused)
{
    change(*this, d->paused, paused, &Engine::pausedChanged);
}

double Engine::timeScale() const
{
    return d->timeScale;
}

void Engine::setTimeScale(double scale, Location where)
{
    if (std::isfinite(scale) && scale >= 0)
        change(*this, d->timeScale, scale, &Engine::timeScaleChanged);
    else
        detail::warn(detail::Topic::Engine, where, "timeScale must be finite and not negative");
}

Timing Engine::timing() const
{
    return d->timebase->timing;
}

void Engine::setTiming(Timing timing)
{
    change(*this, d->timebase->timing, timing, &Engine::settingsChanged);
}

bool Engine::reducedMotion() const
{
    return d->timebase->reducedMotion;
}

void Engine::setReducedMotion(bool reduced)
{
    change(*this, d->timebase->reducedMotion, reduced, &Engine::settingsChanged);
}

void Engine::hitStop(Seconds duration)
{
    d->timebase->wake();
    if (std::isfinite(duration.count()))
        d->frozenFor = std::max(d->frozenFor, duration.count());
}

FrameTime Engine::time() const
{
    d->timebase->catchUp();
    return d->time;
}

void Engine::step(Seconds dt, Location where)
{
    if (!d->mayStep(dt.count(), where))
        return;
    d->timebase->wake();
    d->frame(dt.count());
}

void Engine::advance(Seconds time, double fps, Location where)
{
    if (!d->mayStep(time.count(), where))
        return;
    detail::forEachFrame(time, fps, where, [&, engine = d](Seconds dt) {
        step(dt, where);
        return engine->q != nullptr;
    });
}

bool Engine::settle(Seconds limit, Location where)
{
    if (!d->mayStep(limit.count(), where))
        return false;
    const auto settled = [engine = d] {
        return !engine->q || engine->agenda(Agenda::Question::Settled).settled();
    };
    detail::forEachFrame(limit, 60, where, [&](Seconds dt) {
        if (settled())
            return false;
        step(dt, where);
        return true;
    });
    return settled();
}

QList<Activity> Engine::stillRunning() const
{
    d->timebase->catchUp();
    QList<Activity> all = d->agenda(Agenda::Question::Everything).activities();
    all.removeIf([](const Activity &activity) { return !activity.ends; });
    return all;
}

TweenClock &Engine::tweens() const
{
    return d->tweens;
}

ClipLibrary &Engine::clips() const
{
    return *d->world->clips;
}

World &Engine::world() const
{
    return d->publicWorld;
}

Camera *Engine::camera() const
{
    const detail::CameraData *camera = d->world->cameras.ofEngine();
    return camera ? camera->q : nullptr;
}

void Engine::setCamera(Camera *camera)
{
    if (camera == this->camera())
        return;
    if (Camera *old = this->camera())
        disconnect(old, &QObject::destroyed, this, &Engine::cameraChanged);
    if (camera)
        connect(camera, &QObject::destroyed, this, &Engine::cameraChanged);
    d->world->cameras.setOfEngine(camera ? detail::dataOf(*camera) : nullptr);
    Q_EMIT cameraChanged();
}

void Engine::connectNotify(const QMetaMethod &signal)
{
    if (signal == QMetaMethod::fromSignal(&Engine::updated))
        d->timebase->wake();
}

} // namespace waggle
