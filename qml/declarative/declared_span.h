#pragma once

#include <waggle/time/span.h>

#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `Span`. QML switches an object's handlers off before it deletes the object, so this exits before that.
class DeclaredSpan : public waggle::Span, public QQmlParserStatus
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Span)
    Q_INTERFACES(QQmlParserStatus)

public:
    using Span::Span;

    void classBegin() override;
    void componentComplete() override {}
};

} // namespace waggle::qml
