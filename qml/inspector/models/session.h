#pragma once

#include "models/object_tree.h"
#include "models/overlays.h"
#include "models/scope.h"
#include "models/state_sheet.h"
#include "models/transport.h"
#include "models/tween_list.h"
#include "script/engine_user.h"

#include <QBasicTimer>

namespace waggle::inspector {

/// The models behind the inspector's views. While it is active it observes an engine, and publishes the
/// visible view from a timer of its own, so it works in a pause and does not wake the engine. While it is
/// inactive, the engine does not know of it.
class Session : public QObject, public QQmlParserStatus, public qml::EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(InspectorSession)
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY activeChanged)
    Q_PROPERTY(QString view READ view WRITE setView NOTIFY viewChanged)
    Q_PROPERTY(QStringList views READ views CONSTANT)
    Q_PROPERTY(waggle::inspector::Transport *transport READ transport CONSTANT)
    Q_PROPERTY(waggle::inspector::TweenList *tweens READ tweens CONSTANT)
    Q_PROPERTY(waggle::inspector::ObjectTree *objects READ objects CONSTANT)
    Q_PROPERTY(waggle::inspector::StateSheet *states READ states CONSTANT)
    Q_PROPERTY(waggle::inspector::EventLog *events READ events CONSTANT)
    Q_PROPERTY(waggle::inspector::Overlays *overlays READ overlays CONSTANT)

public:
    explicit Session(QObject *parent = nullptr);
    ~Session() override;

    bool isActive() const { return m_active; }
    void setActive(bool active);
    static QStringList views() { return {"transport", "tweens", "objects", "states", "events", "overlays"}; }
    QString view() const { return m_view; }
    void setView(const QString &view);

    Transport *transport() { return &m_transport; }
    TweenList *tweens() { return &m_tweens; }
    ObjectTree *objects() { return &m_objects; }
    StateSheet *states() { return &m_states; }
    EventLog *events() { return &m_events; }
    Overlays *overlays() { return &m_overlays; }

    void classBegin() override {}
    void componentComplete() override { complete(); }

Q_SIGNALS:
    void engineChanged();
    void activeChanged();
    void viewChanged();

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void watch(Engine *engine);
    void stopListening();
    void publish();
    /// Returns the panes in the order of views().
    std::array<Pane *, 6> panes();

    Scope m_scope;
    Transport m_transport{m_scope, this};
    EventLog m_events{m_scope, this};
    TweenList m_tweens{m_scope, this};
    ObjectTree m_objects{m_scope, m_events, this};
    StateSheet m_states{m_scope, this};
    Overlays m_overlays{m_scope, this};

    std::vector<std::shared_ptr<void>> m_subscriptions;
    QList<QMetaObject::Connection> m_connections;
    QBasicTimer m_timer;
    QString m_view = "tweens";
    quint32 m_ticks = 0;
    bool m_active = false;
};

} // namespace waggle::inspector
