#pragma once

#include "declarative/layout_spring.h"
#include "declarative/layout_transform.h"
#include "script/engine_user.h"

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

class SharedKeys;

/// `LayoutMotion`. It watches its item, and decides which changes its LayoutTransform animates.
///
/// It hears of changes in the middle of Qt's layouts and destructors, where a handler must not delete items.
/// So `running` and `handedOver` change at once, and their signals wait for announce().
class LayoutMotion : public QObject, public QQmlParserStatus, public EngineUser
{
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QString key READ key WRITE setKey NOTIFY keyChanged)
    Q_PROPERTY(bool handedOver READ isHandedOver NOTIFY handedOverChanged)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged)
    Q_PROPERTY(QJSValue response READ response WRITE setResponse NOTIFY optionsChanged)
    Q_PROPERTY(double bounce MEMBER m_bounce NOTIFY optionsChanged)
    Q_PROPERTY(bool unscaled MEMBER m_unscaled NOTIFY optionsChanged)
    Q_PROPERTY(bool essential MEMBER m_essential NOTIFY optionsChanged)

public:
    explicit LayoutMotion(QObject *parent = nullptr);
    ~LayoutMotion() override;

    QString key() const { return m_key; }
    void setKey(const QString &key);
    bool isHandedOver() const { return m_handedOver; }
    bool isRunning() const { return m_spring->isLive(); }
    /// Passing false ends the motion, and has changes show at once until true is passed.
    void setRunning(bool running);
    QJSValue response() const { return m_response; }
    void setResponse(const QJSValue &response);

    Q_INVOKABLE void complete();

    void classBegin() override { m_declaredIn = parent(); }
    void componentComplete() override;

Q_SIGNALS:
    void engineChanged();
    void keyChanged();
    void handedOverChanged();
    void runningChanged();
    void optionsChanged();

private:
    friend class LayoutSlots;
    friend class LayoutSpring;
    friend class SharedKeys;

    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }

    /// Returns null until the component is created, and if there is none.
    QQuickItem *item() const { return m_item; }
    const detail::Oscillator &oscillator();
    void followOptions();

    void finishCreation();
    void followItem();
    void enter(QQuickWindow &window);
    void leave();
    /// Treats the item as new: it has no place to move from until it is drawn again.
    void forgetPlace();
    void prepareFrame();
    void watchForReuse();
    void setDrawn(bool drawn);
    bool animates() const { return m_drawn && m_follows; }
    /// This may run user code.
    void prepareFirstTick();

    void joinKey();
    void leaveKey();
    /// Returns nothing if the item has not been seen there.
    std::optional<ScenePlacement> placement() const;
    void takeOver(const ScenePlacement &from);
    void setHandedOver(bool handedOver);

    /// Sends the signals that are pending.
    void announce();
    void announceSoon();

    QObject *m_slots;
    QPointer<QObject> m_declaredIn;
    QPointer<QQuickItem> m_item;
    Ref<LayoutSpring> m_spring;
    std::unique_ptr<LayoutTransform> m_transform;
    QPointer<QQuickWindow> m_window; ///< It is set while the item is visible in a window.
    QMetaObject::Connection m_frames;
    QPointer<SharedKeys> m_sharedKeys; ///< It is set while the motion is listed there.

    QString m_key;
    QJSValue m_response = SpringOptions().response.count();
    double m_bounce = 0;
    std::optional<detail::Oscillator> m_oscillator;
    bool m_unscaled = false;
    bool m_essential = false;
    bool m_follows = true;

    bool m_drawn = false;        ///< The item has been drawn since it last became visible.
    bool m_awaitsLayout = false; ///< Its new parent may not have placed it yet.
    bool m_handedOver = false;
    bool m_announcedRunning = false;
    bool m_announcedHandedOver = false;
    bool m_announcementPosted = false;
};

} // namespace waggle::qml
