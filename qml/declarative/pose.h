#pragma once

#include "script/object_list.h"

#include <waggle/time/span.h>

#include <QJSValue>
#include <QPointer>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// A state of a StateGraph, with the transitions that lead to it. It only holds what was declared.
class Pose : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("DefaultProperty", "data")
    Q_PROPERTY(QString name MEMBER name NOTIFY changed)
    Q_PROPERTY(QVariant clip MEMBER m_clip NOTIFY changed)
    Q_PROPERTY(QVariant animation MEMBER m_clip NOTIFY changed)
    Q_PROPERTY(QVariant loop MEMBER m_loop NOTIFY changed)
    Q_PROPERTY(QVariant speed MEMBER m_speed NOTIFY changed)
    Q_PROPERTY(bool lock MEMBER m_lock NOTIFY changed)
    Q_PROPERTY(bool hold MEMBER m_hold NOTIFY changed)
    Q_PROPERTY(double priority MEMBER m_priority NOTIFY changed)
    Q_PROPERTY(QString exitTo MEMBER m_exitTo NOTIFY changed)
    Q_PROPERTY(bool initial MEMBER m_initial NOTIFY changed)
    Q_PROPERTY(QVariant blend MEMBER m_blend NOTIFY changed)
    Q_PROPERTY(QString trigger MEMBER trigger NOTIFY changed)
    Q_PROPERTY(QVariant from MEMBER from NOTIFY changed)
    Q_PROPERTY(bool atEnd MEMBER atEnd NOTIFY changed)
    Q_PROPERTY(bool when READ holds WRITE setWhen NOTIFY whenChanged)
    Q_PROPERTY(bool active READ isActive NOTIFY activeChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ data CONSTANT)

public:
    using QObject::QObject;

    bool holds() const { return when.value_or(false); }
    void setWhen(bool holds)
    {
        if (std::exchange(when, holds) != holds)
            Q_EMIT whenChanged();
    }
    bool isActive() const { return m_active; }
    void setActive(bool active)
    {
        m_active = active;
        const QPointer<Pose> alive(this);
        Q_EMIT activeChanged();
        if (alive)
            Q_EMIT active ? entered() : exited();
    }
    QQmlListProperty<QObject> data() { return m_data.property(this); }

    QString name;
    QString trigger;
    QVariant from;            ///< A name, or a list of them.
    std::optional<bool> when; ///< Nothing if the pose has no `when`.
    bool atEnd = false;

Q_SIGNALS:
    void entered();
    void exited();
    void completed();
    void changed();
    void whenChanged();
    void activeChanged();

private:
    QVariant m_clip, m_loop, m_speed, m_blend;
    QString m_exitTo;
    ObjectList<QObject> m_data;
    double m_priority = 0;
    bool m_lock = false;
    bool m_hold = false;
    bool m_initial = false;
    bool m_active = false;
};

} // namespace waggle::qml
