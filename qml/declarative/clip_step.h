#pragma once

#include <QObject>
#include <QPointer>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `ClipStep`: a keyframe clip in a TweenTimeline. It only holds what was declared.
class ClipStep : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString clip MEMBER clip NOTIFY optionsChanged)
    Q_PROPERTY(QObject *target READ target WRITE setTarget NOTIFY optionsChanged)
    Q_PROPERTY(QVariant at MEMBER at NOTIFY optionsChanged)

public:
    using QObject::QObject;

    QObject *target() const { return m_target; }
    void setTarget(QObject *target)
    {
        if (std::exchange(m_target, target) != target)
            Q_EMIT optionsChanged();
    }

    QString clip;
    QVariant at;

Q_SIGNALS:
    void optionsChanged();

private:
    QPointer<QObject> m_target;
};

} // namespace waggle::qml
