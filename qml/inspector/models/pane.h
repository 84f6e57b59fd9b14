#pragma once

#include "models/inspection.h"
#include "models/rows.h"

namespace waggle::inspector {

class Scope;

/// What one view of the inspector shows and does. Its properties change only in publish().
class Pane : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    Pane(Scope &scope, QObject *parent) : QObject(parent), m_scope(scope) {}

    /// Reads the engine and notifies the view. Without an engine it releases all that it shows.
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
    /// Returns null while the inspector is closed, and once the engine is gone.
    Engine *engine() const { return inspected().engine(); }
    const InspectedEngine &inspected() const;

private:
    Scope &m_scope;
};

} // namespace waggle::inspector
