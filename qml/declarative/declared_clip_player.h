#pragma once

#include "declarative/deferred_check.h"
#include "scene/standalone_players.h"
#include "script/engine_user.h"
#include "script/object_list.h"
#include "script/vault.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `ClipPlayer`: clips on any QObject, by default the one that it is declared in.
class DeclaredClipPlayer : public waggle::ClipPlayer, public QQmlParserStatus, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(ClipPlayer)
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "data")
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY definitionsChanged)
    Q_PROPERTY(QJSValue clips READ clips WRITE setClips NOTIFY definitionsChanged)
    Q_PROPERTY(QString autoPlay MEMBER m_autoPlay NOTIFY autoPlayChanged)
    Q_PROPERTY(double time READ milliseconds WRITE setMilliseconds NOTIFY progressChanged)
    Q_PROPERTY(double progress READ progress WRITE setDeclaredProgress NOTIFY progressChanged)
    Q_PROPERTY(bool unscaled READ isUnscaled WRITE setUnscaled NOTIFY unscaledChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ data CONSTANT)

public:
    explicit DeclaredClipPlayer(QObject *parent = nullptr);

    detail::StandalonePlayers &players() { return *m_players; }
    bool isUnscaled() const { return m_players->isUnscaled(); }
    void setUnscaled(bool unscaled);
    QJSValue clips() const { return m_clips; }
    void setClips(const QJSValue &clips);
    double milliseconds() const { return ClipPlayer::time().count() * 1000; }
    void setMilliseconds(double time);
    void setDeclaredProgress(double progress);
    QQmlListProperty<QObject> data() { return m_data.property(this); }

    Q_INVOKABLE bool play(const QString &name, const QJSValue &options = {});
    Q_INVOKABLE void seek(const QJSValue &time);
    Q_INVOKABLE void addSpan(waggle::Span *span) { ClipPlayer::addSpan(span, where()); }

    void classBegin() override {}
    void componentComplete() override;

Q_SIGNALS:
    void engineChanged();
    void definitionsChanged();
    void autoPlayChanged();
    void unscaledChanged();

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void define();
    void playAutomatically(std::optional<double> speed = {});
    void followAutoPlay();
    void correctAutoPlay();

    detail::StandalonePlayers *m_players = new detail::StandalonePlayers(this);
    QUrl m_source;
    QJSValue m_clips;
    QString m_autoPlay;
    ObjectList<QObject> m_data;
    QPointer<ScriptEngine> m_definedIn;
    DeferredCheck m_missingClip;
    std::optional<Seconds> m_declaredTime;
    std::optional<double> m_declaredProgress;
    std::optional<detail::RunGuard> m_autoRun; ///< Watches the run that `autoPlay` began.
    bool m_autoPlayWaits = false;              ///< It waits for a `source` or `clips` that has its clip.
};

} // namespace waggle::qml
