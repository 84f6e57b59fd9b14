#include <waggle/time/span.h>

#include "core/diagnostics.h"

#include <QPointer>

namespace waggle {

void Span::setFrames(const QList<int> &range)
{
    if (std::exchange(m_frames, range) != range)
        Q_EMIT rangeChanged();
}

void Span::setProgress(const QList<qreal> &range)
{
    if (std::exchange(m_progress, range) != range)
        Q_EMIT rangeChanged();
}

void Span::setClip(const QString &name)
{
    if (std::exchange(m_clip, name) != name)
        Q_EMIT rangeChanged();
}

void Span::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    // The entry or exit goes first: a handler of activeChanged might end the span before it was announced.
    const QPointer<Span> self(this);
    detail::callOut({}, [&] {
        Q_EMIT active ? entered() : exited();
        if (self)
            Q_EMIT activeChanged();
    });
}

} // namespace waggle
