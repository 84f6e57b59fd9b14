#include "models/pane.h"

#include "models/scope.h"

namespace waggle::inspector {

const InspectedEngine &Pane::inspected() const
{
    return m_scope.inspected();
}

} // namespace waggle::inspector
