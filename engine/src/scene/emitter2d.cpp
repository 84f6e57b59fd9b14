#include <waggle/world/emitter2d.h>

#include "scene/emitter.h"

#include <QPointer>

namespace waggle {

Emitter2D::Emitter2D(QObject *owner)
    : Node2D(owner), m_emitter(detail::NodeDrawable::install<detail::Emitter>(*this))
{}

EmitterOptions Emitter2D::options() const
{
    return m_emitter.options();
}

void Emitter2D::setOptions(const EmitterOptions &options, Location where)
{
    const QPointer<Emitter2D> alive(this);
    if (!m_emitter.setOptions(options, where) || !alive)
        return;
    m_emitter.checkAnimation(where);
    Q_EMIT optionsChanged();
}

void Emitter2D::burst(int count)
{
    m_emitter.burst(count);
}

void Emitter2D::snap()
{
    m_emitter.nodeWasPlaced();
}

void Emitter2D::clear()
{
    m_emitter.clear();
}

int Emitter2D::count() const
{
    return m_emitter.count();
}

detail::EmitterOption Emitter2D::option(const char *name) const
{
    return {m_emitter, name};
}

} // namespace waggle
