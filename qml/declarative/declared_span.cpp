#include "declarative/declared_span.h"

#include "player/span_set.h"

#include <QQmlComponent>

namespace waggle::qml {

/// Holds the slot, which would otherwise be visible in the QML type.
class SpanCloser : public QObject
{
    Q_OBJECT

public:
    explicit SpanCloser(Span *span) : QObject(span) {}
    Q_SLOT void close() { detail::SpanSet::exit(*static_cast<Span *>(parent())); }
};

void DeclaredSpan::classBegin()
{
    // Component.onDestruction. Its class is private, so the signal can be reached only by name.
    connect(qmlAttachedPropertiesObject<QQmlComponent>(this), SIGNAL(destruction()), new SpanCloser(this),
                                                                     SLOT(close()));
}

} // namespace waggle::qml

#include "declared_span.moc"
