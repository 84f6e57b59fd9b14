#pragma once

#include <QJSValue>
#include <QPointer>
#include <QQmlContext>
#include <QVarLengthArray>

namespace waggle::qml {

/// The QML components that a motion's targets and owner were declared in.
///
/// Once a component is unloaded, Qt no longer resolves any name in its functions. Its callbacks must still be
/// called, but the errors that follow are not their author's mistake.
class Pages
{
public:
    void note(const QObject *object);
    /// Whether this is the error of a name that was looked up in one of these pages after it had closed.
    bool explain(const QJSValue &error) const;

private:
    struct Page {
        QPointer<QQmlContext> context;
        QUrl file;
    };

    QVarLengthArray<Page, 1> m_pages; ///< It has only the first page of each file.
};

} // namespace waggle::qml
