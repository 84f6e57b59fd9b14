#pragma once

#include "script/vault.h"

#include <waggle/time/timer.h>
#include <waggle/tween/tween_clock.h>

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

class ScriptClock;

/// A script's handle on a tween, and the base of those on timelines and springs.
class ScriptTween : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PRIVATE_PROPERTY(tween(), bool running READ running)
    Q_PRIVATE_PROPERTY(tween(), bool paused READ paused)
    Q_PRIVATE_PROPERTY(tween(), bool finished READ finished)
    Q_PRIVATE_PROPERTY(tween(), bool cancelled READ cancelled)
    Q_PRIVATE_PROPERTY(tween(), double progress READ progress)
    Q_PRIVATE_PROPERTY(tween(), bool loop READ loop)
    Q_PRIVATE_PROPERTY(tween(), QStringList keys READ keys)
    Q_PRIVATE_PROPERTY(tween(), bool unscaled READ unscaled WRITE setUnscaled)
    Q_PRIVATE_PROPERTY(tween(), bool reversed READ reversed WRITE setReversed)
    Q_PROPERTY(double duration READ duration WRITE setDuration)
    Q_PROPERTY(double delay READ delay WRITE setDelay)
    Q_PROPERTY(double elapsed READ elapsed)
    Q_PROPERTY(double cycles READ cycles)
    Q_PROPERTY(double repeat READ repeat WRITE setRepeat)
    Q_PROPERTY(double repeatDelay READ repeatDelay WRITE setRepeatDelay)
    Q_PROPERTY(bool yoyo READ yoyo WRITE setYoyo)
    Q_PROPERTY(bool overwrite READ overwrite WRITE setOverwrite)
    Q_PROPERTY(double timeScale READ timeScale WRITE setTimeScale)
    Q_PROPERTY(QObject *clock READ clock)
    Q_PROPERTY(QJSValue target READ target)
    Q_PROPERTY(QJSValue ease READ ease WRITE setEase)
    Q_PROPERTY(QJSValue onStart READ onStart WRITE setOnStart)
    Q_PROPERTY(QJSValue onUpdate READ onUpdate WRITE setOnUpdate)
    Q_PROPERTY(QJSValue onRepeat READ onRepeat WRITE setOnRepeat)
    Q_PROPERTY(QJSValue onComplete READ onComplete WRITE setOnComplete)
    Q_PROPERTY(QJSValue onFinished READ onFinished WRITE setOnFinished)

public:
    /// `target` and `options` are what the script made the tween from.
    ScriptTween(Vault &vault, const Tween &tween, const QJSValue &target, const QJSValue &options);
    ~ScriptTween() override;

    const Tween *tween() const { return &m_tween; }

    double duration() const { return m_tween.duration().count(); }
    void setDuration(double seconds);
    double delay() const { return m_tween.delay().count(); }
    void setDelay(double seconds);
    double elapsed() const { return m_tween.elapsed().count(); }
    double cycles() const { return double(m_tween.cycles()); }
    double repeat() const { return m_tween.loop() ? qInf() : m_tween.repeat(); }
    void setRepeat(double count);
    double repeatDelay() const;
    void setRepeatDelay(double seconds);
    bool yoyo() const { return m_tween.yoyo(); }
    void setYoyo(bool yoyo);
    bool overwrite() const;
    void setOverwrite(bool overwrite);
    double timeScale() const { return m_tween.timeScale(); }
    void setTimeScale(double scale) { m_tween.setTimeScale(scale, m_vault->bridge().caller()); }
    QObject *clock() const;
    QJSValue target() const;
    /// Reads as a function, and takes whatever the option does.
    QJSValue ease() { return m_vault->bridge().wrap(this).property("easeAt"); }
    void setEase(const QJSValue &ease);
    Q_INVOKABLE double easeAt(double t) const;
    QJSValue onStart() const { return callback(OnStart); }
    void setOnStart(const QJSValue &function) { setCallback(OnStart, function); }
    QJSValue onUpdate() const { return callback(OnUpdate); }
    void setOnUpdate(const QJSValue &function) { setCallback(OnUpdate, function); }
    QJSValue onRepeat() const { return callback(OnRepeat); }
    void setOnRepeat(const QJSValue &function) { setCallback(OnRepeat, function); }
    QJSValue onComplete() const { return callback(OnComplete); }
    void setOnComplete(const QJSValue &function) { setCallback(OnComplete, function); }
    QJSValue onFinished() const { return callback(OnFinished); }
    void setOnFinished(const QJSValue &function) { setCallback(OnFinished, function); }

    Q_INVOKABLE waggle::qml::ScriptTween *start() { return after(m_tween.start()); }
    Q_INVOKABLE waggle::qml::ScriptTween *play() { return after(m_tween.play()); }
    Q_INVOKABLE waggle::qml::ScriptTween *pause() { return after(m_tween.pause()); }
    Q_INVOKABLE waggle::qml::ScriptTween *resume() { return after(m_tween.resume()); }
    Q_INVOKABLE waggle::qml::ScriptTween *cancel() { return after(m_tween.cancel()); }
    Q_INVOKABLE waggle::qml::ScriptTween *complete() { return after(m_tween.complete()); }
    Q_INVOKABLE waggle::qml::ScriptTween *reverse() { return after(m_tween.reverse()); }
    Q_INVOKABLE waggle::qml::ScriptTween *invalidate() { return after(m_tween.invalidate()); }
    Q_INVOKABLE waggle::qml::ScriptTween *seek(const QJSValue &time);
    Q_INVOKABLE waggle::qml::ScriptTween *update(const QJSValue &time);
    Q_INVOKABLE waggle::qml::ScriptTween *steal(const QJSValue &target, const QJSValue &keys);
    /// A promise of the reason for which the run ends. It is never rejected.
    Q_INVOKABLE QJSValue then(const QJSValue &fulfilled = {}, const QJSValue &rejected = {});

protected:
    ScriptTween *after(const Tween &) { return this; }

    Ref<Vault> m_vault;

private:
    enum Hook { OnStart, OnUpdate, OnRepeat, OnComplete, OnFinished };
    QJSValue callback(Hook which) const;
    void setCallback(Hook which, const QJSValue &function);
    void reshape(double duration, const Ease &ease);

    Tween m_tween;
    Ref<Kept> m_target; ///< It is empty if the target is one QObject, which the tween knows.
    std::array<Ref<Kept>, OnFinished + 1> m_callbacks;
};

class ScriptSpring : public waggle::qml::ScriptTween
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(double velocity READ velocity)

public:
    ScriptSpring(Vault &vault, const Spring &spring, const QJSValue &targets, const QJSValue &options);

    double velocity() const { return m_spring.velocity(); }
    Q_INVOKABLE double velocityOf(const QString &key) const { return m_spring.velocity(key); }
    /// New goals, or one number for the first key.
    Q_INVOKABLE waggle::qml::ScriptSpring *to(const QJSValue &goals);

private:
    Spring m_spring;
};

class ScriptTimer : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool running READ running)

public:
    ScriptTimer(Vault &vault, Timer timer);
    ~ScriptTimer() override;

    bool running() const { return m_timer.running(); }
    Q_INVOKABLE waggle::qml::ScriptTimer *pause() { return after(m_timer.pause()); }
    Q_INVOKABLE waggle::qml::ScriptTimer *resume() { return after(m_timer.resume()); }
    Q_INVOKABLE waggle::qml::ScriptTimer *cancel() { return after(m_timer.cancel()); }

private:
    ScriptTimer *after(const Timer &) { return this; }

    Ref<Vault> m_vault;
    Timer m_timer;
};

} // namespace waggle::qml
