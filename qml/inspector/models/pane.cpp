#include "models/pane.h"

#include "models/scope.h"

namespace waggle::inspector {

detail::EngineData *Pane::engine() const
{
    return m_scope.engine();
}

} // namespace waggle::inspector
