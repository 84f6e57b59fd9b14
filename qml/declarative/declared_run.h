#pragma once

#include "script/engine_user.h"
#include "script/options.h"
#include "tween/motion.h"
#include "tween/sequence.h"

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// The controls, state and signals of a declared type that plays one motion at a time.
class DeclaredRun : public QObject, public QQmlParserStatus, public EngineUser
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QJSValue target READ target WRITE setTargets NOTIFY targetChanged)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    Q_PROPERTY(QVariant delay MEMBER m_delay NOTIFY optionsChanged)
    Q_PROPERTY(double timeScale MEMBER m_timeScale NOTIFY optionsChanged)
    Q_PROPERTY(bool unscaled MEMBER m_unscaled NOTIFY optionsChanged)
    Q_PROPERTY(bool essential MEMBER m_essential NOTIFY optionsChanged)
    Q_PROPERTY(QVariant at MEMBER m_at NOTIFY optionsChanged)

public:
    ~DeclaredRun() override;

    QJSValue target() const { return m_target; }
    void setTargets(const QJSValue &target);
    /// Returns true while paused too.
    bool isRunning() const { return m_running; }
    void setRunning(bool running);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);

    Q_INVOKABLE void start();
    Q_INVOKABLE void cancel() { setRunning(false); }
    Q_INVOKABLE void pause() { setPaused(true); }
    Q_INVOKABLE void resume() { setPaused(false); }
    Q_INVOKABLE void complete();

    void classBegin() override {}
    void componentComplete() override;

    /// Makes it a child of a TweenTimeline, which plays it from now on.
    void joinTimeline(DeclaredRun &timeline);
    /// Adds it to that timeline's sequence, as a nest that sends this object's signals.
    virtual void addTo(detail::Sequence &sequence) = 0;

Q_SIGNALS:
    void started();
    void updated();
    void repeated();
    void completed();
    void ended(const QString &reason);
    void engineChanged();
    void targetChanged();
    void runningChanged();
    void pausedChanged();
    void optionsChanged();

protected:
    /// Why a run is launched. Bindings that share a cause change one by one, so a run that one of them has
    /// launched is made anew if another changes before its first tick.
    enum class Cause { Call, Binding };

    explicit DeclaredRun(QObject *parent) : QObject(parent), EngineUser(this) {}

    /// Starts a run from its beginning.
    virtual void launch(Cause cause) = 0;
    /// Everything in its component is complete, and layouts have given their items a size.
    virtual void finishCreation() = 0;
    virtual void followTarget() = 0;
    virtual void followOptions() = 0;
    /// Something that it or one of its children declares has changed. It tells the timeline around it.
    virtual void followDeclaration();
    virtual void reportRepeat() { Q_EMIT repeated(); }
    virtual void reportUpdate() { Q_EMIT updated(); }
    virtual void reportRest() {}
    /// Has reportUpdate() called in every frame of a run.
    void followUpdates();
    void connectNotify(const QMetaMethod &signal) override;

    /// Has followOptions() called from now on. This is not done earlier because many declared objects never
    /// run.
    void watchOptions();
    /// Starts this motion in place of the present one, with start() or else with `setOff`. A correction sends
    /// no signals of a new run.
    void beginRun(const Ref<detail::Motion> &motion, Cause cause, bool isCorrection = false,
                  const std::function<void()> &setOff = {});
    /// Gives a nest callbacks that send this object's signals.
    template <class Options>
    void addSignals(Options &options)
    {
        const auto relay = [alive = QPointer(this)](void (DeclaredRun::*signal)()) {
            return [alive, signal] {
                if (alive)
                    Q_EMIT(alive->*signal)();
            };
        };
        options.onStart = relay(&DeclaredRun::started);
        options.onUpdate = relay(&DeclaredRun::updated);
        options.onRepeat = relay(&DeclaredRun::repeated);
        options.onComplete = relay(&DeclaredRun::completed);
        options.onFinished = [alive = QPointer(this)](EndReason reason) {
            if (alive)
                Q_EMIT alive->ended(reasonName(reason));
        };
    }
    /// Notes that a binding has turned the live motion toward a new goal.
    void noteRedirection();
    /// Gives the live motion the options of this class that apply at once.
    void applyCommonOptions();

    detail::Motion *live() const { return m_running ? m_motion.get() : nullptr; }
    bool isChild() const { return !m_timeline.isNull(); }
    At position() const;
    /// Returns its own `target`, or else that of the timeline around it.
    QJSValue inheritedTarget() const;
    /// Returns the inherited target, or else the object in which it or its timeline is declared.
    Targets targets(Vault &vault) const;
    /// Whether it has an engine and a script engine to run with.
    bool canRun() const;
    /// Unlike isRunning(), this is false in a handler of completed().
    bool isUnderWay() const;
    bool isCreated() const { return m_created; }
    /// Whether it has a run that has not had a frame yet.
    bool isFresh() const;
    bool isCorrectable() const { return isFresh() && m_cause == Cause::Binding; }
    /// Returns the value that was last written to `running`.
    std::optional<bool> wanted() const { return m_wanted; }
    /// The warnings that it has given, for a WarnOnce.
    std::shared_ptr<QSet<QString>> warnings() const;

private:
    friend class CreationWatch;

    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void setHooks(detail::Motion &motion);
    void tryToLaunch(Cause cause);
    void watchUpdates();
    void finish(const detail::Motion *motion, EndReason reason);

    QJSValue m_target;
    Ref<detail::Motion> m_motion;
    mutable std::shared_ptr<QSet<QString>> m_warnings;
    QPointer<DeclaredRun> m_timeline;
    QVariant m_delay, m_at;
    qint64 m_launchFrame = 0;
    double m_timeScale = 1;
    Cause m_cause = Cause::Call;
    std::optional<bool> m_wanted;
    bool m_unscaled = false;
    bool m_essential = false;
    bool m_running = false;
    bool m_paused = false;
    bool m_created = false;
    /// The start of this run has been signalled. A correction does not repeat it.
    bool m_saidStarted = false;
    bool m_watchesOptions = false;
    bool m_watched = false; ///< Something listens for a signal that is sent on every frame.
};

} // namespace waggle::qml
