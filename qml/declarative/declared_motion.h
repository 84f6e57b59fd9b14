#pragma once

#include "script/engine_user.h"
#include "script/options.h"
#include "tween/motion.h"

#include <QQmlProperty>
#include <QQmlPropertyValueSource>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// What `Tween` and `Spring` share. Either stands `on` a property, where it follows `to`; or it has a
/// `target` and an object for `to`, and follows from the time that it is started.
class DeclaredMotion : public QObject,
                       public QQmlParserStatus,
                       public QQmlPropertyValueSource,
                       public EngineUser
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlParserStatus QQmlPropertyValueSource)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QJSValue target READ target WRITE setTargets NOTIFY targetChanged)
    Q_PROPERTY(QJSValue from READ from WRITE setFrom NOTIFY fromChanged)
    Q_PROPERTY(QJSValue to READ to WRITE setTo NOTIFY toChanged)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    Q_PROPERTY(QVariant delay MEMBER m_delay NOTIFY optionsChanged)
    Q_PROPERTY(QVariant shortest MEMBER m_shortest NOTIFY optionsChanged)
    Q_PROPERTY(double timeScale MEMBER m_timeScale NOTIFY optionsChanged)
    Q_PROPERTY(bool unscaled MEMBER m_unscaled NOTIFY optionsChanged)
    Q_PROPERTY(bool essential MEMBER m_essential NOTIFY optionsChanged)
    Q_PROPERTY(bool overwrite MEMBER m_overwrite NOTIFY optionsChanged)
    Q_PROPERTY(bool restoreBinding MEMBER m_restoreBinding NOTIFY optionsChanged)

public:
    ~DeclaredMotion() override;

    QJSValue target() const { return m_target; }
    void setTargets(const QJSValue &target);
    QJSValue from() const { return m_from; }
    void setFrom(const QJSValue &from);
    QJSValue to() const { return m_to; }
    void setTo(const QJSValue &to);
    /// True while paused too.
    bool isRunning() const { return m_running; }
    void setRunning(bool running);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);

    /// From `from` if that is given, else from the current value.
    Q_INVOKABLE void start();
    Q_INVOKABLE void cancel() { setRunning(false); }
    Q_INVOKABLE void pause() { setPaused(true); }
    Q_INVOKABLE void resume() { setPaused(false); }
    Q_INVOKABLE void complete();

    void setTarget(const QQmlProperty &property) override { m_property = property; }
    void classBegin() override {}
    void componentComplete() override;

Q_SIGNALS:
    void started();
    void updated();
    void completed();
    void ended(const QString &reason);
    void engineChanged();
    void targetChanged();
    void fromChanged();
    void toChanged();
    void runningChanged();
    void pausedChanged();
    void optionsChanged();

protected:
    explicit DeclaredMotion(QObject *parent);

    /// A motion with the declared options, not yet started.
    virtual Ref<detail::Motion> make(const Targets &targets, const Properties &from, const Properties &to,
                                     const Reader &reader) = 0;
    /// Turns the live motion toward new ends, if it can be turned.
    virtual bool redirect(detail::Motion &, const Properties &) { return false; }
    /// Bindings that share a cause change one by one, so `to` may have started the run ahead of its options.
    virtual void applyOptions(detail::Motion &motion);
    /// Whether, standing `on` a property, it runs at creation even with no `from`.
    virtual bool repeats() const { return false; }
    virtual void reportUpdate() { Q_EMIT updated(); }
    virtual void reportRest() {}
    /// Writes values at once.
    void jumpTo(const Targets &targets, const Properties &values) const;
    void connectNotify(const QMetaMethod &signal) override;

    detail::Motion *live() const { return m_running ? m_motion.get() : nullptr; }

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void launch(bool useFrom);
    void watchUpdates();
    Targets targets(Vault &vault) const;
    Properties ends(const QJSValue &value, Vault &vault) const;
    void finish(const detail::Motion *motion, EndReason reason);

    QQmlProperty m_property;
    QJSValue m_target, m_from, m_to;
    Ref<detail::Motion> m_motion;
    std::shared_ptr<QSet<QString>> m_warnings = std::make_shared<QSet<QString>>();
    QVariant m_delay, m_shortest;
    qint64 m_launchFrame = 0;
    double m_timeScale = 1;
    bool m_unscaled = false;
    bool m_essential = false;
    bool m_overwrite = true;
    bool m_restoreBinding = false;
    bool m_running = false;
    bool m_paused = false;
    bool m_hasNewTarget = false;
    bool m_saidStarted = false;   ///< And was then given a delay, after which it must not say so again.
    bool m_watched = false;       ///< Something listens for a signal that is sent on every frame.
    std::optional<bool> m_wanted; ///< What `running` was last told.
};

} // namespace waggle::qml
