#include "core/warning_listener.h"

namespace waggle::detail {
namespace {

thread_local WarningListener *firstListener = nullptr;

} // namespace

WarningListener::WarningListener(Function function)
    : m_function(std::move(function)), m_next(std::exchange(firstListener, this))
{}

WarningListener::~WarningListener()
{
    WarningListener **link = &firstListener;
    while (*link != this)
        link = &(*link)->m_next;
    *link = m_next;
}

void WarningListener::tellAll(Location where, const QString &message)
{
    for (const WarningListener *listener = firstListener; listener; listener = listener->m_next)
        listener->m_function(where, message);
}

} // namespace waggle::detail
