#pragma once

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `Cue`: a moment in a TweenTimeline. It only holds what was declared.
class DeclaredCue : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Cue)
    Q_PROPERTY(QVariant at MEMBER at NOTIFY optionsChanged)
    Q_PROPERTY(QString label MEMBER label NOTIFY optionsChanged)
    Q_PROPERTY(bool backward MEMBER backward NOTIFY optionsChanged)
    Q_PROPERTY(bool skippable MEMBER skippable NOTIFY optionsChanged)

public:
    using QObject::QObject;

    QVariant at;
    QString label;
    bool backward = false;
    bool skippable = false;

Q_SIGNALS:
    void reached();
    void optionsChanged();
};

} // namespace waggle::qml
