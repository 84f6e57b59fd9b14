#pragma once

#include <waggle/property/ease.h>

#include <QJSValue>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

class EaseSingleton : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Ease)
    QML_SINGLETON

public:
    Q_INVOKABLE double value(const QJSValue &ease, double t);
    Q_INVOKABLE QStringList names() const { return Ease::names(); }
};

} // namespace waggle::qml
