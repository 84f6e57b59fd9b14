#pragma once

#include "script/script_animator.h"
#include "script/script_assets.h"
#include "script/script_camera.h"
#include "script/script_clips.h"
#include "script/script_clock.h"
#include "script/script_node.h"
#include "script/script_sprite.h"
#include "script/script_timeline.h"
#include "script/script_world.h"

#include <QWindow>

namespace waggle::qml {

/// QML's `Engine`. It wraps a waggle::Engine, which is its own or one made in C++, and so cannot be a
/// subclass.
class ScriptEngine : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Engine)
    Q_PROPERTY(Driver driver READ driver WRITE setDriver NOTIFY settingsChanged)
    Q_PROPERTY(QWindow *window READ window WRITE setWindow RESET resetWindow NOTIFY windowChanged)
    Q_PROPERTY(Timing timing READ timing WRITE setTiming NOTIFY settingsChanged)
    Q_PRIVATE_PROPERTY(m_engine, double maxFps READ maxFps WRITE setMaxFps NOTIFY settingsChanged)
    Q_PROPERTY(double maxDelta READ maxDelta WRITE setMaxDelta NOTIFY settingsChanged)
    Q_PRIVATE_PROPERTY(m_engine,
                       bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY settingsChanged)
    Q_PRIVATE_PROPERTY(m_engine, bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    Q_PROPERTY(double timeScale READ timeScale WRITE setTimeScale NOTIFY timeScaleChanged)
    Q_PRIVATE_PROPERTY(m_engine, waggle::Camera *camera READ camera WRITE setCamera NOTIFY cameraChanged)
    Q_PROPERTY(waggle::qml::ScriptTime *time READ time CONSTANT)
    Q_PROPERTY(waggle::qml::ScriptWorld *world READ world CONSTANT)
    Q_PROPERTY(waggle::qml::ScriptClock *tweens READ tweens CONSTANT)
    Q_PROPERTY(waggle::qml::ScriptClips *clips READ clips CONSTANT)

public:
    enum Driver { Timer, VSync, Manual };
    Q_ENUM(Driver)
    enum Timing { Soft, Exact };
    Q_ENUM(Timing)

    explicit ScriptEngine(QObject *parent = nullptr);
    ~ScriptEngine() override;

    /// Resolves an `engine` property. Returns a ScriptEngine itself, the one that wraps a waggle::Engine, or
    /// else null.
    static ScriptEngine *frontOf(QObject *object, QQmlEngine &qml);
    static ScriptEngine &singleton(QQmlEngine &qml);

    Engine &engine() const { return *m_engine; }
    Bridge &bridge();

    Driver driver() const { return Driver(m_engine->driver()); }
    void setDriver(Driver driver) { m_engine->setDriver(Engine::Driver(driver)); }
    QWindow *window() const { return m_engine->window(); }
    void setWindow(QWindow *window);
    void resetWindow() { setWindow(nullptr); }
    Timing timing() const { return Timing(m_engine->timing()); }
    void setTiming(Timing timing) { m_engine->setTiming(waggle::Timing(timing)); }
    double maxDelta() const { return m_engine->maxDelta().count(); }
    void setMaxDelta(double seconds) { m_engine->setMaxDelta(Seconds(seconds)); }
    double timeScale() const { return m_engine->timeScale(); }
    void setTimeScale(double scale);
    ScriptTime *time() { return &m_time; }
    ScriptWorld *world();
    ScriptClock *tweens() { return ScriptClock::find(&m_engine->tweens(), bridge()); }
    ScriptClips *clips();

    Q_INVOKABLE void step(const QJSValue &seconds);
    Q_INVOKABLE void advance(const QJSValue &seconds, double fps = 60);
    Q_INVOKABLE bool settle(const QJSValue &limit = {});
    Q_INVOKABLE void hitStop(const QJSValue &seconds);
    /// A list of `{ what, file, line }`.
    Q_INVOKABLE QVariantList stillRunning() const;

    Q_INVOKABLE waggle::qml::ScriptTween *to(const QJSValue &target, const QJSValue &to,
                                             const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTween *from(const QJSValue &target, const QJSValue &from,
                                               const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTween *fromTo(const QJSValue &target, const QJSValue &from,
                                                 const QJSValue &to, const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTween *tween(const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTimeline *timeline(const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptSpring *spring(const QJSValue &target, const QJSValue &goals,
                                                  const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTimer *after(const QJSValue &time, const QJSValue &action,
                                                const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptTimer *every(const QJSValue &time, const QJSValue &action,
                                                const QJSValue &options = {});

    Q_INVOKABLE waggle::qml::ScriptNode *createNode(const QJSValue &properties = {});
    Q_INVOKABLE waggle::qml::ScriptNode *playEffect(const QJSValue &properties);
    Q_INVOKABLE waggle::qml::ScriptSprite *createAnimatedSprite(const QJSValue &sheet = {},
                                                                const QJSValue &config = {});
    Q_INVOKABLE waggle::qml::ScriptAnimator *createAnimator(const QJSValue &sprite = {},
                                                            const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptCamera *createCamera(double width = 0, double height = 0);
    /// These three throw if the file cannot be read.
    Q_INVOKABLE waggle::qml::ScriptSheet *createSpriteSheet(const QString &source, int frameWidth,
                                                            int frameHeight, const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptSheet *loadSheet(const QString &source, const QJSValue &options = {});
    Q_INVOKABLE waggle::qml::ScriptMap *loadMap(const QString &source);

Q_SIGNALS:
    void updated(double dt);
    void pausedChanged();
    void timeScaleChanged();
    void settingsChanged();
    void cameraChanged();
    void windowChanged();

protected:
    void connectNotify(const QMetaMethod &signal) override;

private:
    ScriptEngine(Engine *engine, bool owned, QObject *parent);
    void relayUpdate(double dt);
    ScriptTween *makeTween(std::optional<detail::TweenTracks::Mode> mode, QJSValue target, QJSValue from,
                           QJSValue to, const QJSValue &options);
    void giveSprite(ScriptNode &node, const QJSValue &properties, Location where);
    ScriptTimer *makeTimer(bool repeats, const QJSValue &time, const QJSValue &action,
                           const QJSValue &options);

    Engine *m_engine;
    bool m_ownsEngine;
    Ref<Bridge> m_bridge;
    ScriptTime m_time;
    ScriptWorld *m_world = nullptr;
    ScriptClips *m_clips = nullptr;
    QMetaObject::Connection m_updates;
};

class DefaultEngine : public waggle::qml::ScriptEngine
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Waggle)
    QML_SINGLETON
};

} // namespace waggle::qml
