#pragma once

#include "models/rows.h"
#include "runtime/engine_data.h"

namespace waggle::inspector {

using detail::dataOf;
using detail::Ref;

class Scope;

/// What one view of the inspector shows and does. Its properties hold still between publications.
class Pane : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    Pane(Scope &scope, QObject *parent) : QObject(parent), m_scope(scope) {}

    /// Looks at the engine, and tells the view. Without an engine it lets go of all that it shows.
    Q_INVOKABLE void publish()
    {
        look();
        Q_EMIT changed();
    }

Q_SIGNALS:
    void changed();

protected:
    virtual void look() = 0;
    Scope &scope() const { return m_scope; }
    /// Null while the inspector is closed, and once the engine is gone.
    detail::EngineData *engine() const;

private:
    Scope &m_scope;
};

} // namespace waggle::inspector
